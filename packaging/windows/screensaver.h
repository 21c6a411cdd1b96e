/* The settings dialog and its controls. */
#define ID_DIALOG 100
#define ID_POND 101
#define ID_WEATHER 102
#define ID_QUALITY 103
#define ID_CLOCK 104
#define ID_ROCKETS 105
#define ID_SOUND 106
#define ID_SHUFFLE 107
#define ID_FOLDER 108
#define ID_BROWSE 109

/* The one table of settings. It drives the command line, --help, the settings file, the menu and
 * the script's `set`. A value is always a double: a number, or the index of a choice. */
#pragma once

#include "base/error.h"
#include "sim/world.h"

/* The rows of the table, in the order of the menu and of --help. */
typedef enum {
    SETTING_SCENE,       /* a Scene */
    SETTING_POND,        /* a Pond */
    SETTING_WEATHER,     /* a Weather */
    SETTING_TIME_OF_DAY, /* or HOUR_NOW, until the simulation has looked at the clock */
    SETTING_GROUND,      /* a Ground */
    SETTING_LIFE,
    SETTING_RAIN_RATE,    /* -1 leaves it to the weather */
    SETTING_MISSILE_AXIS, /* 0 is auto; then +x, -x, +y, -y, +z, -z in the file's own axes */

    SETTING_SLIDE_SECONDS,
    SETTING_SHUFFLE,
    SETTING_FIT,        /* a Fit */
    SETTING_BACKGROUND, /* 0xRRGGBB */
    SETTING_KOI,

    SETTING_WATER_MODEL, /* a RippleModel */
    SETTING_WATER_LIGHT,
    SETTING_WATER_EDGE, /* a RippleEdge */
    SETTING_WATER_GRID, /* 0 is the scene's own */
    SETTING_WATER_RATE,
    SETTING_WATER_DAMPING,
    SETTING_VIEW, /* a ViewMode */

    SETTING_QUALITY,      /* a Quality, or SETTING_QUALITY_AUTO */
    SETTING_RENDER_SCALE, /* 0 is auto */
    SETTING_FULLSCREEN,
    SETTING_DISPLAY, /* counted from 0; -1 is wherever the window is; or DISPLAY_ALL */
    SETTING_SIZE,    /* see settings_size */
    SETTING_FPS,     /* 0 is the display's own rate */
    SETTING_HUD,
    SETTING_FRAME_TIMES,
    SETTING_REDUCED_MOTION,

    SETTING_VOLUME, /* 0 to 100 */
    SETTING_MUTE,

    SETTING_LOOK_SENSITIVITY, /* a factor */
    SETTING_INVERT_LOOK,
    SETTING_HINTS, /* on until the first-run hints have been seen */

    SETTING_DEMO,
    SETTING_KIOSK,
    SETTING_CAMERA,  /* a CameraMode */
    SETTING_SEED,    /* -1 until the app picks one at random */
    SETTING_THREADS, /* 0 is one for each processor */
    SETTING_GL,      /* an OpenGlApi */
    SETTING_SECONDS, /* -1 is without end */
    SETTING_COUNT,
} Setting;

/* The built-in levels for free play. */
typedef enum { POND_MEADOW, POND_CREEK, POND_GARDEN, POND_HARBOUR, POND_COUNT } Pond;

enum { SETTING_QUALITY_AUTO = 3, SETTING_TEXT_CAPACITY = 32 };

enum { HOUR_NOW = -1, DISPLAY_ALL = -2 };

/* Over thirty years. */
#define SECONDS_LIMIT 1e9
/* A size is packed into one value. */
enum { SETTING_SIZE_BASE = 1 << 15 };
#define SETTING_SIZE_OF(width, height) ((double)(width)*SETTING_SIZE_BASE + (height))

typedef enum {
    GROUP_WORLD,
    GROUP_PICTURES,
    GROUP_WATER,
    GROUP_DISPLAY,
    GROUP_SOUND,
    GROUP_CONTROLS,
    GROUP_RUN, /* none of these is in the menu */
    GROUP_COUNT,
} SettingGroup;

typedef enum {
    KIND_CHOICE,
    KIND_SWITCH, /* a choice of off (0) and on (1) */
    KIND_INTEGER,
    KIND_NUMBER,
    KIND_SIZE,
    KIND_COLOUR,
} SettingKind;

typedef enum {
    SETTING_IN_MENU = 1 << 0,
    SETTING_SAVED = 1 << 1,     /* a player's change is kept for the next run */
    SETTING_SIMULATED = 1 << 2, /* it changes the world, so a replay needs it */
    SETTING_AT_START = 1 << 3,  /* fixed once the run begins: there is no `set` for it */
    SETTING_BARE = 1 << 4,      /* the option alone, with no value, means on */
    SETTING_TECHNICAL = 1 << 5, /* so a kiosk's visitor may not change it */
} SettingFlag;

typedef struct {
    const char *name;  /* of the option, the file's key and the script's word */
    const char *label; /* in the menu */
    const char *help;  /* one short sentence, without its full stop */
    SettingGroup group;
    SettingKind kind;
    unsigned flags;
    double standard;            /* the default */
    const char *const *choices; /* ends with NULL; NULL itself for a number */
    double low, high;           /* what may be typed */
    const char *unset;          /* if any, a word for the default that lies outside that range */
    const char *argument;       /* stands for the number in --help */
    /* The menu offers `low` to `high` by `step`, or else these rising stops, which end with NAN. */
    double step;
    const double *stops;
    const char *word; /* if any, one more that may be typed, and the value that it stands for */
    double word_value;
} SettingInfo;

typedef struct {
    double value[SETTING_COUNT];
    bool asked[SETTING_COUNT]; /* on the command line */
} Settings;

extern const SettingInfo setting_table[SETTING_COUNT];
extern const char *const setting_group_labels[GROUP_COUNT];

Settings settings_defaults(void);
/* Takes what was asked for in `from`, and marks it as asked for. */
void settings_override(Settings *settings, const Settings *from);
/* Turns on what other settings bring with them: a kiosk is a demo. */
void settings_imply(Settings *settings);
WorldSettings settings_world(const Settings *settings);
void settings_size(const Settings *settings, int *width, int *height);

static inline bool setting_is(Setting setting, SettingFlag flag) {
    return setting_table[setting].flags & flag;
}

/* The pond is not one of those that are simulated: it reaches the world, and a replay, as a level.
 */
static inline bool setting_changes_world(Setting setting) {
    return setting_is(setting, SETTING_SIMULATED) || setting == SETTING_POND;
}

static inline bool settings_on(const Settings *settings, Setting setting) {
    return settings->value[setting] != 0;
}

static inline int settings_int(const Settings *settings, Setting setting) {
    return (int)settings->value[setting];
}

/* In any letter case, with `_` for `-`. SETTING_COUNT if there is none. */
Setting setting_find(const char *name);
/* The message gives the cause; the caller adds where the text came from. */
bool setting_parse(Setting setting, const char *text, double *value, Error *error);
/* As it is typed. It parses back to the very same value. Returns `text`. */
const char *setting_format(Setting setting, double value, char text[SETTING_TEXT_CAPACITY]);

/* The menu sees every setting as a row of positions: its choices, or the stops of a slider. */
int setting_position_count(Setting setting);
int setting_nearest_position(Setting setting, double value);
double setting_value_at(Setting setting, int position);
/* The next value up (+1) or down (-1). Choices wrap round, and numbers stop at their ends. */
double setting_step(Setting setting, double value, int direction);

/* To add a setting, give it a name in settings.h and a row here. */
#include "settings/settings.h"

#include "sim/camera.h"

#include <math.h>

#define CHOICES(...)                                                                               \
    .choices = (const char *const[]) {                                                             \
        __VA_ARGS__, NULL                                                                          \
    }
#define STOPS(...)                                                                                 \
    .stops = (const double[]) {                                                                    \
        __VA_ARGS__, NAN                                                                           \
    }
#define SWITCH .kind = KIND_SWITCH, .choices = off_and_on

enum {
    PREFERENCE = SETTING_IN_MENU | SETTING_SAVED,
    WORLD_PREFERENCE = PREFERENCE | SETTING_SIMULATED,
};

static const char *const off_and_on[] = {"off", "on", NULL};

const char *const setting_group_labels[GROUP_COUNT] = {
    [GROUP_WORLD] = "World",     [GROUP_PICTURES] = "Pictures", [GROUP_WATER] = "Water",
    [GROUP_DISPLAY] = "Display", [GROUP_SOUND] = "Sound",       [GROUP_CONTROLS] = "Controls",
    [GROUP_RUN] = "The run",
};

// clang-format off
const SettingInfo setting_table[SETTING_COUNT] = {
    [SETTING_SCENE] = {
        "scene", "Scene", "The 3D range, or rain on a picture",
        GROUP_WORLD, .flags = WORLD_PREFERENCE, CHOICES("range", "picture")},
    [SETTING_POND] = {
        "pond", "Pond", "Where to play; the weather and the hour stay",
        GROUP_WORLD, .flags = PREFERENCE, CHOICES("meadow", "creek", "garden", "harbour")},
    [SETTING_WEATHER] = {
        "weather", "Weather", "A shower is light rain under a blue sky",
        GROUP_WORLD, .flags = WORLD_PREFERENCE, .choices = weather_names},
    [SETTING_TIME_OF_DAY] = {
        "time-of-day", "Time of day", "Such as 18.5 or 18:30; now follows the clock",
        GROUP_WORLD, KIND_NUMBER, WORLD_PREFERENCE, STANDARD_HOUR,
        .low = 0, .high = 24, .step = 0.5, .argument = "HOUR",
        .word = "now", .word_value = HOUR_NOW},
    [SETTING_GROUND] = {
        "ground", "Ground", "The land around the pond",
        GROUP_WORLD, .flags = WORLD_PREFERENCE, .choices = ground_names},
    [SETTING_LIFE] = {
        "life", "Life", "Koi, ducks, lilies, and the toys afloat",
        GROUP_WORLD, SWITCH, .flags = WORLD_PREFERENCE, .standard = 1},
    [SETTING_RAIN_RATE] = {
        "rain-rate", "Raindrops a second", "Drops a second, whatever the weather",
        GROUP_WORLD, KIND_NUMBER, WORLD_PREFERENCE, RAIN_BY_WEATHER, .unset = "auto",
        .low = 0, .high = 100000, STOPS(-1, 0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000),
        .argument = "N"},
    [SETTING_MISSILE_AXIS] = {
        "missile-axis", "Missile's nose", "Which way a model's nose points in its file",
        GROUP_WORLD, .flags = SETTING_IN_MENU | SETTING_TECHNICAL,
        CHOICES("auto", "+x", "-x", "+y", "-y", "+z", "-z")},

    [SETTING_SLIDE_SECONDS] = {
        "slide-seconds", "Seconds a picture", "How long each picture of a slide show stays",
        GROUP_PICTURES, KIND_NUMBER, PREFERENCE, 12,
        .low = 0.1, .high = 86400, STOPS(3, 5, 8, 12, 20, 30, 60, 120, 300), .argument = "S"},
    [SETTING_SHUFFLE] = {
        "shuffle", "Shuffle", "In random order, each once before any repeats",
        GROUP_PICTURES, SWITCH, .flags = PREFERENCE | SETTING_BARE},
    [SETTING_FIT] = {
        "fit", "Fit", "Auto covers the window if that crops at most a quarter",
        GROUP_PICTURES, .flags = PREFERENCE | SETTING_TECHNICAL,
        CHOICES("auto", "cover", "contain")},
    [SETTING_BACKGROUND] = {
        "background", "Background", "The colour behind transparency",
        GROUP_PICTURES, KIND_COLOUR, SETTING_SAVED, 0x808080, .argument = "RRGGBB"},
    [SETTING_KOI] = {
        "koi", "Koi", "Fish swim over the picture, while life is on",
        GROUP_PICTURES, SWITCH, .flags = WORLD_PREFERENCE | SETTING_BARE},

    [SETTING_WATER_MODEL] = {
        "water-model", "Model", "Trains of fine rings, or the classic method",
        GROUP_WATER, .flags = WORLD_PREFERENCE | SETTING_TECHNICAL,
        CHOICES("capillary", "eight-pixel")},
    [SETTING_WATER_LIGHT] = {
        "water-light", "Light", "Highlights and caustics",
        GROUP_WATER, SWITCH, .flags = PREFERENCE, .standard = 1},
    [SETTING_WATER_EDGE] = {
        "water-edge", "Picture's edge", "What rings do at the picture's border",
        GROUP_WATER, .flags = WORLD_PREFERENCE | SETTING_TECHNICAL, CHOICES("absorb", "reflect")},
    [SETTING_WATER_GRID] = {
        "water-grid", "Cells across", "Visible cells along the longer side",
        GROUP_WATER, KIND_INTEGER, WORLD_PREFERENCE | SETTING_TECHNICAL, 0, .unset = "auto",
        .low = 64, .high = 4096, STOPS(0, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048),
        .argument = "N"},
    [SETTING_WATER_RATE] = {
        "water-rate", "Steps a second", "Water steps a second; more is faster",
        GROUP_WATER, KIND_INTEGER, WORLD_PREFERENCE | SETTING_TECHNICAL, STANDARD_WATER_RATE,
        .low = 1, .high = 1000, STOPS(15, 20, 30, 45, 60, 90, 120, 180, 240), .argument = "N"},
    [SETTING_WATER_DAMPING] = {
        "water-damping", "Damping", "The share of a wave's height lost each step",
        GROUP_WATER, KIND_NUMBER, WORLD_PREFERENCE | SETTING_TECHNICAL, STANDARD_WATER_DAMPING,
        .low = 0, .high = 1, STOPS(0.002, 0.003, 0.005, 0.007, 0.01, 0.015, 0.02, 0.03, 0.05),
        .argument = "X"},
    [SETTING_VIEW] = {
        "view", "View", "See how the water works",
        GROUP_WATER, .flags = SETTING_IN_MENU | SETTING_TECHNICAL,
        CHOICES("normal", "heights", "wireframe")},

    [SETTING_QUALITY] = {
        "quality", "Quality", "Drawing only: it never changes the simulation",
        GROUP_DISPLAY, .flags = PREFERENCE | SETTING_TECHNICAL, .standard = SETTING_QUALITY_AUTO,
        CHOICES("low", "medium", "high", "auto")},
    [SETTING_RENDER_SCALE] = {
        "render-scale", "Render scale", "The world's resolution; text stays sharp",
        GROUP_DISPLAY, KIND_NUMBER, PREFERENCE | SETTING_TECHNICAL, 0, .unset = "auto",
        .low = 0.25, .high = 1, STOPS(0, 0.25, 0.35, 0.5, 0.65, 0.75, 0.85, 1), .argument = "X"},
    [SETTING_FULLSCREEN] = {
        "fullscreen", "Fullscreen", "Cover the whole display",
        GROUP_DISPLAY, SWITCH, .flags = PREFERENCE | SETTING_BARE | SETTING_TECHNICAL},
    [SETTING_DISPLAY] = {
        "display", "Display", "The monitor to use, counted from 0; or all",
        GROUP_DISPLAY, KIND_INTEGER, PREFERENCE | SETTING_TECHNICAL, -1, .unset = "auto",
        .low = 0, .high = 63, STOPS(-1, 0, 1, 2, 3), .argument = "N",
        .word = "all", .word_value = DISPLAY_ALL},
    [SETTING_SIZE] = {
        "size", "Size", "Of the window, or of the frames written",
        GROUP_DISPLAY, KIND_SIZE, SETTING_AT_START, SETTING_SIZE_OF(1280, 720),
        .low = 1, .high = 16384, .argument = "WxH"},
    [SETTING_FPS] = {
        "fps", "Frame rate limit", "The most frames a second; a video's own rate",
        GROUP_DISPLAY, KIND_INTEGER, PREFERENCE | SETTING_TECHNICAL, 0, .unset = "auto",
        .low = 1, .high = 1000, STOPS(0, 30, 60, 90, 120, 144, 165, 240), .argument = "N"},
    [SETTING_HUD] = {
        "hud", "On-screen text", "The score, hints and messages",
        GROUP_DISPLAY, SWITCH, .flags = PREFERENCE | SETTING_TECHNICAL, .standard = 1},
    [SETTING_FRAME_TIMES] = {
        "frame-times", "Frame times", "Show how long frames take",
        GROUP_DISPLAY, SWITCH, .flags = PREFERENCE | SETTING_TECHNICAL | SETTING_BARE},
    [SETTING_REDUCED_MOTION] = {
        "reduced-motion", "Reduced motion", "No flashes and no camera shake",
        GROUP_DISPLAY, SWITCH, .flags = PREFERENCE | SETTING_BARE},

    [SETTING_VOLUME] = {
        "volume", "Volume", "How loud the sound is",
        GROUP_SOUND, KIND_INTEGER, PREFERENCE, 70,
        .low = 0, .high = 100, .step = 5, .argument = "N"},
    [SETTING_MUTE] = {
        "mute", "Mute", "No sound, whatever the volume",
        GROUP_SOUND, SWITCH, .flags = PREFERENCE | SETTING_BARE},

    [SETTING_LOOK_SENSITIVITY] = {
        "look-sensitivity", "Look sensitivity", "How fast the mouse or a stick turns the camera",
        GROUP_CONTROLS, KIND_NUMBER, PREFERENCE, 1,
        .low = 0.1, .high = 10, STOPS(0.25, 0.35, 0.5, 0.7, 1, 1.4, 2, 3, 4), .argument = "X"},
    [SETTING_INVERT_LOOK] = {
        "invert-look", "Invert look", "Swap up and down when looking around",
        GROUP_CONTROLS, SWITCH, .flags = PREFERENCE | SETTING_BARE},
    [SETTING_HINTS] = {
        "hints", "Hints", "First-run hints; turns itself off once they are seen",
        GROUP_CONTROLS, SWITCH, .flags = SETTING_SAVED, .standard = 1},

    [SETTING_DEMO] = {
        "demo", "Demo", "Play by itself, fullscreen, within the settings given",
        GROUP_RUN, SWITCH, .flags = SETTING_AT_START | SETTING_BARE},
    [SETTING_KIOSK] = {
        "kiosk", "Kiosk", "A demo that visitors can play but not quit or save",
        GROUP_RUN, SWITCH, .flags = SETTING_AT_START | SETTING_BARE},
    [SETTING_CAMERA] = {
        "camera", "Camera", "The camera to start with",
        GROUP_RUN, .flags = SETTING_AT_START, .choices = camera_mode_names},
    /* A double holds every whole number up to this one. */
    [SETTING_SEED] = {
        "seed", "Seed", "The same seed gives the same rain; 1 when headless",
        GROUP_RUN, KIND_INTEGER, SETTING_AT_START | SETTING_SIMULATED, -1, .unset = "random",
        .low = 0, .high = 0x1p53 - 1, .argument = "N"},
    [SETTING_THREADS] = {
        "threads", "Threads", "The most for the simulation; it never changes a result",
        GROUP_RUN, KIND_INTEGER, SETTING_AT_START, 0, .unset = "auto",
        .low = 1, .high = 1024, .argument = "N"},
    [SETTING_GL] = {
        "gl", "OpenGL", "OpenGL 3.3 core, or OpenGL ES 3.0; auto tries both",
        GROUP_RUN, .flags = SETTING_AT_START, CHOICES("auto", "core", "es")},
    [SETTING_SECONDS] = {
        "seconds", "Seconds", "Stop after this much simulated time",
        GROUP_RUN, KIND_NUMBER, SETTING_AT_START, -1, .unset = "endless",
        .low = 0, .high = SECONDS_LIMIT, .argument = "S"},
};
// clang-format on

#include "ui/pages.h"

#include "base/array.h"
#include "ui/condition.h"

enum {
    PAGE_WORLD = 1 + GROUP_WORLD,
    PAGE_PICTURES = 1 + GROUP_PICTURES,
    PAGE_WATER = 1 + GROUP_WATER,
    PAGE_CONTROLS = 1 + GROUP_CONTROLS,
};

typedef struct {
    int page;
    Condition condition;
    Item item;
} Row;

/* The rows that are not settings. They follow their page's settings, which are section 0. */
// clang-format off
static const Row rows[] = {
    {PAGE_GAME, ALWAYS, {ITEM_BACK, 0, "resume", "Resume",
        "Back to the pond", .section = 1}},
    {PAGE_GAME, NOT_IN_ROUND, {ITEM_ACTION, ACTION_START_ROUND, "start-round", "Start a round",
        "One minute to hit the drifting crates. Accuracy and streaks score more", .section = 1}},
    {PAGE_GAME, IN_ROUND, {ITEM_ACTION, ACTION_STOP_ROUND, "leave-round", "Leave the round",
        "Back to free play, without a score", .section = 1}},
    {PAGE_GAME, IN_REPLAY, {ITEM_ACTION, ACTION_STOP_ROUND, "leave-round", "Leave the replay",
        "Back to free play", .section = 1}},
    {PAGE_GAME, ALWAYS, {ITEM_SCREEN, SCREEN_SCORES, "best-scores", "Best scores",
        "The ten best rounds played here", .section = 1}},
    {PAGE_GAME, WITH_REPLAY, {ITEM_ACTION, ACTION_PLAY_BEST_ROUND, "best-replay",
        "Watch the best round", "Replay the top score, shot for shot", .section = 1}},
    {PAGE_GAME, ALWAYS, {ITEM_ACTION, ACTION_START_DEMO, "demo", "Watch the demo",
        "The range plays itself until you take over", .section = 1}},
    {PAGE_GAME, NOT_IN_KIOSK, {ITEM_ACTION, ACTION_OPEN_FILES, "open-files",
        "Use your own photos or model", HOW_TO_OPEN_FILES, .section = 2}},
    {PAGE_GAME, WITH_OWN_FILES, {ITEM_ACTION_IN_MENU, ACTION_CLOSE_FILES, "close-files",
        "Close your files", "Back to the built-in picture and rocket", .section = 2}},
    {PAGE_GAME, NOT_IN_KIOSK, {ITEM_ACTION, ACTION_SCREENSHOT, "screenshot", "Save a screenshot",
        "The picture as it is, without this menu", .section = 2}},
    {PAGE_GAME, ALWAYS, {ITEM_SCREEN, SCREEN_HELP, "help", "Help",
        "Every control of the device in your hands", .section = 2}},
    {PAGE_GAME, NOT_IN_KIOSK, {ITEM_DEFAULTS, 0, "defaults", "Reset to defaults",
        "Put every setting back as it first was. Scores are kept", .section = 2}},
    {PAGE_GAME, NOT_IN_KIOSK, {ITEM_ACTION, ACTION_QUIT, "quit", "Quit",
        "Close Ripple Range", .section = 2}},

    {PAGE_WORLD, ON_RANGE, {ITEM_ACTION_IN_MENU, ACTION_NEXT_CAMERA, "next-camera", "Camera",
        "Overview, with the missile, from the target, or free", .section = 1}},
    {PAGE_WORLD, ON_RANGE, {ITEM_ACTION_IN_MENU, ACTION_RESET, "reset", "Reset the range",
        "Mend the target, clear the air and calm the pond", .section = 1}},
    {PAGE_PICTURES, WITH_SLIDES, {ITEM_ACTION, ACTION_NEXT_PICTURE, "next-picture", "Next picture",
        "Move on through the slide show", .section = 1}},
    {PAGE_PICTURES, WITH_SLIDES, {ITEM_ACTION, ACTION_PREVIOUS_PICTURE, "previous-picture",
        "Previous picture", "Go back through the slide show", .section = 1}},

    {PAGE_WATER, ALWAYS, {ITEM_ACTION_IN_MENU, ACTION_FLATTEN, "flatten", "Flatten the water",
        "Calm every wave at once", .section = 1}},
    {PAGE_WATER, ALWAYS, {ITEM_ACTION_IN_MENU, ACTION_STEP, "step", "Advance one tick",
        "Let a sixtieth of a second go by", .section = 1}},

    {PAGE_CONTROLS, ALWAYS, {ITEM_SCREEN, SCREEN_HELP, "show-controls", "Show the controls",
        "Every control of the device in your hands", .section = 1}},
};
// clang-format on

/* Where the table's sentence is about what to type. */
static const char *const menu_help[SETTING_COUNT] = {
    [SETTING_TIME_OF_DAY] = "From dawn and noon to sunset and a moonlit night",
    [SETTING_RAIN_RATE] = "Auto leaves it to the weather",
    [SETTING_FPS] = "Auto follows the display. A lower limit saves power",
};

const char *page_label(int page) {
    return page == PAGE_GAME ? "Game" : setting_group_labels[page - 1];
}

static bool offers(Setting setting, const UiState *state) {
    return setting_is(setting, SETTING_IN_MENU) &&
           !(state->kiosk && setting_is(setting, SETTING_MOVES_WINDOW));
}

static const char *help_for(Setting setting, const UiState *state) {
    bool is_scenery =
        setting == SETTING_WEATHER || setting == SETTING_TIME_OF_DAY || setting == SETTING_GROUND;
    bool is_simulated = setting_is(setting, SETTING_SIMULATED);
    if (is_simulated && state->replaying) return "A replay keeps the value that it was made with";
    if (is_simulated && !is_scenery && condition_holds(IN_ROUND, state))
        return setting == SETTING_SCENE ? "Changing the scene ends the round"
                                        : "Takes effect after the round, so that scores compare";
    return menu_help[setting] ? menu_help[setting] : setting_table[setting].help;
}

void page_add_rows(Layout *layout, int page, const UiState *state) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_table[setting];
        const char *help = help_for(setting, state);
        if (1 + (int)info->group == page && offers(setting, state))
            layout_add(layout,
                       (Item){ITEM_SETTING, setting, info->name, info->label, .help = help});
    }
    for (int i = 0; i < ARRAY_COUNT(rows); i++)
        if (rows[i].page == page && condition_holds(rows[i].condition, state))
            layout_add(layout, rows[i].item);
}

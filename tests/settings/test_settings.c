#include "asset/model/model.h"
#include "base/array.h"
#include "render/renderer.h"
#include "settings/options.h"
#include "unit.h"

#include <string.h>

static double parsed(Setting setting, const char *text) {
    Error error;
    double value = 0;
    if (!setting_parse(setting, text, &value, &error)) fail_msg("%s", error.message);
    return value;
}

static void assert_round_trip(Setting setting, double value) {
    char text[SETTING_TEXT_CAPACITY];
    assert_near(parsed(setting, setting_format(setting, value, text)), value, 0);
}

static void every_row_is_whole_and_its_values_round_trip(void **state) {
    (void)state;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_table[setting];
        assert_true(info->label && info->help && (info->choices || info->argument));
        assert_true(strlen(info->name) < SETTING_TEXT_CAPACITY);
        assert_int_equal(setting_find(info->name), setting);
        assert_round_trip(setting, info->standard);
        for (int position = 0; position < setting_position_count(setting); position++)
            assert_round_trip(setting, setting_value_at(setting, position));
        if (!(info->flags & SETTING_IN_MENU)) continue;
        assert_true(setting_position_count(setting) >= 2);
        int home = setting_nearest_position(setting, info->standard);
        assert_near(setting_value_at(setting, home), info->standard, 0);
    }
    assert_round_trip(SETTING_TIME_OF_DAY, 0.1 + 0.2);
    assert_round_trip(SETTING_SEED, 9007199254740991.0);
}

static void choices_are_in_the_order_of_their_enums(void **state) {
    (void)state;
    static const struct {
        const char *name, *word;
        int value;
    } cases[] = {
        {"scene", "picture", SCENE_PICTURE},
        {"weather", "shower", WEATHER_SHOWER},
        {"weather", "clear", WEATHER_CLEAR},
        {"weather", "rain", WEATHER_RAIN},
        {"weather", "storm", WEATHER_STORM},
        {"ground", "desert", GROUND_DESERT},
        {"quality", "low", QUALITY_LOW},
        {"quality", "high", QUALITY_HIGH},
        {"quality", "auto", QUALITY_COUNT},
        {"water-edge", "reflect", RIPPLE_REFLECT},
        {"missile-axis", "-y", MODEL_AXIS_MINUS_Y},
        {"Water_Model", "EIGHT_pixel", RIPPLE_EIGHT_PIXEL},
    };
    for (int i = 0; i < ARRAY_COUNT(cases); i++)
        assert_int_equal(parsed(setting_find(cases[i].name), cases[i].word), cases[i].value);
}

static void the_defaults_are_the_worlds(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    WorldSettings world = settings_world(&settings);
    /* Padding follows the last member. */
    assert_memory_equal(&world, &WORLD_DEFAULTS, offsetof(WorldSettings, life) + sizeof world.life);
}

static void reads_values_as_people_type_them(void **state) {
    (void)state;
    assert_near(parsed(SETTING_TIME_OF_DAY, "06:45"), 6.75, 0);
    assert_near(parsed(SETTING_WATER_DAMPING, ".5e-1"), 0.05, 0);
    assert_near(parsed(SETTING_VOLUME, "010"), 10, 0);
    assert_near(parsed(SETTING_VOLUME, "+40.0"), 40, 0);
    assert_near(parsed(SETTING_MUTE, "True"), 1, 0);
    assert_near(parsed(SETTING_MUTE, "no"), 0, 0);
}

static void steps_through_the_menus_stops(void **state) {
    (void)state;
    assert_near(setting_step(SETTING_WEATHER, WEATHER_STORM, 1), WEATHER_SHOWER, 0);
    assert_near(setting_step(SETTING_WEATHER, WEATHER_SHOWER, -1), WEATHER_STORM, 0);
    assert_near(setting_step(SETTING_VOLUME, 100, 1), 100, 0);
    assert_near(setting_step(SETTING_VOLUME, 44, 1), 45, 0);
    assert_near(setting_step(SETTING_VOLUME, 44, -1), 40, 0);
    assert_near(setting_step(SETTING_WATER_GRID, 4096, 1), 4096, 0);
    assert_near(setting_step(SETTING_WATER_GRID, 4096, -1), 2048, 0);
}

static void options_and_files_may_come_in_any_order(void **state) {
    (void)state;
    char *argv[] = {"ripplerange", "a.jpg",   "--size=640X360", "--fullscreen",
                    "b.3ds",       "--bench", "water",          "--mute",
                    "off",         "--kiosk", "--headless",     "--missile-ax",
                    "-z",          "--",      "--c.png"};
    Options options;
    Error error;
    assert_true(options_parse(&options, ARRAY_COUNT(argv), argv, &error));
    assert_int_equal(options.file_count, 3);
    assert_string_equal(options.files[0], "a.jpg");
    assert_string_equal(options.files[1], "b.3ds");
    assert_string_equal(options.files[2], "--c.png");
    assert_string_equal(options.bench, "water");

    const Settings *settings = &options.settings;
    int width = 0;
    int height = 0;
    settings_size(settings, &width, &height);
    assert_true(width == 640 && height == 360);
    assert_true(settings_on(settings, SETTING_FULLSCREEN) && settings_on(settings, SETTING_DEMO));
    assert_true(settings->asked[SETTING_MUTE] && !settings_on(settings, SETTING_MUTE));
    assert_int_equal(settings_int(settings, SETTING_MISSILE_AXIS), MODEL_AXIS_MINUS_Z);
    assert_true(settings_int(settings, SETTING_SEED) == 1 && !settings->asked[SETTING_SEED]);
    assert_false(settings_on(settings, SETTING_HUD));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_whole_and_its_values_round_trip),
        cmocka_unit_test(choices_are_in_the_order_of_their_enums),
        cmocka_unit_test(the_defaults_are_the_worlds),
        cmocka_unit_test(reads_values_as_people_type_them),
        cmocka_unit_test(steps_through_the_menus_stops),
        cmocka_unit_test(options_and_files_may_come_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/array.h"
#include "scratch.h"
#include "settings/saved_files.h"

#define PATH "settings.ini"

static Error error;
static Settings settings;
static SettingsFile file;

static SettingsResult load(const char *text) {
    if (text) scratch_write(PATH, text);
    settings = settings_defaults();
    return settings_file_load(&file, PATH, &settings, &error);
}

static bool save(Setting setting, double value) {
    settings_file_remember(&file, setting, value);
    return settings_file_save(&file, &error);
}

static void typed_files_read_as_a_clean_one(void **state) {
    (void)state;
    static char long_comment[5000];
    (void)snprintf(long_comment, sizeof long_comment, "weather=storm\n#%4000s\nvolume=35",
                   "weather=clear");
    const char *const forms[] = {
        "weather = storm\nvolume = 35\n",
        "\xEF\xBB\xBFweather = storm\r\n\r\nvolume = 35\r\n",
        "weather=storm\rvolume=35",
        "WEATHER\t=\tStorm \n\t  Volume: 35\n",
        "[Ripple Range]\n; note\nweather = \"storm\" # wet\nvolume = '35';quiet\n",
        "weather\xC2\xA0=\xC2\xA0storm\nvolume = 90\n# caf\xE9\nvolume = 35\n",
        long_comment,
    };
    Settings expected = settings_defaults();
    expected.value[SETTING_WEATHER] = WEATHER_STORM;
    expected.value[SETTING_VOLUME] = 35;
    for (int i = 0; i < ARRAY_COUNT(forms); i++) {
        assert_int_equal(load(forms[i]), SETTINGS_READ);
        assert_memory_equal(settings.value, expected.value, sizeof expected.value);
    }
}

static void the_command_line_wins_and_is_not_saved(void **state) {
    (void)state;
    scratch_write(PATH, "format = 1\nvolume = 35\n");
    settings = settings_defaults();
    settings.value[SETTING_VOLUME] = 5;
    settings.asked[SETTING_VOLUME] = true;
    assert_int_equal(settings_file_load(&file, PATH, &settings, &error), SETTINGS_READ);
    assert_int_equal(settings_int(&settings, SETTING_VOLUME), 5);
    assert_true(save(SETTING_MUTE, 1));
    assert_file_holds(PATH, "format = 1\nvolume = 35\nmute = on\n");
}

static void saving_changes_the_value_and_nothing_else(void **state) {
    (void)state;
    assert_int_equal(load("# mine\r\n  Volume\t= 35  ; quiet\r\n\r\nfog = thick\r\nhud:on"),
                     SETTINGS_NOTE);
    assert_says(error, PATH ": line 4: unknown setting 'fog'");
    settings_file_remember(&file, SETTING_HUD, 0);
    settings_file_remember(&file, SETTING_SEED, 4);
    assert_true(save(SETTING_VOLUME, 100));
    assert_file_holds(PATH, "# mine\r\n  Volume\t= 100  ; quiet\r\n\r\nfog = thick\r\nhud:off\r\n"
                            "format = 1\r\n");
}

static void a_new_file_reads_back_and_only_a_change_makes_one(void **state) {
    (void)state;
    assert_int_equal(load(NULL), SETTINGS_READ);
    assert_true(settings_file_save(&file, &error));
    assert_int_equal(file_info(PATH).kind, FILE_MISSING);
    assert_true(save(SETTING_WATER_DAMPING, 0.007));
    assert_int_equal(load(NULL), SETTINGS_READ);
    assert_near(settings.value[SETTING_WATER_DAMPING], 0.007, 0);
}

static void an_edit_during_the_game_is_kept(void **state) {
    (void)state;
    load("format = 1\n");
    scratch_write(PATH, "format = 1\nground = desert\n");
    assert_true(save(SETTING_VOLUME, 5));
    assert_file_holds(PATH, "format = 1\nground = desert\nvolume = 5\n");
    scratch_write(PATH, "ground = moon\n");
    assert_false(save(SETTING_VOLUME, 10));
    assert_file_holds(PATH, "ground = moon\n");
}

static void a_damaged_or_newer_file_is_named_and_never_written(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"mute = on\n\nvolume 35\n", "line 3: 'volume 35' is not of the form name = value"},
        {"mute = on\nvolume = 101\nhud =\n", "line 2: volume: 101 is out of range"},
        {"mute = on\nvolume = 101\nhud =\n", "; line 3: hud: '' is not one of off, on"},
        {"water-damping = 0,02\nmute = on", "line 1: water-damping: '0,02' is not a number: use"},
        {"mute = on\nformat = 2\nmute = off\n", "line 2: format 2 is from a newer version"},
    };
    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        assert_int_equal(load(cases[i][0]), SETTINGS_DAMAGED);
        assert_says(error, cases[i][1]);
        assert_true(settings_on(&settings, SETTING_MUTE));
        assert_true(save(SETTING_VOLUME, 5));
        assert_file_holds(PATH, cases[i][0]);
    }
    scratch_write_bytes(PATH, "\xFF\xFEh\0u\0d\0", 8);
    assert_int_equal(load(NULL), SETTINGS_DAMAGED);
    assert_says(error, "UTF-16");
}

static void a_folder_that_cannot_be_written_is_reported_once(void **state) {
    (void)state;
    assert_int_equal(settings_file_load(&file, "gone/" PATH, &settings, &error), SETTINGS_READ);
    assert_false(save(SETTING_VOLUME, 5));
    assert_says(error, "gone/" PATH ": cannot write");
    assert_true(save(SETTING_VOLUME, 10));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(typed_files_read_as_a_clean_one),
        scratch_test(the_command_line_wins_and_is_not_saved),
        scratch_test(saving_changes_the_value_and_nothing_else),
        scratch_test(a_new_file_reads_back_and_only_a_change_makes_one),
        scratch_test(an_edit_during_the_game_is_kept),
        scratch_test(a_damaged_or_newer_file_is_named_and_never_written),
        scratch_test(a_folder_that_cannot_be_written_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

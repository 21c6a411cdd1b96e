/* Runs that are left on. The battery and the clock on the wall are pretended. */
#include "app/player.h"

#include <stdlib.h>
#include <time.h>

enum { HOUR = 3600, MIDNIGHT = 20000 * 24 * HOUR };

static SDL_PowerState battery = SDL_POWERSTATE_NO_BATTERY;
static time_t wall_clock = MIDNIGHT;

SDL_PowerState SDL_GetPowerInfo(int *secs, int *pct) { /* NOLINT(readability-non-const-*) */
    (void)secs, (void)pct;
    return battery;
}

time_t time(time_t *result) { /* NOLINT(readability-inconsistent-declaration-parameter-name) */
    if (result) *result = wall_clock;
    return wall_clock;
}

static int frame_rate(void) {
    return (int)(SECOND / app_window_frame_period(APP));
}

static void the_frame_rate_follows_the_battery_unless_one_was_asked_for(void **state) {
    (void)state;
    static const struct {
        const char *options;
        int mains, battery;
    } runs[] = {{"--screensaver", 30, 15}, {"--kiosk", 30, 15}, {"--screensaver --fps 50", 50, 50}};
    for (int i = 0; i < 3; i++) {
        battery = SDL_POWERSTATE_CHARGING;
        player_start("left-on", runs[i].options);
        assert_int_equal(frame_rate(), runs[i].mains);
        battery = SDL_POWERSTATE_ON_BATTERY;
        power_update(APP, 10 * SECOND);
        assert_int_equal(frame_rate(), runs[i].battery);
        player_stop(NULL);
    }
}

static void the_screensaver_is_calm_and_lets_the_screen_sleep(void **state) {
    (void)state;
    player_start("left-on", "--screensaver");
    assert_true(IN_DEMO && APP->modes.demo.director.is_calm && SDL_IsScreenSaverEnabled());
    assert_null(APP->sound);
    player_wheel(1);
    assert_true(app_is_over(APP));
    player_restart("--screensaver --demo --volume 20");
    assert_false(APP->modes.demo.director.is_calm);
    assert_non_null(APP->sound);
}

static void assert_hour_at(time_t moment, double hour) {
    wall_clock = moment;
    player_frame();
    assert_near(WORLD->settings.hour, hour, 0.003);
}

static void now_follows_the_clock_through_midnight_a_suspend_and_a_visitor(void **state) {
    (void)state;
    assert_int_equal(setenv("TZ", "UTC", 1), 0);
    wall_clock = MIDNIGHT - 36;
    player_start("left-on", "--kiosk --time-of-day now");
    assert_near(WORLD->weather.hour, 23.99, 0.003);
    assert_hour_at(MIDNIGHT + 36, 0.01);
    assert_near(remainder(WORLD->weather.hour, 24), 0, 0.02);
    assert_hour_at(MIDNIGHT + 9 * HOUR, 9);

    player_tap(SDL_SCANCODE_L);
    action_set(APP, SETTING_TIME_OF_DAY, 18);
    assert_hour_at(MIDNIGHT + 10 * HOUR, 18);
    demo_mode_start(APP);
    assert_hour_at(MIDNIGHT + 11 * HOUR, 11);
}

static void a_kiosk_keeps_visitors_to_its_scene_and_from_technical_settings(void **state) {
    (void)state;
    player_start("left-on", "--kiosk --scene picture --pond creek");
    player_write_samples();
    player_tap(SDL_SCANCODE_L);
    Settings before = APP->settings;
    static const Setting kept[] = {SETTING_SCENE,        SETTING_POND, SETTING_WATER_MODEL,
                                   SETTING_WATER_GRID,   SETTING_VIEW, SETTING_QUALITY,
                                   SETTING_RENDER_SCALE, SETTING_FPS,  SETTING_HUD,
                                   SETTING_FRAME_TIMES};
    for (SDL_Scancode key = SDL_SCANCODE_A; key <= SDL_SCANCODE_F12; key++) {
        player_tap(key);
        action_resume(APP);
        assert_int_equal(WORLD->settings.scene, SCENE_PICTURE);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) action_do(APP, action);
    player_drop((const char *[]){"a.level", "rocket.3DS", NULL});
    assert_int_equal(WORLD->settings.scene, SCENE_PICTURE);
    assert_string_equal(APP->files.missile_path, "");
    for (size_t i = 0; i < SDL_arraysize(kept); i++) {
        assert_false(APP->offer.settings[kept[i]]);
        assert_near(player_setting(kept[i]), before.value[kept[i]], 0);
    }
    assert_true(APP->offer.settings[SETTING_WEATHER] && APP->offer.settings[SETTING_VOLUME]);

    player_restart("--kiosk");
    assert_true(APP->offer.settings[SETTING_SCENE] && APP->offer.settings[SETTING_POND]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(the_frame_rate_follows_the_battery_unless_one_was_asked_for),
        player_test(the_screensaver_is_calm_and_lets_the_screen_sleep),
        player_test(now_follows_the_clock_through_midnight_a_suspend_and_a_visitor),
        player_test(a_kiosk_keeps_visitors_to_its_scene_and_from_technical_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "app/power.h"

#include "app/app.h"
#include "base/integers.h"

#define WINDOW_INTERVAL (SECOND / 4)
#define BATTERY_INTERVAL (10 * SECOND)

enum { MAINS_RATE = 30, BATTERY_RATE = 15 };

static bool is_left_on(const App *app) {
    return options_are_ambient(app->options) || settings_on(&app->settings, SETTING_KIOSK);
}

bool power_watches_windows(const App *app) {
    return is_left_on(app) || monitors_are_filled(app);
}

void power_update(App *app, Nanoseconds elapsed) {
    Power *power = &app->power;
    if (!power_watches_windows(app)) return;
    if (clock_is_due(&power->until_battery, elapsed, BATTERY_INTERVAL))
        power->on_battery = battery_is_in_use();
    if (clock_is_due(&power->until_windows, elapsed, WINDOW_INTERVAL))
        for (int i = 0; i < monitors_window_count(app); i++) {
            AppWindow *window = monitors_window(app, i);
            window->is_covered = window_is_covered(window->handle);
        }
}

/* A limit that was saved for playing may lower the rate, but not raise it. */
int power_frame_limit(const App *app) {
    int limit = settings_int(&app->settings, SETTING_FPS);
    if (!is_left_on(app) || app->settings.asked[SETTING_FPS]) return limit;
    int rate = app->power.on_battery ? BATTERY_RATE : MAINS_RATE;
    return limit > 0 ? int_min(limit, rate) : rate;
}

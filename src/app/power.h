/* Saving power in the runs that are left on: the screensaver, the wallpaper and the kiosk. They
 * draw fewer frames, and none while nobody could see them. */
#pragma once

#include "platform/loop.h"

/* The system is slow to answer, so it is asked only now and then. All zeros asks at once. */
typedef struct {
    Nanoseconds until_windows, until_battery;
    bool on_battery;
} Power;

/* Whether windows are asked if they are covered. */
bool power_watches_windows(const App *app);
void power_update(App *app, Nanoseconds elapsed);
/* In frames a second; 0 is the display's own rate. */
int power_frame_limit(const App *app);

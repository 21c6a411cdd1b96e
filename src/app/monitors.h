/* Runs that fill whole monitors: --display all, the screensaver and the wallpaper. The app's own
 * window takes the first. Each other monitor gets a view of the same world, with its own camera and
 * its own place in the slide show. Windows come and go with the monitors. */
#pragma once

#include "app/app_window.h"
#include "app/demo/shots.h"

typedef struct {
    AppWindow window;
    Offer offer; /* nothing but the demo's fade */
    Camera camera;
    CameraShot shot;
    CameraShotLog log;
    int next_role;
    uint32_t terrain_id; /* that the shot was found in; 0 for no shot */
    int show_version;    /* of UserFiles.shown, as last offered to its slides */
} SideView;

typedef struct {
    bool are_filled;
    MonitorLayout layout;
    Nanoseconds until_poll;
    SideView *views[MONITOR_CAPACITY - 1];
    int view_count;
    Nanoseconds draw_time; /* of all the side views, in the last frame */
} Monitors;

/* Whether this run is one of those. */
bool monitors_are_filled(const App *app);
/* Once the app's window is open. The others wait for the first frame. */
void monitors_open(App *app);
void monitors_close(App *app);
/* Each frame: keeps the windows to the monitors, or a screensaver to its host. */
void monitors_follow(App *app, Nanoseconds elapsed);

/* The side views' parts of a camera step, of user_files_advance and of app_window_present. */
void monitors_step_cameras(App *app);
void monitors_advance(App *app, Nanoseconds elapsed, bool paused);
bool monitors_present(App *app, FrameTime time, Error *error);

/* These are about every window, the app's own first. */
int monitors_window_count(const App *app);
AppWindow *monitors_window(App *app, int index);
bool monitors_are_seen(const App *app);
bool monitors_were_drawn(const App *app);
void monitors_redraw(App *app);

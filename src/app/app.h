/* The program. The platform's loop drives it through four functions, in a window or without one:
 *
 *     app_init    startup.c   settings, the window, the files to show and to write, the world
 *     app_event   input.c     a key, a click or a file, passed to the menu or to the mode
 *     app_frame   app.c       input, mode, ticks and sound, drawing, capture
 *     app_quit    startup.c   finishes the files
 *
 * What a click or a tick means is up to the current mode: see modes/mode.h. */
#pragma once

#include "app/app_window.h"
#include "app/capture/live_video.h"
#include "app/capture/looping.h"
#include "app/capture/outputs.h"
#include "app/capture/replay_video.h"
#include "app/input/input.h"
#include "app/modes/mode.h"
#include "app/monitors.h"
#include "app/power.h"
#include "app/simulation.h"
#include "app/user_files.h"
#include "platform/abilities.h"
#include "platform/threads.h"

/* Of whoever is at the controls. A kiosk's visitors have none of them. */
typedef struct {
    bool quit;
    bool tinker;        /* with technical settings, the window's among them */
    bool leave_scene;   /* or the pond, where the command line has named one */
    bool save;          /* settings, scores, screenshots and videos */
    bool keep_settings; /* their changes outlast their visit */
    bool use_own_files; /* open them, and be shown those of an earlier run */
    bool see_problems;  /* on the screen */
} Permissions;

typedef struct {
    int status; /* for exit() */
    Error error;
    bool lacks_opengl;
} AppResult;

struct App {
    const Options *options;
    Settings settings; /* those in force; change them with app_apply */
    SettingsFile settings_file;
    Permissions may;
    bool has_player; /* so there is input, and there are scores and settings to keep */

    Simulation sim;
    bool paused;
    Nanoseconds preview_left; /* the world runs on behind the menu, to show a change */

    const Mode *mode;
    Offer offer; /* of the modes, as of the last frame */
    ModeStates modes;
    Input input;

    ThreadPool *threads;
    Cpu cpu;
    Renderer *renderer; /* with the overlay, shared by all windows; NULL if nothing is drawn */
    Overlay *overlay;
    AppWindow window;
    bool windows_lack_depth; /* which the renderer then keeps in a target of its own */
    Monitors monitors;
    Power power;
    Sound *sound; /* NULL if nobody would hear it */
    bool has_started_devices;

    UserFiles files;
    Outputs outputs;
    Recorder *recorder; /* for --record; or NULL */
    Looping looping;
    LiveVideo live_video;
    ReplayVideo replay_video;

    bool quit, is_finishing;
    AppResult result;
};

/* The app must not move, and the options must outlive it. Call app_quit even if this fails. */
bool app_init(App *app, const Options *options);
void app_event(App *app, const InputEvent *event);
/* It never sleeps, and returns when it next wants to run: see Loop. */
Nanoseconds app_frame(App *app, FrameTime time);
AppResult app_quit(App *app);

/* What calls app_event and app_frame. */
Loop app_loop(App *app);
/* In place of app_quit, when OpenGL has gone: writes what needs no drawing. */
void app_rescue_outputs(App *app);
/* When a browser takes OpenGL away, and gives it back empty. Nothing else is called in between. */
void app_lose_graphics(App *app);
bool app_restore_graphics(App *app);

/* True once no frame is left to run. */
bool app_is_over(const App *app);
/* The present moment, for the renderer. */
Frame app_scene(const App *app);
/* The same, for the menu and the HUD. */
void app_update_ui(App *app, Nanoseconds elapsed);
/* The same, for the sound, of which a recording takes `elapsed` more. */
void app_update_sound(App *app, Nanoseconds elapsed, bool paused);
/* Completes a frame's sound for a recording, once the slides have moved on. */
bool app_record_sound(App *app, Recorder *recorder, Error *error);
/* Ends the run, with `result.error` filled in. Always false. */
bool app_fail(App *app, int status);
/* For what the run survives: on standard error, and on the screen if somebody is watching. */
void app_warn(App *app, const char *message);
/* On the screen: where a screenshot or a video has gone. */
void app_tell_saved(App *app, const char *path);

/* One for each processor, or as few as the command line asks. */
ThreadPool *app_start_threads(const Options *options);
/* This machine's widest vectors, and these threads. */
Cpu app_detect_cpu(ThreadPool *threads);

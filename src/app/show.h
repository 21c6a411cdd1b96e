/* One run of the program: a Game, the Stage that draws it, its sound, and the files that it writes.
 * It has no loop of its own. headless.c, play/window_loop.c and bench/frame_cases.c each add one.
 */
#pragma once

#include "app/capture/outputs.h"
#include "app/game.h"
#include "app/machine.h"
#include "app/setup.h"
#include "app/stage.h"

typedef struct {
    const Options *options;
    Machine machine;
    Stage stage;
    Sound *sound; /* NULL if nobody would hear it */

    Game game;    /* its settings are the ones in force */
    Game *viewed; /* that game, or another that is being watched instead */
    Quality auto_quality;
    bool is_kiosk;
    bool wrong_option; /* why show_open failed, if it did */

    Outputs outputs;
    Recorder *recorder; /* among them, or NULL */
    bool sound_failed;  /* the recorder's, which the next frame reports */
    Error failure;
    /* If not 0, the moment at which a slow machine gives up the rest of a frame's ticks. */
    Nanoseconds deadline;
} Show;

/* It takes over the setup's script, and must not be moved. Close it even if it fails to open. */
bool show_open(Show *show, Setup *setup, Error *error);
/* Writes what is due at the end: the video, the screenshot, the water, the trace and the replay.
 * Without `can_draw` there is no screenshot. */
bool show_finish(Show *show, bool can_draw, Error *error);
void show_close(Show *show);

/* On standard error, and on the screen if somebody is watching. */
void show_problem(Show *show, const char *message);
/* Passes a tick on to the sound and the overlay. */
void show_hear_tick(Show *show, const World *world);
/* Does both of those for a game. */
GameListener show_listener(Show *show);
/* False, with a message, if there is no such display. -1, which is any, passes. */
bool show_check_display(int display, Error *error);
/* NULL is the built-in one. Missing textures are reported, and are no failure. */
bool show_load_missile(Show *show, const char *path, Error *error);

/* Lets time pass for the game, the slides and the sound. True if the slides or the missile look
 * different for it. */
bool show_advance(Show *show, Nanoseconds time, bool paused);

/* The present moment, for the renderer and for the overlay. */
Frame show_frame(const Show *show);
UiState show_ui_state(const Show *show);
/* The same as pixels, which last until the next call. NULL on failure. */
const Picture *show_capture(Show *show, Layers layers, Error *error);

/* While recording, time passes by the recorder's clock: advance by its frame time, then add one. */
bool show_record_frame(Show *show, Error *error);
/* The game is over, or too little of it is left for another frame of video. */
bool show_is_over(const Show *show);

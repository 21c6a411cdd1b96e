/* One run of the program: a Game, the Stage that draws it, its sound, and the files that it writes.
 * It has no loop of its own. headless.c, play/window_loop.c and bench/frame_cases.c each add one.
 */
#pragma once

#include "app/capture/recorder.h"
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
    bool wrong_option; /* why show_open failed, if it did */

    Recorder *recorder;
    int film_width, film_height, film_fps;
    int64_t film_frames;
} Show;

/* It takes over the setup's script, and must not be moved. Close it even if it fails to open. */
bool show_open(Show *show, Setup *setup, Error *error);
/* Writes what is due at the end: the film, the screenshot, the water, the trace and the replay. */
bool show_finish(Show *show, Error *error);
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

/* While recording, time passes by the film's clock: advance by this much, then add the frame. */
Nanoseconds show_film_frame_time(const Show *show);
bool show_add_film_frame(Show *show, Error *error);
/* The game is over, or too little of it is left for another frame of film. */
bool show_is_over(const Show *show);

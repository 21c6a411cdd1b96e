/* A whole app under a test's control. Input goes through SDL's own queue and virtual gamepads,
 * time passes only when the test says so, and no display is needed where SDL can do without. */
#pragma once

#include "unit.h"

#include "app/app.h"

#include <SDL.h>

typedef struct {
    char folder[64], config[96], words[256];
    char *arguments[32];
    Options options;
    App app;
    SDL_Window *window;

    size_t replay_read; /* commands are counted from a replay, which is kept in memory */
    const Replay *replay;
    int commands[COMMAND_TYPE_COUNT], events[EVENT_TYPE_COUNT]; /* how many of each so far */
    Command latest[COMMAND_TYPE_COUNT];
    int frames_wanted; /* how often the window would have been drawn */
} Player;

/* There is one at a time, as there is one SDL. */
extern Player player;

#define APP (&player.app)
#define WORLD (player.app.sim.world)
#define UI (player.app.window.ui)
#define IN_DEMO (player.app.mode == &demo_mode)

/* `name` is for its folder, which starts empty. `options` are words with spaces between. */
void player_start(const char *name, const char *options);
/* Quits and starts again, with the files that the last run left. */
void player_restart(const char *options);
int player_stop(void **state);
#define player_test(test) cmocka_unit_test_teardown(test, player_stop)

/* A path in the player's folder, which lasts until the next call. */
const char *player_path(const char *name);
/* Those in it whose names contain `part`. */
int player_count_files(const char *part);
/* a.png, b.png, rocket.3DS, a.level, damaged.png and damaged.3ds. */
void player_write_samples(void);

/* With no drawing, for speed. */
void player_frame(void);
/* One in which no time passes, and the window is drawn. */
void player_draw(void);
void player_wait(double seconds);
/* For what another thread has to do first. */
void player_wait_for(bool (*condition)(void));
double player_setting(Setting setting);
/* Where a place on the range is in the window, in pixels. */
vec2s player_pixel(vec3s place);

/* For a test whose pretended input sdl2-compat, the layer over SDL3, does not pass on. */
void player_skip_on_sdl2_compat(void);

/* Each of these is followed by a frame. */
void player_push(SDL_Event event);
void player_key(SDL_Scancode key, Uint16 modifiers, bool down);
void player_tap(SDL_Scancode key);
void player_move_mouse(vec2s pixel);
void player_mouse_button(Uint8 button, bool down);
void player_click(Uint8 button, vec2s pixel);
void player_wheel(float notches);
void player_finger(Uint32 type, int finger, float x, float y);
/* Names in the player's folder, ending with NULL. */
void player_drop(const char *const *names);

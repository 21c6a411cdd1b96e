/* A game being played: the world, its camera and its settings, moved on by time and by commands.
 * It knows no window. Every command takes one path, whether it is from a player, a script or the
 * demo, which is why any run can be saved as a replay. */
#pragma once

#include "app/demo/director.h"
#include "app/script/replay.h"
#include "app/script/script.h"
#include "app/script/trace.h"
#include "app/timeline.h"

typedef struct Game Game;

/* Any of these may be NULL. */
typedef struct {
    void *context;
    void (*command)(void *context, const Command *command); /* once it has been applied */
    void (*tick)(void *context, const World *world);        /* while the world has its events */
    void (*problem)(void *context, const char *message);    /* the game goes on */
} GameListener;

typedef struct {
    const Settings *settings; /* with the script's own laid over them, and a seed chosen */
    Script script;            /* the game takes it over, even if it fails to open */
    Cpu cpu;
    Output *replay, *trace; /* or NULL; they must outlive the game */
} GameDesc;

struct Game {
    Settings settings;
    World *world;
    Camera camera;
    uint64_t tick, end_tick;
    Timeline timeline;
    float speed;
    /* The run may end part of the way through a tick. This is how much later than the last tick
     * does, in the world's time, less any of that which has passed. */
    Nanoseconds after_last_tick;
    int camera_steps_left; /* before the camera of a paused game comes to rest */
    int shape_width, shape_height;
    int water_width, water_height; /* as last sent */

    Script script;
    Director director;
    bool directing;

    GameListener listener;
    Replay *replay;
    Output *trace;
    bool diverged; /* from the replay that it plays */
    bool failed;   /* and so is over; game_finish says why */
    Error failure;
};

bool game_open(Game *game, const GameDesc *desc, Error *error);
/* Completes the replay. False if the game failed, or a replay came out differently. */
bool game_finish(Game *game, Error *error);
void game_close(Game *game);

/* For the player. It acts at once, on the tick to come, unless it would spoil a replay. */
void game_send(Game *game, Command command);
/* The picture scene's water takes the shape of a view this many pixels across and down. */
void game_set_shape(Game *game, int width, int height);
/* Hands the game to the director, or takes it back. */
void game_direct(Game *game, bool directing);

/* Lets the viewer's time pass. While paused, only the camera moves. */
void game_advance(Game *game, Nanoseconds time, bool paused);
/* The viewer's time until the next tick is taken, or all of that tick's if it is due now. */
Nanoseconds game_time_to_tick(const Game *game);
/* One tick, whatever the time. */
void game_step(Game *game);

/* A script still has commands to give. */
bool game_is_scripted(const Game *game);
bool game_is_replaying(const Game *game);
bool game_is_over(const Game *game);
/* True if the game will be over within a short `time`. */
bool game_ends_within(const Game *game, Nanoseconds time);

/* Between the last two steps, as far as time has come. */
View game_view(const Game *game);

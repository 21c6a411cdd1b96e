/* Modes: what input and time mean just now. Each is a few functions in a file of its own, and the
 * current one is the first of these that applies:
 *
 *     replay    a replay is playing, and the viewer may only look round
 *     demo      the director is playing, until a visitor comes
 *     picture   rain on a picture
 *     round     a scored round, from its countdown to its result
 *     campaign  a level with goals, from its first shot to its stars
 *     level     free play on a level file, which is reloaded when it is saved
 *     play      free play on the range
 *
 * So a mode follows from the world, whoever changed that: a script that starts a round has entered
 * the round mode too. The first two pass through all of the others' worlds. */
#pragma once

#include "app/demo/director.h"
#include "app/input/input.h"
#include "app/simulation.h"
#include "settings/saved_files.h"

/* What pointing and steering do. */
typedef struct {
    /* The left button or a finger goes down. It may start the stroke. True if it fired. */
    bool (*press)(App *app, Stroke *stroke, const Pick *pick);
    void (*aim)(App *app, const Pick *pick); /* every frame; may be NULL */
    void (*fire)(App *app, const Pick *pick);
    void (*steer)(App *app, const PadState *pad, float seconds); /* with sticks and held keys */
    Pick (*pad_pick)(const App *app);                            /* what a gamepad points at */
    BindingSet bindings;
    bool press_fires_on_water;
    bool fires_on_lift; /* a finger aims for as long as it is down, and presses as it leaves */
    bool holds_aim;     /* see Mouse.last_shot */
} Controls;

/* All but `applies` may be left out. */
typedef struct {
    bool (*applies)(const App *app);
    void (*enter)(App *app);
    void (*leave)(App *app);
    const Controls *controls; /* NULL while nobody is at them */
    bool locks_world;         /* against the player, who can still move the camera */

    void (*event)(App *app, const InputEvent *event); /* before anything else sees it */
    void (*update)(App *app, Nanoseconds elapsed);    /* once a frame, before its ticks */
    void (*before_tick)(App *app);
    void (*after_tick)(App *app);
    void (*command)(App *app, const AppCommand *command); /* once it has been applied */
    /* Every mode that applies has its say, the current one last. */
    void (*offer)(const App *app, Offer *offer);
} Mode;

extern const Mode replay_mode, demo_mode, picture_mode, round_mode, campaign_mode, level_mode,
    play_mode;

enum { LEVEL_LOOK_COUNT = 3 };

/* Where an attempt's shots were aimed. */
typedef struct {
    vec3s aims[SHOT_LIMIT];
    int count;
    ShotKind first_kind;
} ShotMarks;

/* What the simulation's Attempt does not know. */
typedef struct {
    bool is_by_hand; /* of a person throughout, so that it may earn stars */
    bool is_over, is_given_up, is_new_best;
    int ticks_seen, cheering_left;
    ShotMarks shots;
} AttemptNotes;

typedef struct {
    SavedGame saved_game;
    Match match;
    AttemptNotes current;
    ShotMarks marks; /* of the attempt before, or of the solution */
    int failures;    /* attempts at this level that fell short of three stars */
    bool is_hurrying;
    float fade; /* from black, as a level opens */
} CampaignState;

typedef struct {
    char path[PATH_CAPACITY]; /* empty unless the level is from a file */
    FileInfo loaded, seen;    /* that file, when it was last read and last looked at */
    Nanoseconds since_poll;
    double look[LEVEL_LOOK_COUNT]; /* the ground, weather and hour that it states */
    bool is_puzzle;
    double own_look[LEVEL_LOOK_COUNT]; /* the player's, which comes back after a puzzle */
} LevelState;

typedef struct {
    bool is_watching; /* another world, with the player's set aside */
    Simulation aside;
    Settings settings_aside;
    LevelState level_aside;
    const Mode *mode_aside;
} ReplayState;

typedef struct {
    bool is_playing, returns_when_idle;
    Director director;
    Nanoseconds idle;
    bool knows_mouse;
    vec2s mouse; /* where it last was on purpose */
    Settings before_visitor;
} DemoState;

typedef struct {
    int countdown;        /* ticks until the round that the player asked for starts */
    const char *unranked; /* why a player's round is not entered in the scores; or NULL */
    Scores scores;
    int new_place;                 /* of the round just played, from 1; or 0 */
    char best_path[PATH_CAPACITY]; /* of the best round's replay; empty if none is kept */
    bool has_best;
} RoundState;

/* What the modes remember. Each part is written only by its own mode. */
typedef struct {
    ReplayState replay;
    DemoState demo;
    RoundState round;
    CampaignState campaign;
    LevelState level;
} ModeStates;

/* --- mode.c */

void modes_open(App *app);
/* Changes to whichever mode now applies. */
void mode_follow(App *app);
void mode_update(App *app, Nanoseconds elapsed);
/* Fills in app->offer. */
void mode_make_offer(App *app);
/* By the app's Permissions. */
bool mode_permits(const App *app, Action action);
bool mode_permits_setting(const App *app, Setting setting);

/* --- The ways into and out of each mode */

extern const Controls play_controls;
/* Parts of those, which a round and a level share. */
void play_aim(App *app, const Pick *pick);
void play_fire(App *app, const Pick *pick);
bool play_press_to_fire(App *app, Stroke *stroke, const Pick *pick);
void play_steer_camera(App *app, const PadState *pad, float seconds);
void play_steer_aim(App *app, const PadState *pad, float seconds);
Pick play_pad_pick(const App *app);
/* All that can be done with loose bodies, or none of it. */
void play_offer_bodies(Offer *offer, bool offered);

/* Changes to a built-in level or a file. If it cannot be read, it only says why. */
bool level_mode_load(App *app, const char *name, bool is_file);
/* The world has changed to this level: takes on its look, and watches any file. */
void level_mode_arrive(App *app, const LevelSource *source);
/* Each frame. It does nothing unless the level is from a file. */
void level_mode_reload_once_saved(App *app, Nanoseconds elapsed);
/* Adds the command that changes to the present level. */
bool level_mode_write(const App *app, Replay *replay, Error *error);

void campaign_mode_open(App *app);
/* `level` is counted from 0. */
void campaign_mode_start(App *app, int level);
/* For the player's own pond. Outside a puzzle it does nothing. */
void campaign_mode_leave(App *app);
/* Any of a level's actions that is on offer. It passes over all others. */
void campaign_mode_act(App *app, Action action);

void round_mode_open(App *app);
void round_mode_start(App *app);
void round_mode_stop(App *app);
/* For a player who has slowed the clock. Outside a round it does nothing. */
void round_mode_stop_ranking(App *app);

void demo_mode_open(App *app);
void demo_mode_start(App *app);
/* Whether somebody meant the event, unlike a nudged desk. */
bool demo_mode_is_deliberate(App *app, const InputEvent *event);
/* Somebody is there. After --demo, it starts again once they have been idle for long enough. */
void demo_mode_step_aside(App *app);
void demo_mode_count_idle(App *app, Nanoseconds elapsed);

/* For --screensaver and --wallpaper, these take the place of all input. */
void ambient_event(App *app, const InputEvent *event);
void ambient_update(App *app);
bool ambient_ends_on_input(const App *app);

/* Plays a replay in a world of its own, while the player's waits. */
void replay_mode_watch(App *app, const char *path);
/* False if none was being watched. */
bool replay_mode_stop_watching(App *app);

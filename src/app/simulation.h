/* The current world, with its camera, its clock and its script, moved on by time and by commands.
 * Every command takes one path, whether it is from a player, a script or the demo, which is why any
 * run can be saved as a replay. */
#pragma once

#include "app/script/replay.h"
#include "app/timestep.h"
#include "platform/loop.h"
#include "sim/camera.h"

#define NO_END_TICK UINT64_MAX

/* All that is set aside while another world is watched. All zeros is closed. */
typedef struct {
    World *world;
    Pond pond; /* POND_COUNT for any other level */
    Camera camera;
    Camera traced_camera; /* the same in a wide window, so that no trace depends on the window */
    Timestep timestep;
    float speed;
    bool follows_clock;    /* the time of day is `now` */
    int camera_steps_left; /* before the camera of a paused world comes to rest */
    uint64_t end_tick;
    /* The run may end part of the way through a tick. This is how much later than the last tick
     * does, in the world's time, less any of that which has passed. */
    Nanoseconds after_last_tick;
    int water_width, water_height; /* as last sent */

    Script script;
    uint64_t period;      /* the script and the rain start again after so many ticks; 0 for never */
    Replay *replay;       /* of the whole run, or NULL */
    Replay *short_replay; /* of the round or the attempt under way, or NULL */
    Output *trace;        /* or NULL */
    bool diverged;        /* from the replay that it plays */
    bool failed;          /* and so is over; simulation_finish says why */
    Error failure;
} Simulation;

/* Makes app->sim's world from the app's settings. Any script must be in it already. */
bool simulation_open(App *app, Error *error);
/* Negative is never. */
void simulation_end_after(Simulation *sim, double seconds);
/* Completes the replay. False if something could not be written, or a replay came out wrong. */
bool simulation_finish(Simulation *sim, Error *error);
void simulation_close(Simulation *sim);
void simulation_drop_short_replay(Simulation *sim);

/* For the player. Both act at once, on the tick to come, unless the mode has locked the world. */
void app_apply(App *app, AppCommand command);
void app_send(App *app, Command command);
/* For a script or the demo, which no lock holds back. */
void simulation_obey(App *app, const AppCommand *command);
/* Changes to the pond in the settings, unless it is there already. */
void simulation_go_to_pond(App *app);
/* Each frame: if the time of day is `now`, keeps it so. */
void simulation_follow_clock(App *app);
/* Gives the camera, and the picture scene's water, the window's shape. */
void simulation_fit_window(App *app);

/* Lets the viewer's time pass. While paused, only the camera moves. */
void simulation_advance(App *app, Nanoseconds time, bool paused);
/* One tick, whatever the time. */
void simulation_step(App *app);
/* The viewer's time until the next tick is taken, or all of that tick's if it is due now. */
Nanoseconds simulation_time_to_tick(const Simulation *sim);
/* Whether a script has commands still to give. */
bool simulation_is_scripted(const Simulation *sim);
bool simulation_is_over(const Simulation *sim);
/* For a short `time`. */
bool simulation_ends_within(const Simulation *sim, Nanoseconds time);

/* Between the last two steps, as far as time has come. */
View simulation_view(const App *app);

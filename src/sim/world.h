/* Everything that is simulated: commands go in, 60 steps a second are taken, events come out. */
#pragma once

#include "sim/attempt.h"
#include "sim/ballistics.h"
#include "sim/command.h"
#include "sim/flight.h"
#include "sim/foam.h"
#include "sim/life.h"
#include "sim/physics.h"
#include "sim/round.h"
#include "sim/scenery.h"

/* Replays name it. Raise it with any change that gives other hashes; a test says when. */
enum { SIMULATION_VERSION = 4 };

typedef enum { SCENE_RANGE, SCENE_PICTURE } Scene;

typedef struct {
    Scene scene;
    Weather weather;
    Ground ground;
    float hour;
    float rain_rate; /* drops a second; negative leaves it to the weather */
    RippleModel water_model;
    RippleEdge water_edge; /* the picture scene's */
    int water_grid;        /* cells along the longer side; 0 is the scene's own default */
    int water_rate;
    float water_damping;
    bool life; /* a level's creatures and lilies, and the things that it has afloat */
    bool koi;  /* over the picture */
} WorldSettings;

#define STANDARD_HOUR 14.5
#define STANDARD_WATER_DAMPING 0.01
enum { RAIN_BY_WEATHER = -1, STANDARD_WATER_RATE = 60 };
#define WORLD_DEFAULTS                                                                             \
    ((WorldSettings){.hour = STANDARD_HOUR,                                                        \
                     .rain_rate = RAIN_BY_WEATHER,                                                 \
                     .water_rate = STANDARD_WATER_RATE,                                            \
                     .water_damping = (float)STANDARD_WATER_DAMPING,                               \
                     .life = true})

/* Cells along the longer side of each scene's water, unless a setting says otherwise. */
enum { RANGE_GRID = 768, PICTURE_GRID = 512 };

enum { EVENT_CAPACITY = 256, RECENT_CAPACITY = 64 };

typedef struct {
    uint64_t tick;
    WorldSettings settings; /* those in force: a round overrides what would change a score */
    Cpu cpu;
    WeatherState weather;
    Terrain terrain; /* with the level */
    Scenery scenery;

    Ripple *ripples; /* the fine grid, in either scene */
    Ripple *swell;   /* the range's gravity waves, over the same square */
    PondShape pond_shape;
    Foam foam;
    Launcher launcher;
    Missile missiles[MISSILE_CAPACITY];
    int missile_count;
    Bodies bodies;
    Physics *physics;
    Effects effects;
    Life life;
    Habitat habitat;
    Round round;
    Attempt attempt;

    Event events[EVENT_CAPACITY]; /* of the last step and the commands before it */
    int event_count;
    /* The latest launches and impacts, oldest first, for their flashes, crowns and scorch marks. */
    Event recent[RECENT_CAPACITY];
    int recent_count;

    uint64_t seed;
    WorldSettings wanted; /* as last configured */
    int picture_width, picture_height;
    Rain rain;
    /* A puzzle's bodies as they first came to rest, so that a retry is instant. */
    Bodies opening_bodies;
    bool has_opening_bodies;
    uint32_t missiles_fired, rounds_started;
} World;

/* NULL if memory is short. */
World *world_create(const Level *level, const WorldSettings *settings, uint64_t seed,
                    const Cpu *cpu);
void world_destroy(World *world);

/* These act at once, on the step to come, and return false with nothing changed if memory is short.
 * Before the first step, a change of settings or level gives the very world that would have been
 * created with them, whose water has not been touched. */
bool world_set_level(World *world, const Level *level);
bool world_configure(World *world, const WorldSettings *settings);
bool world_apply(World *world, const Command *command);

/* Whether the level's puzzle is what is played, rather than a round or the picture. Then shots meet
 * loose bodies, waves drive and swamp them, and no setting changes that. */
bool world_has_puzzle(const World *world);

static inline Obstacles world_obstacles(const World *world) {
    return (Obstacles){&world->terrain, &world->bodies, world_has_puzzle(world)};
}

void world_step(World *world);
/* Only what can change a score or an attempt: no weather, ripples, foam, particles or creatures. */
void world_step_outcome(World *world);
/* The loose body in the player's hand, or NULL. */
const Body *world_held_body(const World *world);
uint32_t world_hash(const World *world);

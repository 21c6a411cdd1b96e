/* The launcher and its missiles, which fly closed-form parabolas. */
#pragma once

#include "sim/body.h"
#include "sim/terrain.h"
#include "sim/units.h"

#include <cglm/struct.h>
#include <stdint.h>

enum { MISSILE_CAPACITY = 32, RELOAD_TICKS = 30 };

#define MISSILE_LENGTH 0.8f
/* The tube swivels about a point this far above its foot. Flights start from there. */
#define LAUNCHER_PIVOT_HEIGHT 0.62f
/* The nearest and farthest that it can shoot, in metres over the ground. */
#define LAUNCHER_MIN_RANGE 1.5f
#define LAUNCHER_MAX_RANGE 24.0f

typedef struct {
    vec3s origin, velocity;
    vec3s push;  /* any acceleration besides gravity's: the wind's, or the water's on what sinks */
    float start; /* the seconds after the launch at which it is at its origin */
} Trajectory;

typedef struct {
    uint32_t id; /* counts up from 1 */
    int age;     /* ticks since launch */
    ShotKind kind;
    int is_bomblet;  /* a part of a cluster that has split. An int, since it is hashed as bytes */
    int skips;       /* that a stone has made */
    int fuse;        /* ticks until a depth charge that is in the water goes off; otherwise 0 */
    Trajectory path; /* a split, a skip or sinking starts a new one */
} Missile;

typedef struct {
    ShotKind kind;   /* of the next shot */
    vec3s aim;       /* where the next shot will come down */
    Trajectory shot; /* the path that it would start on with no wind */
    float shot_seconds;
    int reload;              /* ticks until it can fire again. Only a puzzle makes it wait */
    vec3s tube, tube_before; /* the tube's direction, trailing the shot's, now and a tick ago */
} Launcher;

static inline float missile_seconds(const Missile *missile) {
    return (float)missile->age * TICK_SECONDS;
}

/* Such a one is MISSILE_LENGTH long, and trails smoke. The others are small. */
static inline bool missile_has_motor(const Missile *missile) {
    return missile->kind == SHOT_ROCKET || (missile->kind == SHOT_CLUSTER && !missile->is_bomblet);
}

/* Of the missile's middle. */
vec3s trajectory_position(const Trajectory *path, float seconds);
vec3s trajectory_velocity(const Trajectory *path, float seconds);

vec3s missile_nose(const Trajectory *path, float seconds);
vec3s missile_tail(const Trajectory *path, float seconds);

/* The cosine and sine of the fixed angle at which it leaves the tube. */
vec2s shot_elevation(ShotKind kind);

/* Aimed at the level's focus, with the tube at rest. */
Launcher launcher_ready(const Terrain *terrain, const Bodies *bodies);
/* At whatever is uppermost at that place, or as near to it as the launcher's range allows. */
void launcher_aim(Launcher *launcher, const Terrain *terrain, const Bodies *bodies, float x,
                  float z);
/* Changes the kind of the next shot, and keeps the aim. */
void launcher_load(Launcher *launcher, const Terrain *terrain, const Bodies *bodies, ShotKind kind);
/* A tick of swivelling and reloading. */
void launcher_step(Launcher *launcher);
/* The tube jumps to the aim, so that firing never waits. */
Missile launcher_fire(Launcher *launcher, uint32_t id);
/* Until the tail is out of the muzzle. */
float trajectory_seconds_in_tube(const Trajectory *path);

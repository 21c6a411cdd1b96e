/* The launcher and its missiles, which fly closed-form parabolas. */
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

enum { MISSILE_CAPACITY = 32 };

#define MISSILE_LENGTH 0.8f
/* The tube swivels about a point this far above LAUNCHER_SITE. Flights start from there. */
#define LAUNCHER_PIVOT_HEIGHT 0.62f

typedef struct {
    vec3s origin, velocity;
} Trajectory;

typedef struct {
    uint32_t id; /* counts up from 1 */
    int age;     /* ticks since launch */
    Trajectory path;
} Missile;

typedef struct {
    vec3s aim;       /* where the next shot will come down */
    Trajectory shot; /* the path that it will take */
    float shot_seconds;
    vec3s tube, tube_before; /* the tube's direction, trailing the shot's, now and a tick ago */
} Launcher;

/* Of the missile's middle. */
vec3s trajectory_position(const Trajectory *path, float seconds);
vec3s trajectory_velocity(const Trajectory *path, float seconds);

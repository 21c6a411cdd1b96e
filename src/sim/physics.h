/* Moves the loose bodies. ODE solves their contacts and joints, and the water library gives their
 * buoyancy and takes their wakes. The Bodies hold the state, and ODE is loaded from them each tick.
 */
#pragma once

#include "sim/body.h"
#include "sim/terrain.h"

typedef struct Physics Physics;

/* NULL if memory is short. ODE's worlds share a random generator and a scheduler, so all of them
 * must be made and stepped on one thread. */
Physics *physics_create(void);
void physics_destroy(Physics *physics);
/* Forgets earlier bodies, whose order in ODE's lists would otherwise change later results. */
void physics_clear(Physics *physics);

/* A body hit something hard at this speed, or a joint of it broke. */
typedef void (*PhysicsKnock)(void *listener, const Body *body, vec3s place, float speed);

/* Presses every hull into the swell, crates too, and finds the water's load on each. */
void physics_float(Physics *physics, Bodies *bodies, Ripple *swell);
/* A tick, under the loads that physics_float found. */
void physics_step(Physics *physics, Bodies *bodies, const Terrain *terrain, PhysicsKnock knock,
                  void *listener);
/* Joins the newest body to each loose one that it touches, or very nearly. */
void physics_join_newest(Physics *physics, Bodies *bodies, float strength);
/* Lets every body sink or fall to its rest on a calm swell, and puts it to sleep there. No time
 * passes for the water. */
void physics_bring_to_rest(Physics *physics, Bodies *bodies, const Terrain *terrain, Ripple *swell);

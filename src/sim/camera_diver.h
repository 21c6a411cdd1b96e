/* The underwater camera. It swims beside a koi and a little below it, or with no koi drifts through
 * the deepest water. It steps with the viewer's time, and the fish take no notice of it. */
#pragma once

#include "sim/world.h"

enum { NO_KOI = -1 };

typedef struct {
    int koi; /* the one that it follows, or NO_KOI */
    vec3s eye, velocity;
    vec3s subject; /* which trails the koi, so that a flick of its tail does not shake the view */
    float course;  /* with no koi: radians right of -Z */
    float phase;   /* of its slow round of drawing near and looking up */
    int steps_lost;

    vec2s glance; /* the player's, in radians right and up. It fades */
    float range;  /* the player's, as a factor */
} Diver;

Diver diver_start(const World *world);
void diver_step(Diver *diver, const World *world);
CameraPose diver_pose(const Diver *diver);

void diver_turn(Diver *diver, float right, float up);
void diver_zoom(Diver *diver, float notches);

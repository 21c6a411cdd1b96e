/* The broken boards and splinters that a hit throws. They tumble, bounce, splash and float, but
 * unlike loose bodies they push nothing, so a scored round can have them too. */
#pragma once

#include "sim/body.h"
#include "sim/terrain.h"

typedef struct {
    BodyPose pose, pose_before; /* `front` is along the grain. Afloat, y is from the surface */
    vec3s velocity, spin;
    vec3s half; /* its width, thickness and length */
    float seed; /* 0 to 1 */
    int age, ticks_left;
    int is_afloat;
} Fragment;

enum { DEBRIS_CAPACITY = 192 };

typedef struct {
    Fragment fragments[DEBRIS_CAPACITY];
    int count;
} Debris;

/* Ranges to draw from. Lengths are whole, in metres. */
typedef struct {
    int count;
    Span length, width, thickness;
    Span outward, upward; /* speeds */
    float spin;           /* the fastest, in radians a second */
    Span seconds;
} FragmentEmitter;

/* They fly off evenly all round. */
void debris_throw(Debris *debris, const FragmentEmitter *emitter, vec3s place, Random *random);

typedef void (*FragmentSplashed)(void *listener, const Fragment *fragment);
void debris_step(Debris *debris, const Terrain *terrain, FragmentSplashed splashed, void *listener);

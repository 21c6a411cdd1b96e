/* A target: a cube of five 16×16 faces, standing square on the ground, that hits crumple. */
#pragma once

#include "base/random.h"

#include <cglm/struct.h>
#include <stdint.h>

enum { TARGET_FACES = 5, TARGET_TOP = 4, TARGET_SQUARES = 16, TARGET_POINTS = TARGET_SQUARES + 1 };

enum { TARGET_HIT_LIMIT = 4 };

/* A face is level planks inside a frame. */
enum { TARGET_FRAME_SQUARES = 2, TARGET_PLANK_SQUARES = 3 };

#define TARGET_SIZE 1.2f

/* How far a hit has thrown a target from its place. It is only for show: shots and bodies meet the
 * target as if it stood still. */
typedef struct {
    float lift, lift_speed;
    float lean, lean_speed; /* the sine of its tilt, about one or the other edge of its base */
    float squash, squash_speed;
    float twist;
} Hop;

typedef struct {
    vec3s foot;
    /* How far each vertex stands out along its face's normal, in metres: [face][row][column].
     * It moves over a few ticks, both when hit and when mending. */
    float bulge[TARGET_FACES][TARGET_POINTS][TARGET_POINTS];
    float damage; /* 0 (whole) to 1 (at the limit), moving with the bulge */

    float goal[TARGET_FACES][TARGET_POINTS][TARGET_POINTS]; /* where the bulge is going */
    float goal_damage;
    int hits; /* since it last mended, up to the limit */
    int ticks_to_goal, ticks_to_mending;
    bool is_burst;  /* into boards, so that nothing stands here until it mends */
    float standing; /* the share of its size: 1, but for when it is burst or growing back */
    Hop hop, hop_before;
    Random random;
} Target;

void target_init(Target *target, vec3s foot, uint64_t seed);
void target_hit(Target *target);
/* It also does this by itself, some seconds after the hit that reaches the limit. */
void target_mend(Target *target);
void target_step(Target *target);

/* Moves a point of the target at rest to where it has hopped, `alpha` of the way through the
 * last tick. At rest it is the identity. */
mat4s target_transform(const Target *target, float alpha);
vec3s target_centre(const Target *target);
/* As seen from outside. A face's columns run to the right, and its rows run up. */
void target_face_axes(int face, vec3s *right, vec3s *up);

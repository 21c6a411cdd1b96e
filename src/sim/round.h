/* A scored round: crates float on the pond, and the player has a minute and some missiles. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

enum { CRATE_CAPACITY = 8 };

typedef struct {
    vec3s centre;
    vec3s up, front; /* unit axes, at right angles */
} CratePose;

typedef struct {
    bool afloat; /* false for an empty slot */
    float size;  /* the cube's side */
    CratePose pose, pose_before;
    vec3s velocity;
} Crate;

typedef enum { ROUND_NONE, ROUND_PLAYING, ROUND_OVER } RoundPhase;

typedef struct {
    RoundPhase phase;
    int ticks_left, missiles_left;
    int score, shots, hits, streak, best_streak;
    int accuracy_bonus; /* part of the score once the round is over */
    Crate crates[CRATE_CAPACITY];
} Round;

/* What makes a level a puzzle: its goals, its shots and its stored solution. It is part of a Level.
 * attempt.h plays by it. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

typedef enum {
    SHOT_ROCKET,
    SHOT_CLUSTER,      /* splits at the top of its arc */
    SHOT_DEPTH_CHARGE, /* makes a wave, and no damage */
    SHOT_STONE,        /* thrown low, so that it skips */
    SHOT_KIND_COUNT,
} ShotKind;
extern const char *const shot_kind_names[SHOT_KIND_COUNT + 1];

/* What must become of a loose body. */
typedef enum {
    GOAL_NONE,
    GOAL_TOPPLE,  /* into the water */
    GOAL_HERD,    /* into a pen */
    GOAL_GATE,    /* through the gate */
    GOAL_SINK,    /* swamped, capsized or sunk */
    GOAL_PROTECT, /* left standing */
    GOAL_KIND_COUNT,
} GoalKind;
extern const char *const goal_kind_names[GOAL_KIND_COUNT + 1];

enum { PEN_CAPACITY = 4, GATE_CAPACITY = 4, SHOT_LIMIT = 16 };

/* A ring of floats on the water, with the way in on one side. That is open for this many radians
 * each side of its middle. */
#define PEN_MOUTH_ANGLE (GLM_PIf / 3)
#define PEN_MOUTH_COSINE 0.5f
typedef struct {
    vec2s place;
    float radius;
    vec2s mouth; /* the unit vector from its middle to the way in */
} Pen;

typedef struct {
    vec2s ends[2];
} BuoyGate;

typedef struct {
    int tick; /* since the attempt began */
    ShotKind kind;
    vec2s aim;
} SolutionShot;

typedef struct {
    bool has_goals; /* without any, the level is for free play */
    char hint[128];
    int par, shots[SHOT_KIND_COUNT];
    int goals[GOAL_KIND_COUNT]; /* how many bodies must meet each */
    Pen pens[PEN_CAPACITY];
    BuoyGate gates[GATE_CAPACITY];
    int pen_count, gate_count;
    SolutionShot solution[SHOT_LIMIT];
    int solution_count;
} Puzzle;

/* Of all kinds together. */
int puzzle_shots(const Puzzle *puzzle);
/* For a win with so many shots: 1 to 3. */
int puzzle_stars(const Puzzle *puzzle, int shots);

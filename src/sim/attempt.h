/* One try at a level's puzzle: the shots that are left, the goals that are met, and the result. */
#pragma once

#include "sim/puzzle.h"

typedef enum { ATTEMPT_NONE, ATTEMPT_PLAYING, ATTEMPT_WON, ATTEMPT_LOST } AttemptState;

typedef struct {
    AttemptState state;
    int ticks; /* since it began */
    int shots, shots_left[SHOT_KIND_COUNT];
    int goals[GOAL_KIND_COUNT], goals_met[GOAL_KIND_COUNT]; /* in bodies */
    GoalKind failed; /* the goal that was lost for good; GOAL_NONE if the shots ran out */
    int stars;       /* 1 to 3, once it is won */
} Attempt;

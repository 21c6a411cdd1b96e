/* One try at a level's puzzle: the shots that are left, the goals that are met, and the result. */
#pragma once

#include "sim/body.h"
#include "sim/event.h"
#include "sim/terrain.h"

typedef enum { ATTEMPT_NONE, ATTEMPT_PLAYING, ATTEMPT_WON, ATTEMPT_LOST } AttemptState;
extern const char *const attempt_state_names[ATTEMPT_LOST + 1];

/* What is known of one of the level's bodies. It outlasts the body. */
typedef struct {
    uint32_t id;
    GoalKind goal;
    int decided_at; /* the attempt's tick when it met its goal or lost it; 0 until then */
    int streak;     /* ticks for which it has been in the water, or sunk */
    int was_afloat; /* at the start */
    vec3s start;
    vec2s checkpoint; /* where it was up to a second ago */
} BodyRecord;

typedef struct {
    AttemptState state;
    int ticks; /* since it began */
    int shots, shots_left[SHOT_KIND_COUNT];
    /* In bodies. Those that are protected count as met until they are lost. */
    int goals[GOAL_KIND_COUNT], goals_met[GOAL_KIND_COUNT];
    GoalKind failed; /* the goal that was lost for good; GOAL_NONE if the shots ran out */
    int stars;       /* 1 to 3, once it is won */
    /* These two are ints, since an attempt is hashed as bytes. */
    int goals_hold;       /* all are met, but what is protected has yet to outlast the turmoil */
    int is_demonstration; /* the stored solution is being played, and no other shot is taken */

    /* The last ticks at which a shot or a fuse was live, and anything moved that could matter. */
    int last_shot, last_motion;
    int body_count;
    BodyRecord bodies[LEVEL_BODY_CAPACITY];
} Attempt;

typedef struct {
    int met, needed;
} GoalTally;

/* The loose bodies must be the level's own, as they start. With no goals there is no attempt. */
void attempt_begin(Attempt *attempt, const Puzzle *puzzle, const Bodies *bodies);
/* Whether the player has a shot to take. If not, there is only the outcome to wait for. */
bool attempt_can_fire(const Attempt *attempt);
/* `wanted` if any is left, and otherwise the next kind that is. With none at all, `wanted`. */
ShotKind attempt_next_kind(const Attempt *attempt, ShotKind wanted);
/* False if there is none to take. Always true with no attempt. */
bool attempt_take_shot(Attempt *attempt, ShotKind kind);
/* Of all goals but protecting. Bodies beyond those that a goal needs do not count. */
GoalTally attempt_tally(const Attempt *attempt);
/* Judges a tick, once the bodies have moved. */
void attempt_step(Attempt *attempt, const Terrain *terrain, Bodies *bodies, const Ripple *swell,
                  int missile_count, EventListener report, void *listener);

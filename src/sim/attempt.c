#include "sim/attempt.h"

#include "base/integers.h"
#include "sim/pen.h"
#include "sim/units.h"

#include <string.h>

const char *const attempt_state_names[ATTEMPT_LOST + 1] = {"none", "playing", "won", "lost"};

enum {
    /* A wave that washes over something, or rolls it, does not count: it must last this long. */
    TOPPLE_TICKS = TICKS_PER_SECOND / 4,
    SINK_TICKS = TICKS_PER_SECOND / 2,
    /* Nothing more will come of bodies that have been slow for this long. */
    CALM_TICKS = 5 * TICKS_PER_SECOND / 4,
    TICKS_BETWEEN_WAVE_CHECKS = TICKS_PER_SECOND / 4,
    /* However things stand, the wait after the last shot has landed ends here. */
    LONGEST_SETTLING = 6 * TICKS_PER_SECOND,
    LONGEST_HOPE = 20 * TICKS_PER_SECOND,
};

/* In m/s: of a body that may yet fall or knock another, and of one that is getting somewhere. */
#define TUMBLING_SPEED 0.12f
#define CHARGING_SPEED 0.6f
#define DRIFTING_SPEED 0.05f
/* In metres: waves that are nowhere this high can drive nothing, and swamp or upset nothing. */
#define DRIVING_WAVE 0.015f
#define UPSETTING_WAVE 0.04f
/* Cosines of the tilt from upright. */
#define TIPPED 0.7f
#define CAPSIZED 0.1f
/* A body that is higher than this, in metres, passes over a gate. */
#define GATE_HEIGHT 0.6f
#define FARTHEST_SAFE_FALL 0.3f

/* --- Shots */

static int shots_left(const Attempt *attempt) {
    int left = 0;
    for (int kind = 0; kind < SHOT_KIND_COUNT; kind++) left += attempt->shots_left[kind];
    return left;
}

static bool is_open(const Attempt *attempt) {
    return attempt->state == ATTEMPT_PLAYING && !attempt->goals_hold && shots_left(attempt) > 0;
}

bool attempt_can_fire(const Attempt *attempt) {
    return attempt->state == ATTEMPT_NONE || (is_open(attempt) && !attempt->is_demonstration);
}

ShotKind attempt_next_kind(const Attempt *attempt, ShotKind wanted) {
    for (int i = 0; i < SHOT_KIND_COUNT; i++) {
        ShotKind kind = (ShotKind)(((int)wanted + i) % SHOT_KIND_COUNT);
        if (attempt->shots_left[kind] > 0) return kind;
    }
    return wanted;
}

bool attempt_take_shot(Attempt *attempt, ShotKind kind) {
    if (attempt->state == ATTEMPT_NONE) return true;
    if (!is_open(attempt) || attempt->shots_left[kind] == 0) return false;
    attempt->shots_left[kind]--;
    attempt->shots++;
    attempt->last_shot = attempt->ticks;
    return true;
}

/* --- What has become of one body */

/* Of the box round its hull. */
static float lowest_point(const Body *body) {
    const Shape *shape = shape_of(body->kind);
    vec3s up = pose_to_own(&body->pose, GLMS_YUP);
    float reach =
        body->kind == BODY_BALL ? shape->half.y : glms_vec3_dot(glms_vec3_abs(up), shape->half);
    return body->pose.centre.y + body->size * (glms_vec3_dot(up, shape->middle) - reach);
}

static bool is_in_water(const Body *body, const Terrain *terrain) {
    return body->wetness > 0 && lowest_point(body) < 0 &&
           terrain_distance_inland(terrain, body->pose.centre.x, body->pose.centre.z) < 0;
}

static bool is_sunk(const Body *body) {
    bool has_capsized = body->kind == BODY_BOAT && body->wetness > 0 && body->pose.up.y < CAPSIZED;
    bool is_under = body->density > 1 && body->wetness > 0.95f;
    return body->flooding >= 1 || has_capsized || is_under;
}

static bool has_fallen(const Body *body, const BodyRecord *record) {
    if (record->was_afloat) return is_sunk(body);
    return (body->kind != BODY_BALL && body->pose.up.y < TIPPED) ||
           body->pose.centre.y < record->start.y - FARTHEST_SAFE_FALL;
}

static bool passes_gate(const Body *body, const Puzzle *puzzle) {
    vec2s from = on_ground(body->pose_before.centre), to = on_ground(body->pose.centre);
    for (const BuoyGate *gate = puzzle->gates; gate < puzzle->gates + puzzle->gate_count; gate++)
        if (lowest_point(body) < GATE_HEIGHT && edges_cross(from, to, gate->ends[0], gate->ends[1]))
            return true;
    return false;
}

static bool lasts(BodyRecord *record, bool holds, int ticks) {
    record->streak = holds ? record->streak + 1 : 0;
    return record->streak >= ticks;
}

/* Whether it has just met its goal; or if it is protected, just been lost. */
static bool is_decided(BodyRecord *record, const Body *body, const Terrain *terrain) {
    const Puzzle *puzzle = &terrain->level.puzzle;
    switch (record->goal) {
    case GOAL_TOPPLE: return lasts(record, is_in_water(body, terrain), TOPPLE_TICKS);
    case GOAL_HERD: return body->wetness > 0 && pens_enclose(puzzle, body);
    case GOAL_GATE: return passes_gate(body, puzzle);
    case GOAL_SINK: return lasts(record, is_sunk(body), SINK_TICKS);
    default:
        return lasts(
            record, has_fallen(body, record) || (!record->was_afloat && is_in_water(body, terrain)),
            SINK_TICKS);
    }
}

/* --- The whole attempt */

void attempt_begin(Attempt *attempt, const Puzzle *puzzle, const Bodies *bodies) {
    *attempt = (Attempt){0};
    if (!puzzle->has_goals) return;
    attempt->state = ATTEMPT_PLAYING;
    memcpy(attempt->shots_left, puzzle->shots, sizeof puzzle->shots);
    memcpy(attempt->goals, puzzle->goals, sizeof puzzle->goals);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (!body_is_loose(body)) continue;
        attempt->bodies[attempt->body_count++] =
            (BodyRecord){body->id, body->goal, .was_afloat = body->wetness > 0,
                         .start = body->pose.centre, .checkpoint = on_ground(body->pose.centre)};
        attempt->goals_met[GOAL_PROTECT] += body->goal == GOAL_PROTECT;
    }
}

GoalTally attempt_tally(const Attempt *attempt) {
    GoalTally tally = {0};
    for (int goal = 0; goal < GOAL_PROTECT; goal++) {
        tally.met += int_min(attempt->goals_met[goal], attempt->goals[goal]);
        tally.needed += attempt->goals[goal];
    }
    return tally;
}

static void judge_body(Attempt *attempt, BodyRecord *record, const Terrain *terrain, Body *body,
                       EventListener report, void *listener) {
    GoalKind goal = record->goal;
    if (body && !is_decided(record, body, terrain)) return;
    record->decided_at = attempt->ticks;
    if (body) body->goal_met_at = body->age;
    if (goal == GOAL_PROTECT) attempt->goals_met[goal]--;
    /* What has been blown to pieces is as good as toppled or sunk, but will go nowhere. */
    if (goal == GOAL_PROTECT || (!body && (goal == GOAL_HERD || goal == GOAL_GATE))) return;
    attempt->goals_met[goal]++;
    vec3s place = body ? body->pose.centre : at_height(record->checkpoint, 0);
    GoalTally tally = attempt_tally(attempt);
    report(listener, (Event){EVENT_GOAL, .body = record->id, .position = place,
                             .amount = (float)tally.met / (float)tally.needed});
}

static GoalKind goal_out_of_reach(const Attempt *attempt) {
    int possible[GOAL_KIND_COUNT];
    memcpy(possible, attempt->goals_met, sizeof possible);
    for (const BodyRecord *one = attempt->bodies; one < attempt->bodies + attempt->body_count;
         one++)
        possible[one->goal] += one->goal != GOAL_PROTECT && !one->decided_at;
    for (GoalKind goal = GOAL_PROTECT; goal > GOAL_NONE; goal--)
        if (possible[goal] < attempt->goals[goal]) return goal;
    return GOAL_NONE;
}

static bool all_goals_hold(const Attempt *attempt) {
    for (int goal = 0; goal < GOAL_KIND_COUNT; goal++)
        if (attempt->goals_met[goal] < attempt->goals[goal]) return false;
    return true;
}

/* --- Waiting for things to settle */

/* Whether the result now hangs on it. */
static bool is_at_stake(const Attempt *attempt, const BodyRecord *record) {
    return record->goal != GOAL_NONE && !record->decided_at &&
           (record->goal == GOAL_PROTECT) == attempt->goals_hold;
}

static bool tumbles(const Body *body) {
    if (body->wetness == 0) return glms_vec3_norm(body->velocity) > TUMBLING_SPEED;
    return !body->has_sail && glms_vec2_norm(on_ground(body->velocity)) > CHARGING_SPEED;
}

static void watch_bodies(Attempt *attempt, const Bodies *bodies) {
    for (BodyRecord *one = attempt->bodies; one < attempt->bodies + attempt->body_count; one++) {
        const Body *body = bodies_find(bodies, one->id);
        if (!body) continue;
        if (body->fuse > 0) attempt->last_shot = attempt->ticks;
        if (tumbles(body) || (is_at_stake(attempt, one) && one->streak > 0))
            attempt->last_motion = attempt->ticks;
        if (attempt->ticks % TICKS_PER_SECOND != 0) continue;
        vec2s place = on_ground(body->pose.centre);
        if (is_at_stake(attempt, one) && !body->route &&
            glms_vec2_distance(place, one->checkpoint) > DRIFTING_SPEED)
            attempt->last_motion = attempt->ticks;
        one->checkpoint = place;
    }
}

static bool waves_may_matter(const Attempt *attempt, const Ripple *swell) {
    float least = UPSETTING_WAVE;
    for (const BodyRecord *one = attempt->bodies; one < attempt->bodies + attempt->body_count;
         one++)
        if (is_at_stake(attempt, one) && (one->goal == GOAL_HERD || one->goal == GOAL_GATE))
            least = DRIVING_WAVE;
    RippleGrid grid = ripple_grid(swell);
    for (ptrdiff_t row = 0; row < grid.length; row++)
        for (int column = 0; column < grid.width; column++)
            if (grid.now[row * grid.stride + column] > least) return true;
    return false;
}

static bool has_settled(Attempt *attempt, const Ripple *swell, int longest) {
    if (attempt->ticks % TICKS_BETWEEN_WAVE_CHECKS == 0 && waves_may_matter(attempt, swell))
        attempt->last_motion = attempt->ticks;
    return attempt->ticks - attempt->last_shot >= longest ||
           attempt->ticks - int_max(attempt->last_shot, attempt->last_motion) >= CALM_TICKS;
}

/* --- A tick */

static AttemptState verdict(Attempt *attempt, const Ripple *swell) {
    attempt->failed = goal_out_of_reach(attempt);
    if (attempt->failed != GOAL_NONE) return ATTEMPT_LOST;
    if (!attempt->goals_hold && all_goals_hold(attempt)) {
        attempt->goals_hold = true;
        attempt->last_shot = attempt->ticks; /* which starts the wait */
    }
    if (attempt->goals_hold &&
        (attempt->goals[GOAL_PROTECT] == 0 || has_settled(attempt, swell, LONGEST_SETTLING)))
        return ATTEMPT_WON;
    if (!attempt->goals_hold && shots_left(attempt) == 0 &&
        has_settled(attempt, swell, LONGEST_HOPE))
        return ATTEMPT_LOST;
    return ATTEMPT_PLAYING;
}

void attempt_step(Attempt *attempt, const Terrain *terrain, Bodies *bodies, const Ripple *swell,
                  int missile_count, EventListener report, void *listener) {
    if (attempt->state != ATTEMPT_PLAYING) return;
    attempt->ticks++;
    for (BodyRecord *one = attempt->bodies; one < attempt->bodies + attempt->body_count; one++)
        if (one->goal != GOAL_NONE && !one->decided_at)
            judge_body(attempt, one, terrain, bodies_find(bodies, one->id), report, listener);

    if (missile_count > 0) attempt->last_shot = attempt->ticks;
    watch_bodies(attempt, bodies);
    attempt->state = verdict(attempt, swell);
    if (attempt->state == ATTEMPT_PLAYING) return;
    bool is_won = attempt->state == ATTEMPT_WON;
    attempt->goals_hold = false;
    attempt->stars = is_won ? puzzle_stars(&terrain->level.puzzle, attempt->shots) : 0;
    report(listener, (Event){is_won ? EVENT_LEVEL_WON : EVENT_LEVEL_LOST,
                             .position = terrain->level.launcher, .amount = (float)attempt->stars});
}

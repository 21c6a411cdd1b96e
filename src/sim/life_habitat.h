/* The water as its creatures know it: where there is room to swim, and what they may disturb. */
#pragma once

#include "sim/body.h"
#include "sim/direction.h"
#include "sim/event.h"
#include "sim/pond.h"
#include "sim/units.h"

/* Over the picture, the water's longer side is this many metres. */
#define PICTURE_POND_SIZE 3.1f
#define PICTURE_POND_DEPTH 0.7f

/* Koi need deeper water than what floats does. */
typedef enum { ROOM_AFLOAT, ROOM_SUBMERGED, ROOM_COUNT } Room;
enum { CLEARANCE_CELLS = 128 };

typedef struct {
    /* Signed distance fields: metres from the nearest bank, stone or shallow. */
    float clearance[ROOM_COUNT][CLEARANCE_CELLS][CLEARANCE_CELLS];
    const Terrain *terrain; /* NULL over the picture */

    /* The world keeps the rest up to date. */
    vec2s size; /* of the ripples' grid, in metres */
    Ripple *ripples, *swell;
    const Bodies *bodies;
    bool is_night;
    /* While a score is at stake, creatures stir only the fine ripples, which move nothing. */
    bool changes_no_outcome;
    EventListener report;
    void *listener;
} Habitat;

void habitat_build(Habitat *habitat, const Terrain *terrain);

/* Open water on the side that is nearest the viewer, where creatures are best seen. */
vec2s habitat_foreground(const Habitat *habitat);
float habitat_depth(const Habitat *habitat, vec2s place);
/* Negative where there is no room. */
float habitat_clearance(const Habitat *habitat, Room room, vec2s place);
/* The place, moved if need be until it has that much clearance. */
vec2s habitat_confine(const Habitat *habitat, Room room, vec2s place, float margin);
/* A place with that much clearance and within `reach` of `near`. False if a few tries find none. */
bool habitat_find_room(const Habitat *habitat, Room room, Random *random, vec2s near, float reach,
                       float margin, vec2s *place);
/* Likewise, but one that can be swum to in a straight line; or else a little way out. One that
 * wanders freely often comes back to the foreground. */
#define WANDER_REACH 4.0f
vec2s habitat_pick_goal(const Habitat *habitat, Room room, Random *random, vec2s from, float reach);

/* Steering, as a vector to add to the way that a creature wants to go. */
vec2s habitat_avoid_banks(const Habitat *habitat, Room room, vec2s place, vec2s heading,
                          float look_ahead);
/* Half the width of a body that reaches to about that height, or 0. */
float habitat_body_radius(const Body *body, float height);

/* A ring in the fine ripples. `force` is 1 for a crate under way. */
void habitat_stir(const Habitat *habitat, vec2s place, float force);
void habitat_report(const Habitat *habitat, EventType type, vec2s place, float amount);

/* --- Sums that all creatures share. Phases are in turns, from 0 to 1. */

static inline float phase_after_tick(float phase, float hertz) {
    phase += hertz * TICK_SECONDS;
    return phase - floorf(phase);
}

/* Two parabolas that pass for a sine, and are the same on every platform. */
static inline float oscillation(float phase) {
    float x = 1 - 2 * (phase - floorf(phase));
    return 4 * x * (1 - fabsf(x));
}

/* A tick of exponential easing, at `rate` a second. */
static inline float eased(float value, float wanted, float rate) {
    return value + (wanted - value) * rate * TICK_SECONDS;
}

/* The sine of the turn to the left from a heading to a way, or all of 1 if that lies behind. */
static inline float turn_towards(vec2s heading, vec2s way) {
    way = vec2_direction(way);
    float side = glms_vec2_dot(left_of(heading), way);
    return glms_vec2_dot(heading, way) >= 0 ? side : side < 0 ? -1.0f : 1.0f;
}

/* By a small angle, to the left. */
static inline vec2s turned(vec2s heading, float radians) {
    return vec2_direction(glms_vec2_muladds(left_of(heading), radians, heading));
}

/* Away from a neighbour: of length 1 on top of it, and 0 from `reach` out. */
static inline vec2s repulsion(vec2s place, vec2s neighbour, float reach) {
    vec2s away = glms_vec2_sub(place, neighbour);
    float squared = glms_vec2_norm2(away);
    if (squared >= reach * reach || squared == 0) return glms_vec2_zero();
    return glms_vec2_scale(away, 1 / sqrtf(squared) - 1 / reach);
}

static inline int random_ticks(Random *random, float least_seconds, float most_seconds) {
    return (int)(random_between(random, least_seconds, most_seconds) * TICKS_PER_SECOND);
}

static inline vec2s random_heading(Random *random) {
    float phase = random_between(random, 0, 1);
    return vec2_direction((vec2s){{oscillation(phase), oscillation(phase + 0.25f)}});
}

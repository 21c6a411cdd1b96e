#include "sim/afloat.h"

#include "sim/direction.h"
#include "sim/structure.h"
#include "sim/units.h"

/* Waves are felt this far to each side of a body, so much shorter ones count for little. */
#define FEELER 0.12f
/* Their Stokes drift is averaged over about this long, which is half a wave's period. */
#define FLUX_SECONDS 0.35f
/* Any less of it, in m/s, drives nothing, so that things stop once a ring has passed. The rest is
 * multiplied to play with, and tends to a limit. */
#define WEAKEST_FLUX 0.0012f
#define FLUX_GAIN 100.0f
#define FASTEST_DRIVE 1.0f
/* What is under sail or moored gives way to the waves by this share, and lumber by the second. */
#define HELD_SHARE 0.25f
#define LUMBER_SHARE 0.5f
#define MOORING_RATE 0.8f /* in 1/s */

/* A boat steers for a place on its route that is this many metres ahead of it, and waits for it
 * beyond twice that. */
#define LOOK_AHEAD 0.45f
/* Each m/s² of wind from astern adds this share to a boat's speed. With no route, it runs before
 * the wind at the second, in m/s. */
#define SAIL_GAIN 0.25f
#define RUNNING_SPEED 0.2f
/* How fast a boat or a duck comes round to the way that it is going, in 1/s at 1 m/s. */
#define TURNING_RATE 6.0f
#define TURNING_GRIP 0.15f

/* Waves higher than this share of a boat's size come aboard. Those twice as high fill the second
 * share of its hold in a second, and its crew bail out the third. */
#define FREEBOARD 0.05f
#define FLOODING_RATE 2.5f
#define BAILING_RATE 0.12f
#define CAPSIZED_FLOODING_RATE 1.5f
/* Of a depth charge's waves, in radians a second. */
#define WAVE_FREQUENCY 5.5f

/* --- Waves */

static RippleSample feel_waves(const Body *body, const Ripple *swell) {
    vec3s at = body->pose.centre;
    RippleSample east = ripple_sample(swell, at.x + FEELER, at.z);
    RippleSample west = ripple_sample(swell, at.x - FEELER, at.z);
    RippleSample south = ripple_sample(swell, at.x, at.z + FEELER);
    RippleSample north = ripple_sample(swell, at.x, at.z - FEELER);
    return (RippleSample){.height = (east.height + west.height + south.height + north.height) / 4,
                          .slope_x = (east.height - west.height) / (2 * FEELER),
                          .slope_z = (south.height - north.height) / (2 * FEELER),
                          .rise = (east.rise + west.rise + south.rise + north.rise) / 4};
}

/* It points the way that the waves' energy travels, and standing waves have none. */
static vec2s wave_current(Body *body, const Ripple *swell) {
    RippleSample waves = feel_waves(body, swell);
    vec2s flux = glms_vec2_scale((vec2s){{waves.slope_x, waves.slope_z}}, -2 * waves.rise);
    body->wave_flux = glms_vec2_lerp(body->wave_flux, flux, TICK_SECONDS / FLUX_SECONDS);
    float strength = glms_vec2_norm(body->wave_flux);
    /* Or it would dwindle into subnormal numbers. */
    if (strength < 1e-9f) body->wave_flux = glms_vec2_zero();
    float speed = FLUX_GAIN * fmaxf(strength - WEAKEST_FLUX, 0);
    return glms_vec2_scale(vec2_direction(body->wave_flux), speed / (1 + speed / FASTEST_DRIVE));
}

bool afloat_flood(Body *body, const Ripple *swell) {
    if (body->wetness == 0) return false;
    /* Its height and its rise are a quarter of a wave apart, so together they give the crests'. */
    RippleSample waves = feel_waves(body, swell);
    float amplitude = glms_vec2_norm((vec2s){{waves.height, waves.rise / WAVE_FREQUENCY}});
    float excess = amplitude / (FREEBOARD * body->size) - 1;
    float rate = excess > 0 ? FLOODING_RATE * excess : -BAILING_RATE;
    if (body->pose.up.y < 0) rate = fmaxf(rate, CAPSIZED_FLOODING_RATE);
    float flooding = fmaxf(body->flooding + rate * TICK_SECONDS, 0);
    if (flooding >= 1) return true;
    body->flooding = flooding;
    return false;
}

/* --- Sailing */

static vec2s route_leg(const Route *route, int number) {
    int next = number + 1 < route->count ? number + 1 : 0;
    return glms_vec2_sub(route->points[next], route->points[number]);
}

/* `along` is wrapped round to be within one lap. */
static vec2s route_place(const Route *route, float *along, vec2s *heading) {
    float left = *along;
    for (int i = 0;; i++) {
        if (i == route->count) {
            i = 0;
            *along = left;
        }
        float length = glms_vec2_norm(route_leg(route, i));
        *heading = vec2_direction(route_leg(route, i));
        if (left <= length) return glms_vec2_muladds(*heading, left, route->points[i]);
        left -= length;
    }
}

/* Of two legs that are as near as each other, the earlier is taken. */
static float route_nearest(const Route *route, vec2s place) {
    float nearest = INFINITY, best = 0, along = 0;
    for (int i = 0; i < route->count; i++) {
        vec2s heading = vec2_direction(route_leg(route, i));
        float length = glms_vec2_norm(route_leg(route, i));
        float gone =
            glm_clamp(glms_vec2_dot(glms_vec2_sub(place, route->points[i]), heading), 0, length);
        float distance =
            glms_vec2_distance(place, glms_vec2_muladds(heading, gone, route->points[i]));
        if (distance < nearest - 0.001f) {
            nearest = distance;
            best = along + gone;
        }
        along += length;
    }
    return best;
}

static vec2s sailing_current(Body *body, const Level *level) {
    if (!body->route) return glms_vec2_scale(level->wind, RUNNING_SPEED);
    const Route *route = &level->routes[body->route - 1];
    vec2s heading, ahead = glms_vec2_sub(route_place(route, &body->sailed, &heading),
                                         on_ground(body->pose.centre));
    float speed =
        route->speed * glm_clamp(1 + SAIL_GAIN * glms_vec2_dot(level->wind, heading), 0.5f, 1.5f);
    float lag = glms_vec2_norm(ahead) / LOOK_AHEAD;
    if (lag < 2) body->sailed += speed * TICK_SECONDS;
    return glms_vec2_scale(vec2_direction(ahead), speed * fminf(lag, 2));
}

void afloat_launch(Body *body, const Level *level, bool is_puzzle) {
    body->is_driven = is_puzzle || body->has_sail || body->is_moored;
    /* One that is to be herded has a deck. */
    body->can_flood =
        is_puzzle && body->kind == BODY_BOAT && body->goal != GOAL_HERD && body->goal != GOAL_GATE;
    if (!body->route) return;
    const Route *route = &level->routes[body->route - 1];
    vec2s heading;
    body->sailed = route_nearest(route, on_ground(body->pose.centre)) + LOOK_AHEAD;
    route_place(route, &body->sailed, &heading);
    body->pose.front = body->pose_before.front = at_height(heading, 0);
    body->pose.up = body->pose_before.up = GLMS_YUP;
}

/* --- All together */

static void turn_into(Body *body, vec2s current) {
    vec2s front = vec2_direction(on_ground(body->pose.front));
    float speed = glms_vec2_norm(current), turn = glms_vec2_cross(current, front);
    if (speed == 0 || body->island) return;
    if (glms_vec2_dot(current, front) < 0) turn = copysignf(speed, turn);
    body->angular_velocity.y =
        glm_lerp(body->angular_velocity.y, TURNING_RATE * turn, TURNING_GRIP);
}

void afloat_drive(Body *body, const Level *level, const Ripple *swell) {
    vec2s current = wave_current(body, swell);
    bool is_penned = body->goal == GOAL_HERD && body->goal_met_at;
    if (body->has_sail || body->is_moored)
        current = glms_vec2_scale(current, HELD_SHARE);
    else if (body->kind == BODY_PLANK || body->kind == BODY_BOX)
        current = glms_vec2_scale(current, LUMBER_SHARE);
    if (body->is_moored)
        current = glms_vec2_muladds(glms_vec2_sub(body->mooring, on_ground(body->pose.centre)),
                                    MOORING_RATE, current);
    else if (body->has_sail)
        current = glms_vec2_add(current, sailing_current(body, level));
    if (is_penned || body->flooding >= 1 || body->wetness == 0) current = glms_vec2_zero();

    body->drift.course = at_height(vec2_direction(current), 0);
    body->drift.speed = glms_vec2_norm(current);
    if ((body->kind == BODY_BOAT || body->kind == BODY_DUCK) && !body->is_moored)
        turn_into(body, current);
}

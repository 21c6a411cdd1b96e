#include "sim/pen.h"

#include "sim/direction.h"
#include "sim/units.h"

/* The floats give like a rope: they push a body out by this share of its overlap in a second. */
#define STIFFNESS 6.0f
/* What has been herded paddles from the mouth to the back, in m/s², to make way for the rest. */
#define PADDLING 0.25f

static float radius_of(const Body *body) {
    vec3s half = shape_of(body->kind)->half;
    return body->size * (half.x + half.z) / 2;
}

bool pens_enclose(const Puzzle *puzzle, const Body *body) {
    for (const Pen *pen = puzzle->pens; pen < puzzle->pens + puzzle->pen_count; pen++)
        if (glms_vec2_distance(on_ground(body->pose.centre), pen->place) <
            pen->radius - radius_of(body))
            return true;
    return false;
}

/* It is left with at least this speed along `way`. */
static void push(Bodies *bodies, Body *body, vec2s way, float speed) {
    float lacking = speed - glms_vec2_dot(on_ground(body->velocity), way);
    if (lacking <= 0) return;
    bodies_wake(bodies, body);
    body->velocity.x += way.x * lacking;
    body->velocity.z += way.y * lacking;
}

static void meet(const Pen *pen, Bodies *bodies, Body *body) {
    vec2s offset = glms_vec2_sub(on_ground(body->pose.centre), pen->place);
    vec2s out = vec2_direction(offset), in = glms_vec2_negate(out);
    float beyond = glms_vec2_norm(offset) - pen->radius, radius = radius_of(body);
    if (body->goal == GOAL_HERD && body->goal_met_at && beyond < 0) {
        /* Not even a blast throws it out: in this tick it may go only as far as the ring. */
        float room = -beyond - radius;
        push(bodies, body, in, -room * (room > 0 ? TICKS_PER_SECOND / 2.0f : STIFFNESS));
        if (glms_vec2_dot(offset, pen->mouth) > 0)
            body->velocity = glms_vec3_muladds(at_height(pen->mouth, 0), -PADDLING * TICK_SECONDS,
                                               body->velocity);
    } else if (body->wetness > 0 && fabsf(beyond) < radius &&
               glms_vec2_dot(out, pen->mouth) < PEN_MOUTH_COSINE) {
        push(bodies, body, beyond < 0 ? in : out, STIFFNESS * (radius - fabsf(beyond)));
    }
}

void pens_step(const Puzzle *puzzle, Bodies *bodies) {
    for (const Pen *pen = puzzle->pens; pen < puzzle->pens + puzzle->pen_count; pen++)
        for (Body *body = bodies->list; body < bodies->list + bodies->count; body++)
            if (body_can_move(body)) meet(pen, bodies, body);
}

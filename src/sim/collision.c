#include "sim/collision.h"

/* Casts give the share of the line that comes before a contact, or this. */
#define MISSED INFINITY
/* The land has no bump narrower than the first stride. They lengthen along a ray from the eye, as
 * each pixel covers more. */
#define FIRST_STRIDE 0.08f
#define STRIDE_GROWTH 0.03f
#define TALLEST_STRUCTURE 4.5f

enum { BISECTIONS = 14 };

float collision_top(const Terrain *terrain, const Bodies *bodies, float x, float z) {
    for (int i = 0; i < terrain->level.target_count; i++) {
        vec3s foot = terrain->level.targets[i];
        bool is_over = fmaxf(fabsf(x - foot.x), fabsf(z - foot.z)) <= TARGET_SIZE / 2;
        if (is_over && !bodies->targets[i].is_burst) return foot.y + TARGET_SIZE;
    }
    float land = terrain_surface(terrain, x, z);
    float share = structures_cast(&terrain->structures, (vec3s){{x, land + TALLEST_STRUCTURE, z}},
                                  (vec3s){{x, land, z}});
    return share == MISSED ? land : land + (1 - share) * TALLEST_STRUCTURE;
}

static bool is_buried(const Terrain *terrain, vec3s point) {
    return point.y <= terrain_surface(terrain, point.x, point.z);
}

static float bisect(const Terrain *terrain, vec3s from, vec3s to, float clear, float buried) {
    for (int i = 0; i < BISECTIONS; i++) {
        float middle = (clear + buried) / 2;
        if (is_buried(terrain, glms_vec3_lerp(from, to, middle)))
            buried = middle;
        else
            clear = middle;
    }
    return buried;
}

static float march_to_surface(const Terrain *terrain, vec3s from, vec3s to) {
    float first_stride = FIRST_STRIDE / glms_vec3_distance(from, to), clear = 0;
    while (clear < 1) {
        float next = fminf(clear + first_stride + STRIDE_GROWTH * clear, 1);
        if (is_buried(terrain, glms_vec3_lerp(from, to, next)))
            return bisect(terrain, from, to, clear, next);
        clear = next;
    }
    return MISSED;
}

/* A line is inside a box where it is between all three pairs of its faces at once. */
float collision_cast_body(vec3s from, vec3s to, const Body *body, float margin) {
    const Shape *shape = shape_of(body->kind);
    vec3s starts =
        glms_vec3_muladds(shape->middle, -body->size,
                          pose_to_own(&body->pose, glms_vec3_sub(from, body->pose.centre)));
    vec3s travels = pose_to_own(&body->pose, glms_vec3_sub(to, from));
    float enters = 0, leaves = 1;
    for (int i = 0; i < 3; i++) {
        float start = starts.raw[i], travel = travels.raw[i];
        float half_side = shape->half.raw[i] * body->size + margin;
        if (travel == 0) {
            if (fabsf(start) > half_side) return MISSED;
            continue;
        }
        float one = (-half_side - start) / travel, other = (half_side - start) / travel;
        enters = fmaxf(enters, fminf(one, other));
        leaves = fminf(leaves, fmaxf(one, other));
    }
    return enters <= leaves ? enters : MISSED;
}

const Body *collision_cast_loose(const Bodies *bodies, vec3s from, vec3s to, float margin) {
    const Body *nearest = NULL;
    float first = MISSED, lowest = fminf(from.y, to.y) - 2 * margin;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        /* Most of a flight is far above them all. */
        if (!body_is_loose(body) || body->pose.centre.y + body->size < lowest) continue;
        float share = collision_cast_body(from, to, body, margin);
        if (share < first) nearest = body;
        first = fminf(first, share);
    }
    return nearest;
}

Contact collision_cast(const Terrain *terrain, const Bodies *bodies, vec3s from, vec3s to,
                       float crate_margin) {
    Contact contact = {.kind = CONTACT_NONE};
    float first = march_to_surface(terrain, from, to);
    float built = structures_cast(&terrain->structures, from, to);
    bool is_built = built < first;
    first = fminf(first, built);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (body_is_loose(body) || !body_is_solid(bodies, body)) continue;
        float share =
            collision_cast_body(from, to, body, body->kind == BODY_CRATE ? crate_margin : 0);
        if (share >= first) continue;
        first = share;
        contact = (Contact){CONTACT_BODY, .body = body};
    }
    contact.position = glms_vec3_lerp(from, to, fminf(first, 1));
    if (contact.body || first == MISSED) return contact;
    bool wet = !is_built && terrain_is_water(terrain, contact.position.x, contact.position.z);
    contact.kind = wet ? CONTACT_WATER : CONTACT_GROUND;
    if (wet) contact.position.y = 0;
    return contact;
}

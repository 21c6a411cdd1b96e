#include "sim/collision.h"

#include "sim/target.h"
#include "sim/terrain.h"

/* Sweeps give the share of the line that comes before a contact, or this. */
#define MISSED INFINITY
/* A fin's graze is enough to burst a crate. */
#define CRATE_MARGIN 0.1f
/* The land has no bump narrower than this. */
#define STRIDE 0.08f

/* Missiles stay where both grounds have one shape, so either will do. */
static float surface_height(float x, float z) {
    float height = fmaxf(terrain_height(GROUND_GRASS, x, z), 0);
    for (const Boulder *stone = terrain_boulders; stone < terrain_boulders + BOULDER_COUNT;
         stone++) {
        float out = glms_vec2_distance((vec2s){{x, z}}, (vec2s){{stone->x, stone->z}});
        float dome = 0.75f * 0.75f * stone->radius * stone->radius - out * out;
        if (dome > 0) height = fmaxf(height, sqrtf(dome));
    }
    return height;
}

float collision_top(float x, float z) {
    bool on_target = fmaxf(fabsf(x - TARGET_SITE.x), fabsf(z - TARGET_SITE.z)) <= TARGET_SIZE / 2;
    return on_target ? TARGET_SITE.y + TARGET_SIZE : surface_height(x, z);
}

static bool is_buried(vec3s point) {
    return point.y <= surface_height(point.x, point.z);
}

static float sweep_surface(vec3s from, vec3s to) {
    int strides = 1 + (int)(glms_vec3_distance(from, to) / STRIDE);
    for (int stride = 1; stride <= strides; stride++) {
        float clear = (float)(stride - 1) / (float)strides, buried = (float)stride / (float)strides;
        if (!is_buried(glms_vec3_lerp(from, to, buried))) continue;
        for (int halving = 0; halving < 10; halving++) {
            float middle = (clear + buried) / 2;
            if (is_buried(glms_vec3_lerp(from, to, middle)))
                buried = middle;
            else
                clear = middle;
        }
        return buried;
    }
    return MISSED;
}

BodyPose collision_target_cube(void) {
    return (BodyPose){.centre = target_centre(), .up = {{0, 1, 0}}, .front = {{0, 0, 1}}};
}

/* A line is inside a cube where it is between all three pairs of its faces at once. */
float collision_sweep_cube(vec3s from, vec3s to, const BodyPose *cube, float half_side) {
    const vec3s axes[3] = {glms_vec3_cross(cube->up, cube->front), cube->up, cube->front};
    float enters = 0, leaves = 1;
    for (int i = 0; i < 3; i++) {
        float start = glms_vec3_dot(glms_vec3_sub(from, cube->centre), axes[i]);
        float travel = glms_vec3_dot(glms_vec3_sub(to, from), axes[i]);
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

bool collision_sweep(vec3s from, vec3s to, const Crate crates[CRATE_CAPACITY], Contact *contact) {
    const BodyPose target = collision_target_cube();
    float first = collision_sweep_cube(from, to, &target, TARGET_SIZE / 2);
    *contact = (Contact){.type = EVENT_HIT};

    for (int i = 0; i < CRATE_CAPACITY; i++) {
        if (!crates[i].afloat) continue;
        float share =
            collision_sweep_cube(from, to, &crates[i].pose, crates[i].size / 2 + CRATE_MARGIN);
        if (share >= first) continue;
        first = share;
        *contact = (Contact){.type = EVENT_CRATE, .crate = i};
    }

    float surface = sweep_surface(from, to);
    if (fminf(first, surface) == MISSED) return false;
    contact->position = glms_vec3_lerp(from, to, fminf(first, surface));
    if (surface < first) {
        bool wet = terrain_is_water(contact->position.x, contact->position.z);
        contact->type = wet ? EVENT_SPLASH : EVENT_GROUND;
        if (wet) contact->position.y = 0;
    }
    return true;
}

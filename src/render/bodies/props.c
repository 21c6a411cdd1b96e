/* The instances that are not bodies: shots, the wind sock, pens, gates, hinges and litter. */
#include "render/bodies/bodies.h"
#include "render/bodies/instanced.h"
#include "render/effects/effects.h"
#include "sim/emitters.h"
#include "sim/wind_sock.h"

static const vec3s white = {{0.84f, 0.8f, 0.72f}};

/* So that they can be read at night. */
#define PROP_GLOW 0.2f

/* For a mesh that runs from its origin to one unit along +Z. */
static mat4s stretched(vec3s from, vec3s to, vec3s upward) {
    return facing(from, glms_vec3_sub(to, from), upward, glms_vec3_distance(from, to));
}

/* --- Shots. */

static void add_shot(InstancedPass *pass, const Frame *frame, int kind, mat4s transform,
                     int colour) {
    vec3s centre = glms_vec3(transform.col[3]);
    instance_add(pass, kind, transform, party_colour(colour))->water =
        water_round(frame, centre, 0.3f);
}

static void add_shots(InstancedPass *pass, const Frame *frame) {
    static const int meshes[SHOT_KIND_COUNT] = {[SHOT_CLUSTER] = MESH_CLUSTER,
                                                [SHOT_DEPTH_CHARGE] = MESH_DEPTH_CHARGE,
                                                [SHOT_STONE] = MESH_STONE};
    const World *world = frame->world;
    for (const Missile *it = world->missiles; it < world->missiles + world->missile_count; it++)
        if (it->kind != SHOT_ROCKET)
            add_shot(pass, frame, it->is_bomblet ? MESH_BOMBLET : meshes[it->kind],
                     missile_transform(it, frame), (int)(it - world->missiles));
    if (world->launcher.kind != SHOT_ROCKET)
        add_shot(pass, frame, meshes[world->launcher.kind], loaded_transform(frame), 0);
}

/* --- The wind sock. As on an airfield, a stronger wind lifts more of its stripes. */

#define SOCK_FIRST_STRIPE 0.155f
#define WIND_A_STRIPE 0.3f

static void add_wind_sock(InstancedPass *pass, const Frame *frame) {
    static const vec3s orange = {{1.1f, 0.13f, 0.005f}};
    const Terrain *terrain = &frame->world->terrain;
    const Level *level = &terrain->level;
    float stripes_lifted = glms_vec2_norm(level->wind) / WIND_A_STRIPE;
    if (stripes_lifted == 0) return;
    vec3s downwind = glms_vec3_normalize((vec3s){{level->wind.x, 0, level->wind.y}});

    vec3s foot = at_height(wind_sock_place(level), 0);
    foot.y = collision_top(terrain, &frame->world->bodies, foot.x, foot.z);
    instance_add(pass, MESH_SOCK_POLE, facing(foot, GLMS_ZUP, GLMS_YUP, SOCK_POLE), white);

    float phase = 2 * GLM_PIf * frame_cycle(frame, 20), length = SOCK_FIRST_STRIPE;
    float veer = 0.07f * sinf(5 * phase) + 0.04f * sinf(13 * phase);
    vec3s heading = glms_vec3_rotate(downwind, veer, GLMS_YUP);
    vec3s from = glms_vec3_muladds(heading, SOCK_STANDOFF * length,
                                   glms_vec3_muladds(GLMS_YUP, SOCK_POLE, foot));
    instance_add(pass, MESH_SOCK_HOOP, facing(from, heading, GLMS_YUP, length), white);
    float droop = 0;
    for (int i = 0; i < SOCK_STRIPES; i++) {
        float flutter = 0.035f * (float)i * fminf(0.4f + stripes_lifted / SOCK_STRIPES, 1.4f);
        droop = fminf(droop + 0.55f * glm_clamp_zo((float)i + 1 - stripes_lifted), 1.4f);
        float pitch = droop + 0.6f * flutter * sinf(37 * phase - 1.3f * (float)i);
        vec3s level_way =
            glms_vec3_rotate(heading, flutter * sinf(29 * phase - 1.1f * (float)i), GLMS_YUP);
        vec3s way = glms_vec3_muladds(level_way, cosf(pitch), (vec3s){{0, -sinf(pitch), 0}});
        instance_add(pass, MESH_SOCK_STRIPE, facing(from, way, GLMS_YUP, length),
                     i % 2 ? white : orange)
            ->glow.y = PROP_GLOW;
        from = glms_vec3_muladds(way, length, from);
        length *= SOCK_TAPER;
    }
}

/* --- Pens and gates, which ride the swell. */

#define FLOAT_LENGTH 0.26f
#define PEN_BUOY_HEIGHT 0.75f
#define GATE_BUOY_HEIGHT 1.15f
#define PENNANT_WIDTH 0.19f

static void float_on_water(Instance *instance, const Frame *frame) {
    instance->glow.y = instance->kind == MESH_HINGE ? 0 : PROP_GLOW / 2;
    instance->water = water_round(frame, instance->centre, instance->size);
    instance->density = 0.5f;
}

/* Returns the top of its mast. */
static vec3s add_buoy(InstancedPass *pass, const Frame *frame, vec2s place, float height,
                      GoalKind goal) {
    vec3s foot = on_surface(frame, place), water = water_round(frame, foot, height);
    float sway = 2 * GLM_PIf * frame_cycle(frame, 3) + 5 * place.x;
    vec3s up = glms_vec3_normalize(
        (vec3s){{0.02f * sinf(sway) - 0.6f * water.y, 1, 0.02f * cosf(sway) - 0.6f * water.z}});
    mat4s transform = facing(foot, glms_vec3_cross(GLMS_XUP, up), up, height);
    float_on_water(instance_add(pass, MESH_BUOY, transform, goal_colours[goal]), frame);
    return glms_vec3_muladds(up, 0.97f * height, foot);
}

/* From one side of its mouth, round the back, to the other. */
static vec2s pen_point(const Pen *pen, float share) {
    float angle = glm_lerp(PEN_MOUTH_ANGLE, 2 * GLM_PIf - PEN_MOUTH_ANGLE, share);
    return glms_vec2_muladds(glms_vec2_rotate(pen->mouth, angle), pen->radius, pen->place);
}

static void add_pen(InstancedPass *pass, const Frame *frame, const Pen *pen) {
    float length = 2 * (GLM_PIf - PEN_MOUTH_ANGLE) * pen->radius;
    int floats = (int)fminf(ceilf(length / FLOAT_LENGTH), STRING_CAPACITY);
    vec3s from = on_surface(frame, pen_point(pen, 0));
    for (int i = 1; i <= floats; i++) {
        vec3s to = on_surface(frame, pen_point(pen, (float)i / (float)floats));
        float_on_water(instance_add(pass, MESH_FLOAT, stretched(from, to, GLMS_YUP),
                                    i % 3 ? goal_colours[GOAL_HERD] : white),
                       frame);
        from = to;
    }
    for (int end = 0; end < 2; end++)
        add_buoy(pass, frame, pen_point(pen, (float)end), PEN_BUOY_HEIGHT, GOAL_HERD);
}

/* Two buoys, with bunting between their masts. */
static void add_gate(InstancedPass *pass, const Frame *frame, const BuoyGate *gate) {
    const float sag = 0.16f;
    vec3s tops[2];
    for (int end = 0; end < 2; end++)
        tops[end] = add_buoy(pass, frame, gate->ends[end], GATE_BUOY_HEIGHT, GOAL_GATE);
    vec3s through = glms_vec3_crossn(glms_vec3_sub(tops[1], tops[0]), GLMS_YUP), from = tops[0];
    int pennants =
        (int)fminf(ceilf(glms_vec3_distance(tops[0], tops[1]) / PENNANT_WIDTH), STRING_CAPACITY);
    for (int i = 1; i <= pennants; i++) {
        float share = (float)i / (float)pennants;
        vec3s to = glms_vec3_lerp(tops[0], tops[1], share);
        to.y -= 4 * sag * share * (1 - share);
        float swing = 0.3f * sinf(2 * GLM_PIf * frame_cycle(frame, 2) - 0.9f * (float)i);
        instance_add(pass, MESH_PENNANT,
                     stretched(from, to, glms_vec3_muladds(through, swing, GLMS_YUP)),
                     i % 2 ? goal_colours[GOAL_GATE] : white)
            ->glow.y = PROP_GLOW;
        from = to;
    }
}

/* --- What belongs to bodies. */

static void add_hinges(InstancedPass *pass, const Frame *frame) {
    const Bodies *bodies = &frame->world->bodies;
    for (const Joint *joint = bodies->joints; joint < bodies->joints + bodies->joint_count;
         joint++) {
        const Body *body = joint_is_hinge(joint) ? bodies_find(bodies, joint->bodies[0]) : NULL;
        if (!body) continue;
        float width = 2 * shape_of(body->kind)->half.x * body->size;
        mat4s transform =
            facing(joint->pivot, glms_vec3_cross(joint->axis, GLMS_YUP), GLMS_YUP, width);
        float_on_water(instance_add(pass, MESH_HINGE, transform, white), frame);
    }
}

/* Each tumbles about an axis of its own until it lies flat, and in the end shrinks away. */
static void add_litter(InstancedPass *pass, const Frame *frame, ParticleKind particles, int kind) {
    const ParticlePool *pool = &frame->world->effects.pools[particles];
    for (int i = 0; i < pool->count; i++) {
        DrawnParticle particle = particle_at(pool, i, frame);
        bool is_lying = particle.look.spin == 0;
        if (is_lying) particle.position = glms_vec3_muladds(GLMS_YUP, 0.015f, particle.position);
        if (is_lying && kind == MESH_CONFETTO)
            particle.position.y = on_surface(frame, on_ground(particle.position)).y + 0.01f;
        mat4s transform = glms_rotate(glms_translate_make(particle.position), particle.angle,
                                      is_lying ? GLMS_YUP : tumbling_axis(&particle));
        float size = particle.look.size * (1 - glm_smoothstep(0.85f, 1, particle.age));
        Instance *instance =
            instance_add(pass, kind, glms_scale_uni(transform, size), particle.look.colour);
        if (kind == MESH_SHARD)
            instance->water = water_round(frame, instance->centre, particle.look.size);
        else
            instance->glow.y = 2 * PROP_GLOW;
    }
}

void props_add(InstancedPass *pass, const Frame *frame) {
    const Puzzle *puzzle = &frame->world->terrain.level.puzzle;
    add_shots(pass, frame);
    add_wind_sock(pass, frame);
    for (int i = 0; i < puzzle->pen_count; i++) add_pen(pass, frame, &puzzle->pens[i]);
    for (int i = 0; i < puzzle->gate_count; i++) add_gate(pass, frame, &puzzle->gates[i]);
    add_hinges(pass, frame);
    add_litter(pass, frame, PARTICLE_SHARD, MESH_SHARD);
    add_litter(pass, frame, PARTICLE_CONFETTI, MESH_CONFETTO);
}

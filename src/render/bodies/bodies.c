#include "render/bodies/bodies.h"
#include "base/hash.h"
#include "render/art.h"

enum { PROGRAM_MODEL, PROGRAM_CRATE, PROGRAM_COUNT };

const Program bodies_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_MODEL] = {"model.vert", "model.frag", &missile_layout, .variants = ALSO_SHADOW},
    [PROGRAM_CRATE] = {"crate.vert", "crate.frag", &crate_layout,
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW},
};

/* --- Where they are at the instant of a frame, as matrices with +Z forward and +Y up. */

/* How large each is, and how far from the pivot its middle waits, with its tail in the muzzle. */
static const struct {
    float size, seat;
} shots[SHOT_KIND_COUNT] = {[SHOT_ROCKET] = {MISSILE_LENGTH, 0.6f},
                            [SHOT_CLUSTER] = {MISSILE_LENGTH, 0.6f},
                            [SHOT_DEPTH_CHARGE] = {0.4f, 0.44f},
                            [SHOT_STONE] = {0.36f, 0.4f}};

#define BOMBLET_SIZE 0.2f
/* In radians a second. */
#define DEPTH_CHARGE_TUMBLE 5.0f
#define STONE_SPIN 19.0f

mat4s facing(vec3s position, vec3s forward, vec3s upward, float scale) {
    forward = glms_vec3_normalize(forward);
    vec3s left = glms_vec3_normalize(glms_vec3_cross(upward, forward));
    return (mat4s){.col = {glms_vec4(glms_vec3_scale(left, scale), 0),
                           glms_vec4(glms_vec3_scale(glms_vec3_cross(forward, left), scale), 0),
                           glms_vec4(glms_vec3_scale(forward, scale), 0), glms_vec4(position, 1)}};
}

/* Infinite if there was none of late. */
static float seconds_since_launch(const Frame *frame) {
    for (int i = frame->world->recent_count - 1; i >= 0; i--)
        if (frame->world->recent[i].type == EVENT_LAUNCH)
            return seconds_since(&frame->world->recent[i], frame);
    return INFINITY;
}

static vec3s tube_direction(const Frame *frame) {
    const Launcher *launcher = &frame->world->launcher;
    return glms_vec3_normalize(glms_vec3_lerp(launcher->tube_before, launcher->tube, frame->alpha));
}

static vec3s pivot(const Frame *frame) {
    return frame->world->launcher.shot.origin;
}

mat4s tube_transform(const Frame *frame) {
    float age = seconds_since_launch(frame),
          recoil = glm_smoothstep(0, 0.05f, age) - glm_smoothstep(0.05f, 0.4f, age);
    vec3s direction = tube_direction(frame);
    return facing(glms_vec3_muladds(direction, -0.07f * recoil, pivot(frame)), direction, GLMS_YUP,
                  1);
}

mat4s turntable_transform(const Frame *frame) {
    vec3s direction = tube_direction(frame);
    direction.y = 0;
    return facing(frame->world->terrain.level.launcher, direction, GLMS_YUP, 1);
}

mat4s missile_transform(const Missile *missile, const Frame *frame) {
    const Trajectory *path = &missile->path;
    /* The first path starts at the pivot, so it stays in its seat until the path gets there. */
    float seated =
        path->start > 0 ? path->start : shots[missile->kind].seat / glms_vec3_norm(path->velocity);
    float seconds = fmaxf(missile_seconds(missile) - frame_lag(frame), seated);
    mat4s transform =
        facing(trajectory_position(path, seconds), trajectory_velocity(path, seconds), GLMS_YUP,
               missile->is_bomblet ? BOMBLET_SIZE : shots[missile->kind].size);
    if (missile->kind == SHOT_DEPTH_CHARGE)
        return glms_rotate_x(transform, DEPTH_CHARGE_TUMBLE * seconds);
    return missile->kind == SHOT_STONE ? glms_rotate_y(transform, STONE_SPIN * seconds) : transform;
}

/* In a puzzle it is there by the time that it can be fired, unless none of its kind is left. */
static float share_loaded(const Frame *frame) {
    const World *world = frame->world;
    if (!world_has_puzzle(world)) return glm_smoothstep(1.4f, 1.9f, seconds_since_launch(frame));
    if (world->attempt.shots_left[world->launcher.kind] == 0) return 0;
    return glm_smoothstep(0.4f, 1, seconds_since_launch(frame) * TICKS_PER_SECOND / RELOAD_TICKS);
}

mat4s loaded_transform(const Frame *frame) {
    ShotKind kind = frame->world->launcher.kind;
    float risen = share_loaded(frame);
    vec3s direction = tube_direction(frame);
    return facing(
        glms_vec3_muladds(direction, shots[kind].seat * (0.3f + 0.7f * risen), pivot(frame)),
        direction, GLMS_YUP, shots[kind].size * risen);
}

vec3s missile_nozzle(mat4s transform) {
    return glms_mat4_mulv3(transform, (vec3s){{0, 0, -0.5f}}, 1);
}

mat4s body_transform(const Body *body, const Frame *frame, float size) {
    const BodyPose *from = &body->pose_before, *to = &body->pose;
    return facing(glms_vec3_lerp(from->centre, to->centre, frame->alpha),
                  glms_vec3_lerp(from->front, to->front, frame->alpha),
                  glms_vec3_lerp(from->up, to->up, frame->alpha), size);
}

static mat4s standing_transform(const Target *target, const Frame *frame) {
    mat4s hopped = glms_translate(target_transform(target, frame->alpha), target->foot);
    return glms_translate_y(glms_scale_uni(hopped, TARGET_SIZE * target->standing), 0.5f);
}

/* --- Their meshes. */

static void build_dented(BodiesPass *pass, const DrawContext *context, int slot) {
    const Target *target = &context->world->bodies.targets[slot];
    bool has_brackets = context->quality != QUALITY_LOW; /* or they are only painted on */
    uint32_t hash = hash_bytes(hash_bytes(has_brackets, &target->foot, sizeof target->foot),
                               target->bulge, sizeof target->bulge);
    if (pass->dented[slot].array && hash == pass->dented_hashes[slot]) return;
    pass->dented_hashes[slot] = hash;
    if (has_brackets) crate_add_brackets(context->builder, target);
    pass->one_sided_indices[slot] = crate_add_dented(context->builder, target);
    builder_upload(context->builder, &pass->dented[slot], &crate_layout);
}

void bodies_pass_update(BodiesPass *pass, const DrawContext *context) {
    const World *world = context->world;
    if (!pass->crate.array) {
        pass->bracket_indices = crate_add_brackets(context->builder, NULL);
        crate_add_whole(context->builder, false);
        builder_upload(context->builder, &pass->crate, &crate_layout);
        crate_add_whole(context->builder, true);
        builder_upload(context->builder, &pass->flat_crate, &crate_layout);
    }
    for (int slot = 0; slot < world->terrain.level.target_count; slot++)
        if (world->bodies.targets[slot].damage > 0) build_dented(pass, context, slot);
}

void bodies_pass_free(BodiesPass *pass) {
    mesh_free(&pass->crate);
    mesh_free(&pass->flat_crate);
    for (int slot = 0; slot < TARGET_CAPACITY; slot++) mesh_free(&pass->dented[slot]);
    missile_model_free(&pass->missile);
}

/* --- Drawing. */

void set_two_sided(const Shader *shader, bool two_sided) {
    if (two_sided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    shader_set_int(shader, "two_sided", two_sided);
}

static void draw_missiles(const MissileModel *model, const DrawContext *context,
                          const Shader *shader, bool transparent) {
    const World *world = context->world;
    for (int i = 0; i < world->missile_count; i++)
        if (world->missiles[i].kind == SHOT_ROCKET)
            missile_model_draw(model, context, shader,
                               missile_transform(&world->missiles[i], context->frame), transparent);
    if (!context->is_reflection && world->launcher.kind == SHOT_ROCKET)
        missile_model_draw(model, context, shader, loaded_transform(context->frame), transparent);
}

static float embers_of(const Body *body, const Frame *frame) {
    float since_hit = INFINITY;
    for (const Event *event = frame->world->recent;
         event < frame->world->recent + frame->world->recent_count; event++)
        if (event->body == body->id) since_hit = seconds_since(event, frame);
    return glm_smoothstep(0, 0.3f, since_hit) - glm_smoothstep(0.3f, 4.5f, since_hit);
}

static void draw_crate(const BodiesPass *pass, const DrawContext *context, const Body *body) {
    /* How many pixels wide a crate must be for its boards to stand out. */
    static const float modelled_pixels[QUALITY_COUNT] = {150, 110, 50};
    const float reach = 1.3f; /* of a sprung plank, as a share of the side */
    const Target *target =
        body->kind == BODY_TARGET ? &context->world->bodies.targets[body->slot] : NULL;
    mat4s transform = target ? standing_transform(target, context->frame)
                             : body_transform(body, context->frame, body->size);
    vec3s centre = glms_vec3(transform.col[3]);
    float size = glms_vec4_norm(transform.col[0]);
    if (size == 0 || !sphere_in_view(context, centre, reach * size)) return;
    if (context->variant == VARIANT_SUBMERGED && target) return;

    float pixels = projected_size(context, centre, size);
    /* A flat crate's shadow would cover the planks of a modelled one. */
    bool is_shadow = context->variant == VARIANT_SHADOW;
    bool is_modelled = pixels > modelled_pixels[context->quality] || is_shadow;
    int first = is_modelled && !is_shadow ? 0 : pass->bracket_indices;
    const float least_dented_pixels = 30; /* of a reflection, which ripples blur */
    bool is_dented =
        target && target->damage > 0 && (!context->is_reflection || pixels > least_dented_pixels);
    const Shader *shader = programs_use(context->programs, &bodies_programs[PROGRAM_CRATE]);
    shader_set_float(shader, "embers", embers_of(body, context->frame));
    shader_set_mat4(shader, "model_matrix", transform);
    texture_bind(&context->art->textures[target ? ART_TARGET : ART_CRATE], UNIT_MODEL);
    set_two_sided(shader, false);
    if (!is_dented) {
        if (is_modelled)
            mesh_draw_range(&pass->crate, first, pass->crate.index_count - first);
        else
            mesh_draw(&pass->flat_crate);
        return;
    }
    if (context->quality == QUALITY_LOW) first = 0; /* it has no brackets */
    const Mesh *mesh = &pass->dented[body->slot];
    int one_sided = pass->one_sided_indices[body->slot];
    mesh_draw_range(mesh, first, one_sided - first);
    set_two_sided(shader, true);
    mesh_draw_range(mesh, one_sided, mesh->index_count - one_sided);
    set_two_sided(shader, false);
}

void bodies_pass_draw(const BodiesPass *pass, const DrawContext *context) {
    const Bodies *bodies = &context->world->bodies;
    if (context->variant != VARIANT_SUBMERGED)
        draw_missiles(&pass->missile, context,
                      programs_use(context->programs, &bodies_programs[PROGRAM_MODEL]), false);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (!body_is_loose(body)) draw_crate(pass, context, body);
}

void bodies_pass_draw_transparent(const BodiesPass *pass, const DrawContext *context) {
    draw_missiles(&pass->missile, context,
                  programs_use(context->programs, &bodies_programs[PROGRAM_MODEL]), true);
    glDisable(GL_CULL_FACE);
}

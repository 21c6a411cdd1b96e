/* The solid things that move or break: the launcher, missiles, targets and crates. */
#include "render/bodies/bodies.h"
#include "base/hash.h"
#include "render/art.h"

enum { PROGRAM_MODEL, PROGRAM_CRATE, PROGRAM_COUNT };

const Program bodies_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_MODEL] = {"model.vert", "model.frag", &model_layout,
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_CRATE] = {"crate.vert", "crate.frag", &crate_layout,
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW},
};

/* --- Where they are at the instant of a frame, as matrices with +Z forward and +Y up. */

/* How far from the pivot a missile's middle waits, with its tail in the muzzle. */
#define SEAT 0.6f

static mat4s facing(vec3s position, vec3s forward, vec3s upward, float scale) {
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

static mat4s tube_transform(const Frame *frame) {
    float age = seconds_since_launch(frame),
          recoil = glm_smoothstep(0, 0.05f, age) - glm_smoothstep(0.05f, 0.4f, age);
    vec3s direction = tube_direction(frame);
    return facing(glms_vec3_muladds(direction, -0.07f * recoil, pivot(frame)), direction, GLMS_YUP,
                  1);
}

static mat4s turntable_transform(const Frame *frame) {
    vec3s direction = tube_direction(frame);
    direction.y = 0;
    return facing(frame->world->terrain.level.launcher, direction, GLMS_YUP, 1);
}

mat4s missile_transform(const Missile *missile, const Frame *frame) {
    /* The path starts at the pivot, so the missile stays in its seat until the path gets there. */
    float seconds = fmaxf(missile_seconds(missile) - frame_lag(frame),
                          SEAT / glms_vec3_norm(missile->path.velocity));
    return facing(trajectory_position(&missile->path, seconds),
                  trajectory_velocity(&missile->path, seconds), GLMS_YUP, MISSILE_LENGTH);
}

/* The next missile, which rises out of the tube after a launch. */
static mat4s loaded_transform(const Frame *frame) {
    float risen = glm_smoothstep(1.4f, 1.9f, seconds_since_launch(frame));
    vec3s direction = tube_direction(frame);
    return facing(glms_vec3_muladds(direction, SEAT * (0.3f + 0.7f * risen), pivot(frame)),
                  direction, GLMS_YUP, MISSILE_LENGTH * risen);
}

vec3s missile_nozzle(mat4s transform) {
    return glms_mat4_mulv3(transform, (vec3s){{0, 0, -0.5f}}, 1);
}

static mat4s crate_transform(const Body *crate, const Frame *frame) {
    const BodyPose *from = &crate->pose_before, *to = &crate->pose;
    return facing(glms_vec3_lerp(from->centre, to->centre, frame->alpha),
                  glms_vec3_lerp(from->front, to->front, frame->alpha),
                  glms_vec3_lerp(from->up, to->up, frame->alpha), crate->size);
}

/* --- Their meshes. */

static void build_fixed_meshes(BodiesPass *pass, MeshBuilder *builder) {
    launcher_add_pad(builder);
    builder_upload(builder, &pass->pad, &model_layout);
    launcher_add_turntable(builder);
    builder_upload(builder, &pass->turntable, &model_layout);
    launcher_add_tube(builder);
    builder_upload(builder, &pass->tube, &model_layout);
    crate_add_unit(builder);
    builder_upload(builder, &pass->crate, &crate_layout);
}

static void build_target(BodiesPass *pass, MeshBuilder *builder, const Target *target, int slot) {
    uint32_t hash = hash_bytes(hash_bytes(0, &target->foot, sizeof target->foot), target->bulge,
                               sizeof target->bulge);
    hash = hash_bytes(hash, &target->standing, sizeof target->standing);
    if (pass->targets[slot].array && hash == pass->target_hashes[slot]) return;
    pass->target_hashes[slot] = hash;
    if (target->standing > 0) crate_add_target(builder, target);
    builder_upload(builder, &pass->targets[slot], &crate_layout);
}

void bodies_pass_update(BodiesPass *pass, const DrawContext *context) {
    const World *world = context->world;
    if (!pass->crate.array) build_fixed_meshes(pass, context->builder);
    for (int slot = 0; slot < world->terrain.level.target_count; slot++)
        build_target(pass, context->builder, &world->bodies.targets[slot], slot);
}

void bodies_pass_free(BodiesPass *pass) {
    mesh_free(&pass->pad);
    mesh_free(&pass->turntable);
    mesh_free(&pass->tube);
    mesh_free(&pass->crate);
    for (int slot = 0; slot < TARGET_CAPACITY; slot++) mesh_free(&pass->targets[slot]);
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

static void draw_part(const Shader *shader, const Mesh *mesh, mat4s transform,
                      const Texture *texture, float gloss) {
    shader_set_mat4(shader, "model_matrix", transform);
    shader_set_float(shader, "gloss", gloss);
    shader_set_int(shader, "is_art", true);
    texture_bind(texture, UNIT_MODEL);
    mesh_draw(mesh);
}

static void draw_missiles(const MissileModel *model, const DrawContext *context,
                          const Shader *shader, bool transparent) {
    const World *world = context->world;
    for (int i = 0; i < world->missile_count; i++)
        missile_model_draw(model, context, shader,
                           missile_transform(&world->missiles[i], context->frame), transparent);
    if (!context->is_reflection)
        missile_model_draw(model, context, shader, loaded_transform(context->frame), transparent);
}

static void draw_launcher(const BodiesPass *pass, const DrawContext *context,
                          const Shader *shader) {
    const Art *art = context->art;
    draw_part(shader, &pass->tube, tube_transform(context->frame), &art->white, 0.9f);
    draw_part(shader, &pass->turntable, turntable_transform(context->frame), &art->white, 0.8f);
    draw_part(shader, &pass->pad, glms_translate_make(context->world->terrain.level.launcher),
              &art->textures[ART_TARGET], 0.3f);
}

static float embers_of(const Body *body, const Frame *frame) {
    float since_hit = INFINITY;
    for (const Event *event = frame->world->recent;
         event < frame->world->recent + frame->world->recent_count; event++)
        if (event->body == body->id) since_hit = seconds_since(event, frame);
    return 1 - glm_smoothstep(0.3f, 4.5f, since_hit);
}

static void draw_crates(const BodiesPass *pass, const DrawContext *context) {
    const Bodies *bodies = &context->world->bodies;
    const Texture *textures = context->art->textures;
    const Shader *shader = programs_use(context->programs, &bodies_programs[PROGRAM_CRATE]);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (body_is_loose(body)) continue;
        shader_set_float(shader, "embers", embers_of(body, context->frame));
        set_two_sided(shader, body->kind == BODY_TARGET); /* a sprung plank shows its back */
        if (body->kind == BODY_TARGET)
            draw_part(shader, &pass->targets[body->slot],
                      target_transform(&bodies->targets[body->slot], context->frame->alpha),
                      &textures[ART_TARGET], 0);
        else
            draw_part(shader, &pass->crate, crate_transform(body, context->frame),
                      &textures[ART_CRATE], 0);
    }
    set_two_sided(shader, false);
}

void bodies_pass_draw(const BodiesPass *pass, const DrawContext *context) {
    if (context->variant == VARIANT_SUBMERGED) {
        if (context->world->round.phase != ROUND_NONE) draw_crates(pass, context);
        return;
    }
    const Shader *shader = programs_use(context->programs, &bodies_programs[PROGRAM_MODEL]);
    draw_missiles(&pass->missile, context, shader, false);
    /* The launcher stands too far up the beach for the pond to reflect it. */
    if (!context->is_reflection) draw_launcher(pass, context, shader);
    draw_crates(pass, context);
}

void bodies_pass_draw_transparent(const BodiesPass *pass, const DrawContext *context) {
    draw_missiles(&pass->missile, context,
                  programs_use(context->programs, &bodies_programs[PROGRAM_MODEL]), true);
    glDisable(GL_CULL_FACE);
}

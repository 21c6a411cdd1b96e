#include "render/range/toys.h"

#include "base/hash.h"
#include "render/gpu/texture.h"
#include "render/range/crate_model.h"
#include "render/range/poses.h"

static void build_target(Toys *toys, Builder *builder, const Target *target, int slot) {
    uint32_t hash = hash_bytes(hash_bytes(0, &target->foot, sizeof target->foot), target->bulge,
                               sizeof target->bulge);
    if (toys->targets[slot].array && hash == toys->target_hashes[slot]) return;
    toys->target_hashes[slot] = hash;
    builder_clear(builder);
    crate_model_add_target(builder, target);
    mesh_upload(&toys->targets[slot], builder);
}

/* Each splinter is a sharp triangle that tumbles about an axis of its own. */
static void build_debris(Mesh *mesh, Builder *builder, const Frame *frame) {
    const ParticlePool *pool = &frame->world->effects.pools[PARTICLE_DEBRIS];
    builder_clear(builder);
    for (int i = 0; i < pool->count; i++) {
        Speck speck = speck_at(pool, i, frame);
        float seed = speck.look.seed, size = speck.look.size;
        vec3s axis = {{sinf(40 * seed), cosf(71 * seed), sinf(113 * seed + 1)}};
        float width = 0.01f + 0.2f * size * seed;
        vec3s corners[3] = {{{size, 0, 0}}, {{-size * seed, width, 0}}, {{-size, -width, 0}}};
        for (int k = 0; k < 3; k++)
            corners[k] =
                glms_vec3_add(speck.position, glms_vec3_rotate(corners[k], speck.angle, axis));
        builder_add_triangle(builder, corners, glms_vec4(speck.look.colour, 1));
    }
    mesh_upload(mesh, builder);
}

void toys_create(Toys *toys, Builder *builder) {
    launcher_model_build(&toys->launcher, builder);
    builder_clear(builder);
    crate_model_add_unit(builder);
    mesh_upload(&toys->crate, builder);

    toys->white = texture_create(&(TextureDesc){.unit = UNIT_MODEL}, 1, 1,
                                 (const uint8_t[]){255, 255, 255, 255});
}

void toys_free(Toys *toys) {
    launcher_model_free(&toys->launcher);
    for (int slot = 0; slot < TARGET_CAPACITY; slot++) mesh_free(&toys->targets[slot]);
    mesh_free(&toys->crate);
    mesh_free(&toys->debris);
    glDeleteTextures(1, &toys->white);
}

void toys_update(Toys *toys, Builder *builder, const Frame *frame) {
    for (int slot = 0; slot < frame->world->terrain.level.target_count; slot++)
        build_target(toys, builder, &frame->world->bodies.targets[slot], slot);
    build_debris(&toys->debris, builder, frame);
}

static void draw_part(const Pass *pass, const Mesh *mesh, mat4s placement, GLuint texture,
                      float gloss) {
    pass_place(pass, placement);
    texture_bind(UNIT_MODEL, texture);
    glUniform1f(programs_uniform(pass->programs, "gloss"), gloss);
    mesh_draw(mesh);
}

static void draw_missiles(const Toys *toys, const MissileModel *missile, const Pass *pass,
                          bool see_through) {
    const World *world = pass->frame->world;
    for (int i = 0; i < world->missile_count; i++)
        missile_model_draw(missile, pass, pose_in_flight(&world->missiles[i], pass->frame),
                           toys->white, see_through);
    if (!pass->mirrored)
        missile_model_draw(missile, pass, pose_loaded(pass->frame), toys->white, see_through);
}

/* It stands too far up the beach for the pond to mirror it. */
static void draw_launcher(const Toys *toys, const Pass *pass) {
    draw_part(pass, &toys->launcher.tube, pose_of_tube(pass->frame), toys->white, 0.9f);
    draw_part(pass, &toys->launcher.turntable, pose_of_turntable(pass->frame), toys->white, 0.8f);
    draw_part(pass, &toys->launcher.pad,
              glms_translate_make(pass->frame->world->terrain.level.launcher),
              pass->art->textures[ART_TARGET], 0.3f);
}

static float embers_of(const Body *body, const Frame *frame) {
    float since_hit = INFINITY;
    for (const Event *event = frame->world->recent;
         event < frame->world->recent + frame->world->recent_count; event++)
        if (event->body == body->id) since_hit = seconds_since(event, frame);
    return 1 - glm_smoothstep(0.3f, 4.5f, since_hit);
}

static void draw_bodies(const Toys *toys, const Pass *pass) {
    const Bodies *bodies = &pass->frame->world->bodies;
    programs_use(pass->programs, PROGRAM_TARGET);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        glUniform1f(programs_uniform(pass->programs, "embers"), embers_of(body, pass->frame));
        pass_set_two_sided(pass, body->kind == BODY_TARGET); /* a sprung plank shows its back */
        if (body->kind == BODY_TARGET)
            draw_part(pass, &toys->targets[body->slot], GLMS_MAT4_IDENTITY,
                      pass->art->textures[ART_TARGET], 0);
        else
            draw_part(pass, &toys->crate, pose_of_crate(body, pass->frame),
                      pass->art->textures[ART_CRATE], 0);
    }
    pass_set_two_sided(pass, false);
}

void toys_draw(const Toys *toys, const MissileModel *missile, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_MODEL);
    draw_missiles(toys, missile, pass, false);
    if (!pass->mirrored) draw_launcher(toys, pass);
    pass_set_two_sided(pass, true);
    draw_part(pass, &toys->debris, GLMS_MAT4_IDENTITY, toys->white, 0.4f);
    pass_set_two_sided(pass, false);
    draw_bodies(toys, pass);
}

void toys_draw_glass(const Toys *toys, const MissileModel *missile, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_MODEL);
    draw_missiles(toys, missile, pass, true);
}

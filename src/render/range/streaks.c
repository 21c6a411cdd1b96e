#include "render/range/streaks.h"

#include "render/range/aim.h"
#include "render/range/lamps.h"
#include "render/range/poses.h"

enum { GLOWING, SOLID };

static void add_glow(Builder *builder, vec3s position, vec3s trail, float radius, vec3s colour,
                     float strength) {
    builder_add_sprite(builder,
                       &(Sprite){position, radius, GLOWING, trail, glms_vec4(colour, strength)});
}

static void add_exhausts(Builder *builder, const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->missile_count; i++) {
        mat4s pose = pose_in_flight(&world->missiles[i], frame);
        vec3s nozzle = pose_nozzle(pose), forward = glms_vec3(pose.col[2]);
        float flicker = 1 + 0.15f * sinf(2.3f * (float)world->missiles[i].age);
        vec3s throat = glms_vec3_muladds(forward, -0.05f, nozzle);
        add_glow(builder, throat, glms_vec3_scale(forward, 0.3f * flicker), 0.065f,
                 (vec3s){{1, 0.72f, 0.4f}}, 14);
        add_glow(builder, glms_vec3_muladds(forward, -0.2f, nozzle), glms_vec3_zero(), 0.45f,
                 (vec3s){{1, 0.55f, 0.08f}}, 0.7f);
    }
    const ParticlePool *flames = &world->effects.pools[PARTICLE_FLAME];
    for (int i = 0; i < flames->count; i++) {
        Speck speck = speck_at(flames, i, frame);
        float heat = 1 - speck.age;
        vec3s colour = glms_vec3_mul(speck.look.colour, (vec3s){{1, 0.35f + 0.65f * heat, heat}});
        add_glow(builder, speck.position, glms_vec3_zero(), speck.look.size * (0.6f + 0.7f * heat),
                 colour, 4 * heat * glm_smoothstep(0, 0.2f, speck.age));
    }
}

static void add_explosions(Builder *builder, const Frame *frame) {
    const World *world = frame->world;
    const ParticlePool *sparks = &world->effects.pools[PARTICLE_SPARK];
    for (int i = 0; i < sparks->count; i++) {
        Speck speck = speck_at(sparks, i, frame);
        float heat = 1 - speck.age;
        add_glow(builder, speck.position, glms_vec3_scale(speck.velocity, 0.045f),
                 1.7f * speck.look.size, speck.look.colour, 9 * heat * heat);
    }
    for (int i = 0; i < world->recent_count; i++) {
        const Event *event = &world->recent[i];
        float flash = lamps_flash(frame, i);
        if (flash > 0)
            add_glow(builder, event->position, glms_vec3_zero(), 1.7f, (vec3s){{1, 0.55f, 0.2f}},
                     5 * flash);
    }
}

/* A drop shows as the path that it takes while an eye or a shutter is open. */
typedef struct {
    ParticleKind kind;
    float thinness, opacity, seconds;
} DropStyle;

static void add_drops(Builder *builder, const Frame *frame, const DropStyle *style, vec3s light) {
    const ParticlePool *pool = &frame->world->effects.pools[style->kind];
    for (int i = 0; i < pool->count; i++) {
        Speck speck = speck_at(pool, i, frame);
        float ahead =
            glms_vec3_dot(glms_vec3_sub(speck.position, frame->view.eye), frame->view.forward);
        float opacity = style->opacity * glm_smoothstep(0.3f, 3, ahead);
        if (style->kind == PARTICLE_RAIN) opacity *= glm_smoothstep(0, 0.12f, speck.age);
        if (opacity > 0)
            builder_add_sprite(builder,
                               &(Sprite){speck.position, speck.look.size * style->thinness, SOLID,
                                         glms_vec3_scale(speck.velocity, style->seconds),
                                         glms_vec4(light, opacity)});
    }
}

void streaks_update(Streaks *streaks, Builder *builder, const Frame *frame,
                    const SceneBlock *block) {
    builder_clear(builder);
    add_exhausts(builder, frame);
    add_explosions(builder, frame);
    mesh_upload(&streaks->fire, builder);

    vec3s light = glms_vec3_muladds(block->sun_colour, 0.4f,
                                    glms_vec3_muladds(block->sky_light, 0.7f, block->horizon));
    builder_clear(builder);
    add_drops(builder, frame,
              &(DropStyle){PARTICLE_RAIN, 0.6f, 0.55f + 0.1f * block->overcast,
                           0.028f + 0.035f * block->overcast},
              light);
    add_drops(builder, frame, &(DropStyle){PARTICLE_SPRAY, 0.55f, 0.85f, 0.014f}, light);
    if (frame->show_aim) aim_add_streaks(builder, frame);
    mesh_upload(&streaks->drops, builder);
}

void streaks_draw(const Streaks *streaks, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_STREAK);
    mesh_draw(&streaks->fire);
    if (!pass->mirrored) mesh_draw(&streaks->drops);
}

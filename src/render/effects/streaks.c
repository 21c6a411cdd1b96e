/* Rounded lines and glows: exhausts, sparks, embers, flashes, stars, rain and spray. */
#include "render/bodies/bodies.h"
#include "render/effects/effects_private.h"
#include "render/light/lighting.h"

const VertexLayout streak_layout = {
    .instance_size = sizeof(Streak),
    .attributes = {PER_INSTANCE(Streak, head), PER_INSTANCE(Streak, trail),
                   PER_INSTANCE(Streak, radius), PER_INSTANCE(Streak, colour),
                   PER_INSTANCE(Streak, strength), PER_INSTANCE(Streak, solidity)}};

void streaks_add(EffectsPass *effects, Streak streak) {
    if (effects->streak_count < STREAK_CAPACITY) effects->streaks[effects->streak_count++] = streak;
}

static void upload_streaks(EffectsPass *effects, Mesh *mesh) {
    mesh_upload_quads(mesh, &streak_layout, effects->streaks, effects->streak_count);
    effects->streak_count = 0;
}

static void add_glow(EffectsPass *effects, vec3s head, vec3s trail, float radius, vec3s colour,
                     float strength) {
    streaks_add(effects, (Streak){head, trail, radius, colour, strength, .solidity = 0});
}

/* With no smoke to show where it is, a small shot draws a pale line behind it. */
static void add_slipstream(EffectsPass *effects, const Missile *missile, vec3s place) {
    if (missile->fuse) return;
    float now = missile_seconds(missile),
          seconds = fminf(0.7f * (now - missile->path.start), 0.14f);
    vec3s trail = glms_vec3_scale(trajectory_velocity(&missile->path, now - seconds / 2), seconds);
    add_glow(effects, glms_vec3_muladds(trail, -0.15f, place), trail, 0.07f, GLMS_VEC3_ONE,
             5 * seconds);
}

static void add_exhausts(EffectsPass *effects, const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->missile_count; i++) {
        mat4s pose = missile_transform(&world->missiles[i], frame);
        if (!missile_has_motor(&world->missiles[i])) {
            add_slipstream(effects, &world->missiles[i], glms_vec3(pose.col[3]));
            continue;
        }
        vec3s nozzle = missile_nozzle(pose), forward = glms_vec3(pose.col[2]);
        float flicker = 1 + 0.15f * sinf(2.3f * (float)world->missiles[i].age);
        vec3s throat = glms_vec3_muladds(forward, -0.05f, nozzle);
        add_glow(effects, throat, glms_vec3_scale(forward, 0.16f * flicker), 0.05f,
                 (vec3s){{1, 0.72f, 0.4f}}, 9);
        add_glow(effects, glms_vec3_muladds(forward, -0.2f, nozzle), glms_vec3_zero(), 0.45f,
                 (vec3s){{1, 0.4f, 0.04f}}, 0.45f);
    }
}

/* A star of spikes, which shoot out and thin away. */
static void add_flash(EffectsPass *effects, const Event *event, float flash) {
    enum { SPIKES = 16 };
    vec3s centre = glms_vec3_muladds(GLMS_YUP, 0.3f, event->position);
    add_glow(effects, centre, glms_vec3_zero(), 1.5f, (vec3s){{1, 0.5f, 0.14f}}, 3 * flash * flash);
    Random random = random_seeded(event->tick % TICKS_PER_SECOND, STREAM_EFFECTS);
    for (int i = 0; i < SPIKES; i++) {
        vec3s way = around((float)i / SPIKES);
        way.y = random_between(&random, -0.1f, 1.6f);
        way = glms_vec3_scale_as(way, random_between(&random, 0.7f, 1.25f));
        /* A streak thins towards its tail, so these point inwards. */
        add_glow(effects, glms_vec3_muladds(way, 0.5f + 1.5f * (1 - flash), centre),
                 glms_vec3_scale(way, -1.3f * sqrtf(flash)), 0.11f * flash,
                 (vec3s){{1, 0.55f, 0.12f}}, 12 * flash);
    }
}

static void add_explosions(EffectsPass *effects, const Frame *frame) {
    const World *world = frame->world;
    const ParticlePool *sparks = &world->effects.pools[PARTICLE_SPARK];
    for (int i = 0; i < sparks->count; i++) {
        DrawnParticle particle = particle_at(sparks, i, frame);
        float heat = 1 - particle.age;
        add_glow(effects, particle.position, glms_vec3_scale(particle.velocity, 0.03f),
                 1.9f * particle.look.size, particle.look.colour,
                 9 * heat * heat * gentle_start(&particle, frame));
    }
    /* An ember winks as it turns over. It is solid, or it would be lost against the sky. */
    const ParticlePool *embers = &world->effects.pools[PARTICLE_EMBER];
    for (int i = 0; i < embers->count; i++) {
        DrawnParticle particle = particle_at(embers, i, frame);
        float wink = 0.7f + 0.3f * sinf(17 * particle.seconds + particle.angle);
        float heat = wink * (1 - particle.age * particle.age);
        streaks_add(effects,
                    (Streak){particle.position, glms_vec3_scale(particle.velocity, 0.02f),
                             particle.look.size * (0.5f + heat),
                             glms_vec3_scale(particle.look.colour, 0.5f + 5 * heat * heat),
                             fminf(4 * heat, gentle_start(&particle, frame)), .solidity = 0.8f});
    }
    for (int i = 0; i < world->recent_count; i++) {
        float flash = lighting_flash(frame, i);
        if (flash > 0 && world->recent[i].type == EVENT_SURGE)
            add_glow(effects, world->recent[i].position, glms_vec3_zero(), 1.6f, SURGE_COLOUR,
                     1.5f * flash);
        else if (flash > 0)
            add_flash(effects, &world->recent[i], flash);
    }
}

/* They are solid, as embers are, and each twinkles out at the end of a trail. */
static void add_stars(EffectsPass *effects, const Frame *frame) {
    const ParticlePool *stars = &frame->world->effects.pools[PARTICLE_STAR];
    for (int i = 0; i < stars->count; i++) {
        DrawnParticle star = particle_at(stars, i, frame);
        float heat = 1 - star.age * star.age;
        float twinkle = frame->reduced_motion ? 0 : star.age * sinf(31 * star.seconds + star.angle);
        streaks_add(effects,
                    (Streak){star.position,
                             glms_vec3_scale(star.velocity, fminf(star.seconds, 0.24f)),
                             star.look.size * (0.4f + heat) * (1 + 0.5f * twinkle),
                             glms_vec3_scale(star.look.colour, 1.5f + 4 * heat * heat * heat),
                             fminf(4 * heat, gentle_start(&star, frame)), .solidity = 0.85f});
    }
}

/* A droplet shows as the path that it takes while an eye or a shutter is open. */
typedef struct {
    ParticleKind kind;
    float thinness, opacity, seconds;
} DropletStyle;

static void add_droplets(EffectsPass *effects, const Frame *frame, const DropletStyle *style,
                         vec3s light) {
    const ParticlePool *pool = &frame->world->effects.pools[style->kind];
    for (int i = 0; i < pool->count; i++) {
        DrawnParticle particle = particle_at(pool, i, frame);
        float ahead =
            glms_vec3_dot(glms_vec3_sub(particle.position, frame->view.eye), frame->view.forward);
        float opacity = style->opacity * glm_smoothstep(0.3f, 3, ahead);
        if (style->kind == PARTICLE_RAIN) opacity *= glm_smoothstep(0, 0.12f, particle.age);
        if (opacity > 0)
            streaks_add(effects, (Streak){particle.position,
                                          glms_vec3_scale(particle.velocity, style->seconds),
                                          particle.look.size * style->thinness, light, opacity,
                                          .solidity = 1});
    }
}

void streaks_update(EffectsPass *effects, const DrawContext *context, vec2s half_view) {
    const Frame *frame = context->frame;
    const SceneUniforms *scene = &context->scene;
    add_exhausts(effects, frame);
    add_explosions(effects, frame);
    add_stars(effects, frame);
    fireworks_add(effects, frame, half_view);
    upload_streaks(effects, &effects->glows);

    vec3s light = glms_vec3_muladds(scene->sun_colour, 0.4f,
                                    glms_vec3_muladds(scene->sky_light, 0.7f, scene->horizon));
    add_droplets(effects, frame,
                 &(DropletStyle){PARTICLE_RAIN, 0.6f, 0.55f + 0.1f * scene->overcast,
                                 0.028f + 0.035f * scene->overcast},
                 light);
    add_droplets(effects, frame, &(DropletStyle){PARTICLE_SPRAY, 0.75f, 0.8f, 0.007f}, light);
    guides_add(effects, frame);
    upload_streaks(effects, &effects->droplets);
}

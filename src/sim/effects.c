#include "sim/effects.h"

#include "base/array.h"
#include "sim/direction.h"
#include "sim/particles.h"
#include "sim/units.h"

#define BREEZE                                                                                     \
    { 0.35f, 0, 0.08f }

static const struct {
    int capacity;
    ParticlePhysics physics;
} kinds[PARTICLE_KIND_COUNT] = {
    [PARTICLE_FLAME] = {1024, {.drag = 0.12f}},
    [PARTICLE_TRAIL] = {4096, {.gravity = -0.2f, .drag = 0.09f, .wind = {0.16f, 0, 0.04f}}},
    [PARTICLE_FIRE] = {256, {.gravity = -7, .drag = 0.11f}},
    [PARTICLE_SMOKE] = {256, {.gravity = -2.3f, .drag = 0.06f, .wind = BREEZE}},
    [PARTICLE_DUST] = {256, {.gravity = -0.3f, .drag = 0.07f, .wind = BREEZE}},
    [PARTICLE_STEAM] = {256, {.gravity = -0.3f, .drag = 0.07f, .wind = BREEZE}},
    [PARTICLE_MIST] = {512, {.gravity = 5, .drag = 0.035f, .wind = BREEZE}},
    [PARTICLE_SPARK] = {2048, {.gravity = GRAVITY, .drag = 0.025f}},
    [PARTICLE_DEBRIS] = {2048, {.gravity = GRAVITY, .drag = 0.005f, .lands = true}},
    [PARTICLE_SPRAY] = {8192, {.gravity = GRAVITY, .drag = 0.004f, .lands = true}},
    [PARTICLE_BLOB] = {2048, {.gravity = GRAVITY, .lands = true}},
    [PARTICLE_BUBBLE] = {2048, {.drag = 0.1f}},
    [PARTICLE_RAIN] = {8192, {.lands = true}}, /* it is already at its terminal speed */
};

/* clang-format off */
static const Emitter flame = {
    .count = 4, .scatter = 0.01f, .outward = {0, 0.5f}, .seconds = {0.07f, 0.13f},
    .size = {0.06f, 0.09f}, .spin = 2, .colours = {{{1, 0.5f, 0.14f}}, {{1, 0.66f, 0.25f}}}};
static const Emitter trail = {
    .count = 3, .scatter = 0.025f, .outward = {0.05f, 0.35f}, .seconds = {2.2f, 3.8f},
    .size = {0.17f, 0.27f}, .spin = 2, .colours = {{{0.5f, 0.48f, 0.47f}}, {{0.8f, 0.76f, 0.7f}}}};
static const Emitter launch_cloud = {
    .count = 22, .scatter = 0.4f, .height = -0.4f, .outward = {0.2f, 1.5f}, .flat = true,
    .upward = {0, 0.5f}, .seconds = {0.8f, 1.6f}, .size = {0.22f, 0.38f}, .spin = 2,
    .colours = {{{0.8f, 0.78f, 0.75f}}, {{0.92f, 0.9f, 0.88f}}}};
static const Emitter launch_sparks = {
    .count = 24, .scatter = 0.05f, .height = -0.25f, .outward = {1, 3.5f}, .upward = {0, 2},
    .seconds = {0.2f, 0.5f}, .size = {0.003f, 0.005f}, .colours = {{{1, 0.4f, 0.1f}}, {{1, 0.7f, 0.3f}}}};
static const Emitter fireball = {
    .count = 18, .scatter = 0.3f, .height = 0.25f, .outward = {1.5f, 7.5f}, .upward = {0.5f, 2.5f},
    .seconds = {0.8f, 1.4f}, .size = {0.7f, 1.05f}, .spin = 1.2f,
    .colours = {{{0.05f, 0.045f, 0.04f}}, {{0.12f, 0.105f, 0.09f}}}};
static const Emitter low_fire = {
    .count = 8, .scatter = 0.5f, .height = -0.15f, .outward = {1.5f, 4}, .flat = true,
    .seconds = {1.1f, 1.4f}, .size = {0.55f, 0.75f}, .spin = 1.5f,
    .colours = {{{0.07f, 0.06f, 0.05f}}, {{0.12f, 0.105f, 0.09f}}}};
static const Emitter shock_dust = {
    .count = 14, .scatter = 0.8f, .height = -0.95f, .outward = {2.5f, 4.5f}, .flat = true,
    .seconds = {0.7f, 1.2f}, .size = {0.4f, 0.55f}, .spin = 1.5f,
    .colours = {{{0.45f, 0.38f, 0.28f}}, {{0.62f, 0.55f, 0.45f}}}};
static const Emitter smoke = {
    .count = 18, .scatter = 0.35f, .height = 0.35f, .outward = {0.6f, 2.6f}, .upward = {0, 3},
    .seconds = {2.4f, 4.4f}, .size = {0.6f, 0.95f}, .spin = 1.8f,
    .colours = {{{0.09f, 0.088f, 0.088f}}, {{0.17f, 0.165f, 0.165f}}}};
static const Emitter sparks = {
    .count = 130, .scatter = 0.25f, .outward = {4, 12}, .upward = {1, 4}, .seconds = {0.4f, 1.3f},
    .size = {0.006f, 0.013f}, .colours = {{{1, 0.32f, 0.02f}}, {{1, 0.5f, 0.1f}}}};
static const Emitter splinters = {
    .count = 56, .scatter = 0.4f, .height = 0.2f, .outward = {1.5f, 4.2f}, .upward = {2.5f, 5.5f},
    .seconds = {4, 4}, .size = {0.035f, 0.1f}, .spin = 60,
    .colours = {{{0.16f, 0.09f, 0.04f}}, {{0.66f, 0.45f, 0.22f}}}};
static const Emitter boards = {
    .count = 9, .scatter = 0.3f, .height = 0.2f, .outward = {2, 4}, .upward = {3, 5},
    .seconds = {4, 4}, .size = {0.14f, 0.26f}, .spin = 35,
    .colours = {{{0.3f, 0.16f, 0.06f}}, {{0.58f, 0.37f, 0.17f}}}};
static const Emitter paint_chips = {
    .count = 26, .scatter = 0.3f, .height = 0.2f, .outward = {1.5f, 4.2f}, .upward = {3, 6},
    .seconds = {4, 4}, .size = {0.03f, 0.07f}, .spin = 80,
    .colours = {{{0.62f, 0.03f, 0.02f}}, {{0.8f, 0.12f, 0.08f}}}};
static const Emitter crown_spray = {
    .count = 260, .scatter = 0.22f, .height = 0.04f, .outward = {0.7f, 2.1f}, .flat = true,
    .upward = {1.8f, 4.2f}, .seconds = {3, 3}, .size = {0.005f, 0.022f}, .colours = {{{1, 1, 1}}, {{1, 1, 1}}}};
static const Emitter column_spray = {
    .count = 220, .scatter = 0.09f, .height = 0.12f, .outward = {0.05f, 0.65f}, .upward = {2.5f, 7},
    .seconds = {3, 3}, .size = {0.006f, 0.022f}, .colours = {{{1, 1, 1}}, {{1, 1, 1}}}};
static const Emitter column_mist = {
    .count = 9, .scatter = 0.08f, .height = 0.1f, .outward = {0.1f, 0.5f}, .upward = {1.5f, 7.5f},
    .seconds = {0.8f, 1.4f}, .size = {0.22f, 0.4f}, .spin = 1.5f,
    .colours = {{{0.85f, 0.92f, 0.95f}}, {{1, 1, 1}}}};
static const Emitter low_mist = {
    .count = 6, .scatter = 0.2f, .height = 0.1f, .outward = {0.8f, 2}, .flat = true,
    .seconds = {0.9f, 1.6f}, .size = {0.22f, 0.34f}, .spin = 1.5f,
    .colours = {{{0.8f, 0.9f, 0.95f}}, {{1, 1, 1}}}};
static const Emitter dust = {
    .count = 14, .scatter = 0.25f, .height = 0.2f, .outward = {1, 3.6f}, .flat = true,
    .upward = {0.2f, 2.6f}, .seconds = {1.4f, 2.8f}, .size = {0.45f, 0.75f}, .spin = 1.5f,
    .colours = {{{0.4f, 0.3f, 0.19f}}, {{0.58f, 0.47f, 0.32f}}}};
static const Emitter clods = {
    .count = 44, .scatter = 0.15f, .height = 0.2f, .outward = {0.8f, 2.8f}, .upward = {2.5f, 5},
    .seconds = {3, 3}, .size = {0.015f, 0.045f}, .spin = 50,
    .colours = {{{0.08f, 0.055f, 0.03f}}, {{0.28f, 0.2f, 0.12f}}}};
/* clang-format on */

static const struct {
    EventType event;
    ParticleKind kind;
    const Emitter *emitter;
} bursts[] = {
    {EVENT_LAUNCH, PARTICLE_STEAM, &launch_cloud},
    {EVENT_LAUNCH, PARTICLE_SPARK, &launch_sparks},
    {EVENT_HIT, PARTICLE_FIRE, &fireball},

    {EVENT_HIT, PARTICLE_SMOKE, &smoke},
    {EVENT_HIT, PARTICLE_FIRE, &low_fire},
    {EVENT_HIT, PARTICLE_DUST, &shock_dust},
    {EVENT_HIT, PARTICLE_SPARK, &sparks},
    {EVENT_HIT, PARTICLE_DEBRIS, &splinters},
    {EVENT_HIT, PARTICLE_DEBRIS, &paint_chips},
    {EVENT_HIT, PARTICLE_DEBRIS, &boards},
    {EVENT_CRATE, PARTICLE_DEBRIS, &boards},
    {EVENT_SPLASH, PARTICLE_DUST, &low_mist},
    {EVENT_SPLASH, PARTICLE_SPRAY, &crown_spray},
    {EVENT_SPLASH, PARTICLE_SPRAY, &column_spray},
    {EVENT_SPLASH, PARTICLE_MIST, &column_mist},
    {EVENT_GROUND, PARTICLE_DUST, &dust},
    {EVENT_GROUND, PARTICLE_DEBRIS, &clods},
    {EVENT_GROUND, PARTICLE_SPARK, &launch_sparks},
    {EVENT_CRATE, PARTICLE_FIRE, &fireball},
    {EVENT_CRATE, PARTICLE_SPARK, &sparks},
    {EVENT_CRATE, PARTICLE_DEBRIS, &splinters},
    {EVENT_CRATE, PARTICLE_SPRAY, &crown_spray},
};

bool effects_create(Effects *effects, uint64_t seed) {
    *effects = (Effects){.random = random_seeded(seed, STREAM_EFFECTS)};
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        if (!particles_create(&effects->pools[kind], kinds[kind].capacity, kinds[kind].physics))
            return false;
    return true;
}

void effects_free(Effects *effects) {
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++) particles_free(&effects->pools[kind]);
}

void effects_clear(Effects *effects) {
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++) effects->pools[kind].count = 0;
}

int effects_count(const Effects *effects) {
    int count = 0;
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++) count += effects->pools[kind].count;
    return count;
}

void effects_exhaust(Effects *effects, vec3s from, vec3s to) {
    vec3s backwards = vec3_direction(glms_vec3_sub(from, to));
    emitter_emit(&flame, &effects->pools[PARTICLE_FLAME], &effects->random, from, to,
                 glms_vec3_scale(backwards, 1.5f));
    emitter_emit(&trail, &effects->pools[PARTICLE_TRAIL], &effects->random, from, to, backwards);
}

/* The end of a trail would otherwise hang, untouched, in front of the fireball or the splash. */
static void blow_away(ParticlePool *trail_pool, vec3s blast) {
    for (int i = 0; i < trail_pool->count; i++) {
        vec3s place = {
            {trail_pool->position[0][i], trail_pool->position[1][i], trail_pool->position[2][i]}};
        float nearness = 1 - glms_vec3_distance(place, blast) / 3.4f;
        if (nearness > 0) trail_pool->fade[i] += 14 * nearness * nearness;
    }
}

void effects_react(Effects *effects, const Event *event) {
    if (!event_is_launch_or_impact(event)) return;
    if (event_explodes(event) || event->type == EVENT_SPLASH)
        blow_away(&effects->pools[PARTICLE_TRAIL], event->position);
    for (int i = 0; i < ARRAY_COUNT(bursts); i++)
        if (bursts[i].event == event->type)
            emitter_emit(bursts[i].emitter, &effects->pools[bursts[i].kind], &effects->random,
                         event->position, event->position, glms_vec3_zero());
}

void effects_plunge(Effects *effects, vec3s place, float size, float speed) {
    float vigour = fminf(speed / 6, 1);
    Emitter spray = crown_spray;
    spray.count = (int)(110 * vigour * fminf(size, 1));
    spray.scatter = 0.4f * size;
    spray.outward = (Span){0.4f * vigour, 1.5f * vigour};
    spray.upward = (Span){0.5f + vigour, 0.8f + 2.6f * vigour};
    emitter_emit(&spray, &effects->pools[PARTICLE_SPRAY], &effects->random, place, place,
                 glms_vec3_zero());
}

void effects_breathe(Effects *effects, vec3s place, int count) {
    Emitter bubbles = {count, 0.01f, .upward = {0.1f, 0.4f}, .seconds = {1, 1}};
    emitter_emit(&bubbles, &effects->pools[PARTICLE_BUBBLE], &effects->random, place, place,
                 glms_vec3_zero());
}

void effects_seep(Effects *effects, const Terrain *terrain) {
    if (random_below(&effects->random, 2 * TICKS_PER_SECOND) > 0) return;
    vec3s place = glms_vec3_scale(random_in_ball(&effects->random), terrain->water_reach);
    place.y = terrain_height(terrain, place.x, place.z);
    if (place.y < 0) effects_breathe(effects, place, 3);
}

uint32_t effects_hash(const Effects *effects, const Cpu *cpu, uint32_t hash) {
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        hash = particles_hash(&effects->pools[kind], cpu, hash);
    return hash;
}

typedef struct {
    const Terrain *terrain;
    ParticleKind kind;
    EffectsLanded landed;
    void *listener;
} Landing;

static void report_if_wet(void *listener, vec3s position, const ParticleLook *look) {
    const Landing *landing = listener;
    if (terrain_is_water(landing->terrain, position.x, position.z))
        landing->landed(landing->listener, position, landing->kind, look->size);
}

void effects_step(Effects *effects, const Terrain *terrain, const Cpu *cpu, EffectsLanded landed,
                  void *listener) {
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        particles_step(&effects->pools[kind], cpu, report_if_wet,
                       &(Landing){terrain, (ParticleKind)kind, landed, listener});
}

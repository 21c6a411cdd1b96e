/* The pools, a rocket's trail, a win's confetti, and what each event and each tick sets going. */
#include "base/hash.h"
#include "sim/effects_private.h"

bool effects_create(Effects *effects, uint64_t seed) {
    *effects = (Effects){.random = random_seeded(seed, STREAM_EFFECTS)};
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        if (!particles_create(&effects->pools[kind], particle_kinds[kind].capacity,
                              particle_kinds[kind].physics))
            return false;
    return true;
}

void effects_free(Effects *effects) {
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++) particles_free(&effects->pools[kind]);
}

void effects_clear(Effects *effects) {
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++) effects->pools[kind].count = 0;
    effects->splash_count = effects->fire_count = effects->debris.count = 0;
    effects->celebration_left = 0;
}

int effects_count(const Effects *effects) {
    int count = 0;
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++) count += effects->pools[kind].count;
    return count;
}

uint32_t effects_hash(const Effects *effects, const Cpu *cpu, uint32_t hash) {
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        hash = particles_hash(&effects->pools[kind], cpu, hash);
    hash = hash_bytes(hash, effects->fires, (size_t)effects->fire_count * sizeof(Fire));
    return hash_bytes(hash, effects->debris.fragments,
                      (size_t)effects->debris.count * sizeof(Fragment));
}

/* Noise that stands still, so that what passes through it meanders as one thread. */
static vec3s eddy_at(vec3s place) {
    const float per_metre = 0.9f;
    place = glms_vec3_scale(place, per_metre);
    return (vec3s){{noise(place.y + 0.4f * place.x, place.z + 17), 0.6f * noise(place.x, place.z),
                    noise(place.x + 41, place.y - 0.4f * place.z)}};
}

/* --- A rocket's trail */

#define TRAIL_MEANDER 0.42f
#define BLOWN_AWAY 3.4f /* metres from a blast */

/* Old smoke would otherwise hang, untouched, in front of the fireball or the splash. */
void effects_blow_away(ParticlePool *smoke, vec3s blast, float lives_a_second) {
    for (int i = 0; i < smoke->count; i++) {
        float nearness = 1 - glms_vec3_distance(position_of(smoke, i), blast) / BLOWN_AWAY;
        if (nearness > 0) smoke->fade[i] += lives_a_second * nearness * nearness * nearness;
    }
}

void effects_exhaust(Effects *effects, vec3s from, vec3s to) {
    vec3s backwards = vec3_direction(glms_vec3_sub(from, to));
    emitter_emit(&flame_emitter, &effects->pools[PARTICLE_FLAME], &effects->random, from, to,
                 glms_vec3_scale(backwards, 1.5f));
    vec3s drift = glms_vec3_muladds(eddy_at(from), TRAIL_MEANDER, glms_vec3_scale(backwards, 0.5f));
    /* The motor chuffs, so the trail is a string of puffs. */
    Emitter trail = trail_emitter;
    float chuff = noise(2.1f * (to.x + to.z), 2.1f * to.y);
    trail.size.high *= 1 + 0.55f * chuff;
    trail.seconds.high *= 1 + 0.3f * chuff;
    emitter_emit(&trail, &effects->pools[PARTICLE_TRAIL], &effects->random, from, to, drift);
}

/* --- A win, and what is left lying about */

enum { CONFETTI_COLOURS = 6 };

float celebration_seconds(const Effects *effects, float alpha) {
    if (effects->celebration_left == 0) return 0;
    return fmaxf((float)(CELEBRATION_TICKS - effects->celebration_left - 1) + alpha, 0) *
           TICK_SECONDS;
}

float celebration_share(const Effects *effects, float alpha) {
    const float rise = 0.6f, fall = 1.5f, end = (CELEBRATION_TICKS - 1) * TICK_SECONDS;
    float seconds = celebration_seconds(effects, alpha);
    return glm_smoothstep(0, rise, seconds) - glm_smoothstep(end - fall, end, seconds);
}

/* On the fireworks' beat, the launcher throws confetti up and out over the pond. */
static void celebrate(Effects *effects) {
    if (effects->celebration_left == 0) return;
    int age = CELEBRATION_TICKS - --effects->celebration_left;
    if (age % FIREWORK_TICKS != 0 || age > FIREWORK_COUNT * FIREWORK_TICKS) return;
    vec3s source = effects->confetti_source;
    vec3s velocity = vec3_with_length((vec3s){{-source.x, 0, -source.z}}, 9);
    for (int colour = 0; colour < CONFETTI_COLOURS; colour++) {
        Emitter emitter = confetti_emitter;
        emitter.colours[0] = emitter.colours[1] = party_colour(colour);
        emit(effects, PARTICLE_CONFETTI, &emitter, source, velocity);
    }
}

/* They come to rest where they fall. Confetti floats, and shards sink to the bed. */
static void settle(const EffectsStep *step, ParticleKind kind) {
    const float sinking_speed = 0.5f;
    ParticlePool *pool = &step->effects->pools[kind];
    for (int i = 0; i < pool->count; i++) {
        vec3s place = position_of(pool, i);
        float floor = terrain_surface(step->terrain, place.x, place.z);
        if (kind == PARTICLE_SHARD && floor <= 0)
            floor = terrain_height(step->terrain, place.x, place.z);
        if (place.y > fmaxf(floor, 0)) continue;
        bool has_landed = place.y <= floor;
        for (int axis = 0; axis < 3; axis++) pool->velocity[axis][i] *= has_landed ? 0 : 0.8f;
        pool->velocity[1][i] = fmaxf(pool->velocity[1][i], -sinking_speed);
        pool->position[1][i] = fmaxf(place.y, floor);
        if (has_landed) pool->look[i].spin = 0;
    }
}

/* --- Events and ticks */

/* Fewer, smaller and slower, so that it keeps its shape. */
static Emitter shrunk(Emitter emitter, float scale) {
    emitter.count = (int)((float)emitter.count * scale);
    emitter.scatter *= scale;
    emitter.height *= scale;
    emitter.outward = (Span){scale * emitter.outward.low, scale * emitter.outward.high};
    emitter.size = (Span){scale * emitter.size.low, scale * emitter.size.high};
    return emitter;
}

void effects_react(Effects *effects, const Event *event) {
    vec3s place = event->position;
    float scale = fminf(event_scale(event), 1);
    if (event_is_launch_or_impact(event) && event->type != EVENT_LAUNCH)
        effects_blow_away(&effects->pools[PARTICLE_TRAIL], place, 45);
    if (event_explodes(event) && scale == 1) effects_start_fire(effects, event);
    if (event->type == EVENT_BURST) effects_drop_fire(effects, place);
    effects_start_splash(effects, event);
    if (event->type == EVENT_SURGE) place.y = 0;
    if (event->type == EVENT_LEVEL_WON) {
        effects->celebration_left = CELEBRATION_TICKS;
        effects->confetti_source = place;
    }
    for (const Burst *burst = bursts; burst->emitter; burst++) {
        if (burst->event != event->type) continue;
        Emitter emitter = shrunk(*burst->emitter, scale);
        emit(effects, burst->kind, &emitter, place, glms_vec3_zero());
    }
}

static void add_turbulence(Effects *effects, ParticleKind kind) {
    ParticlePool *pool = &effects->pools[kind];
    for (int i = 0; i < pool->count; i++) {
        vec3s place = position_of(pool, i);
        blow(pool, i, glms_vec3_scale(eddy_at(place), particle_kinds[kind].turbulence));
        const Fire *fire = kind == PARTICLE_WISP ? NULL : effects_nearest_fire(effects, place);
        if (fire) blow(pool, i, fire_vortex_at(fire, place));
    }
}

static void report_if_wet(void *listener, vec3s position, const ParticleLook *look) {
    const EffectsStep *step = listener;
    if (terrain_is_water(step->terrain, position.x, position.z))
        step->landed(step->listener, position, step->kind, look->size);
}

void effects_step(Effects *effects, const Terrain *terrain, const Cpu *cpu, EffectsLanded landed,
                  void *listener) {
    EffectsStep step = {effects, terrain, landed, .listener = listener};
    effects_step_fires(&step);
    celebrate(effects);
    effects_raise_bubbles(&step);
    debris_step(&effects->debris, terrain, effects_splash_fragment, &step);
    effects_fume(effects);
    for (step.kind = 0; step.kind < PARTICLE_KIND_COUNT; step.kind++) {
        if (particle_kinds[step.kind].turbulence > 0) add_turbulence(effects, step.kind);
        particles_step(&effects->pools[step.kind], cpu, report_if_wet, &step);
    }
    settle(&step, PARTICLE_SHARD);
    settle(&step, PARTICLE_CONFETTI);
    /* After the particles, since a bead is released where it is at the end of the tick. */
    effects_step_splashes(&step);
}

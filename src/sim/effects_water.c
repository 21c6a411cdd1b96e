/* Bubbles, and the drops, spray and mist that a splash sheds. splash.c has its shape. */
#include "sim/effects_private.h"

/* --- Bubbles */

#define BUBBLE_SECONDS 8.0f
#define SMALLEST_POP 0.006f /* a smaller bubble makes no ring */
#define SHALLOWEST_SEEP 0.2f
enum { TICKS_BETWEEN_SEEPS = 50 };

void effects_breathe(Effects *effects, vec3s place, int count) {
    Emitter breath = {count,
                      .scatter = 0.015f,
                      .outward = {0, 0.2f},
                      .upward = {-0.2f, 0.5f},
                      .seconds = {BUBBLE_SECONDS, BUBBLE_SECONDS},
                      .size = {0.003f, 0.011f}};
    emit(effects, PARTICLE_BUBBLE, &breath, place, glms_vec3_zero());
}

void effects_seep(Effects *effects, const Terrain *terrain) {
    if (random_below(&effects->random, TICKS_BETWEEN_SEEPS) > 0) return;
    vec3s place = glms_vec3_scale(random_in_ball(&effects->random), terrain->water_reach);
    place.y = terrain_height(terrain, place.x, place.z);
    if (place.y < -SHALLOWEST_SEEP) effects_breathe(effects, place, 5);
}

/* A large bubble rises at about the root of gravity times its radius (Davies and Taylor). */
void effects_raise_bubbles(const EffectsStep *step) {
    ParticlePool *pool = &step->effects->pools[PARTICLE_BUBBLE];
    for (int i = 0; i < pool->count; i++) {
        vec3s place = position_of(pool, i);
        float radius = pool->look[i].size;
        blow(pool, i, glms_vec3_scale(GLMS_YUP, sqrtf(GRAVITY * radius)));
        float bed = terrain_height(step->terrain, place.x, place.z);
        pool->position[1][i] = fmaxf(place.y, fminf(bed, 0));
        if (place.y < -radius / 2) continue;
        pool->life[i] = 0;
        place.y = 0;
        if (radius > SMALLEST_POP && terrain_is_water(step->terrain, place.x, place.z))
            step->landed(step->listener, place, PARTICLE_BUBBLE, radius);
    }
}

/* --- Splashes */

/* Rain leaves this many places for larger splashes. */
enum { SPLASHES_RESERVED = 64 };
/* An event of less weight than these raises no crown. */
#define FAINTEST_DRIP 0.4f
#define FAINTEST_TOUCH 0.1f
#define MISSILE_SPLASH_SIZE 1.2f
#define SKIP_SPLASH_SIZE 0.48f
#define RAIN_CROWN_SIZE 0.085f
#define TOUCH_CROWN_SIZE 0.13f
#define SHEDDING_PLACES 3.0f
#define SHEDDING_TIME 0.5f
#define MISTING_TIME 0.3f
#define SATELLITES_A_METRE 150.0f /* of a bead's radius */
#define SMALLEST_MISTING_BEAD 0.06f
#define JET_SPRAYING_TIME 0.1f
#define CHAIN_DROPLETS 3.0f
#define CHAIN_SECONDS 0.07f /* of its flight, along which a bead's droplets are strung */
#define PARTING_KICK 0.7f   /* m/s, which scatters a jet's drops so that each has its own ring */

/* Speeds go with the root of the size, as the splash's own do. */
static Emitter scaled(Emitter emitter, float size) {
    float root = sqrtf(size);
    emitter.count = (int)((float)emitter.count * size);
    emitter.scatter *= size;
    emitter.height *= size;
    emitter.outward = (Span){root * emitter.outward.low, root * emitter.outward.high};
    emitter.upward = (Span){root * emitter.upward.low, root * emitter.upward.high};
    emitter.size.high = glm_lerp(emitter.size.low, emitter.size.high, size);
    return emitter;
}

static void start_splash(Effects *effects, vec3s place, vec3s velocity, float size, float depth) {
    bool is_small = size < SMALLEST_PARTING_SPLASH;
    if (effects->splash_count >= SPLASH_CAPACITY - (is_small ? SPLASHES_RESERVED : 0)) return;
    Splash splash = splash_make(place, velocity, size, depth, &effects->random);
    effects->splashes[effects->splash_count++] = splash;
    if (is_small) return;
    Emitter blobs = scaled(blob_emitter, size), spray = scaled(spray_emitter, size);
    emit(effects, PARTICLE_BLOB, &blobs, splash.centre, glms_vec3_zero());
    emit(effects, PARTICLE_SPRAY, &spray, splash.centre, glms_vec3_zero());
}

void effects_plunge(Effects *effects, vec3s place, float size, float speed) {
    float vigour = glm_clamp(speed / 7, 0.1f, 1);
    start_splash(effects, place, glms_vec3_zero(),
                 glm_clamp(1.2f * size, 0.1f, 0.7f) * sqrtf(vigour), 0.6f * vigour);
}

void effects_splash_fragment(void *listener, const Fragment *fragment) {
    const EffectsStep *step = listener;
    float size = 0.5f * sqrtf(fragment->half.x * fragment->half.z) + 1.7f * fragment->half.x;
    start_splash(step->effects, fragment->pose.centre, fragment->velocity, size + 0.06f, 0.4f);
    vec3s place = vec3_flattened(fragment->pose.centre);
    step->landed(step->listener, place, PARTICLE_DEBRIS, fragment->half.x);
}

/* A finger's bead flies on whole, with a chain of droplets from its thread. A jet's is too large to
 * hold together, and bursts into a blob, satellite drops and spray. */
static void release_bead(Effects *effects, const Splash *splash, const Bead *bead, vec3s velocity,
                         bool is_jet) {
    float kick = PARTING_KICK * sqrtf(splash->size), radius = bead->radius;
    Emitter blob = {1, .outward = {kick / 3, kick}, .flat = true, .seconds = {3, 3},
                    .size = {0.8f * radius, radius}};
    emit(effects, PARTICLE_BLOB, &blob, bead->centre, velocity);
    if (!is_jet) {
        Emitter chain = {(int)(CHAIN_DROPLETS * splash->size), .seconds = {3, 3},
                         .size = {0.3f * radius, 0.6f * radius}};
        emitter_emit(&chain, &effects->pools[PARTICLE_SPRAY], &effects->random, bead->centre,
                     glms_vec3_muladds(velocity, CHAIN_SECONDS, bead->centre), velocity);
        return;
    }
    Emitter satellites = {(int)(SATELLITES_A_METRE * bead->radius), 1.5f * bead->radius,
                          .outward = {kick / 3, 1.8f * kick}, .seconds = {3, 3},
                          .size = {0.14f * radius, 0.5f * radius}};
    emit(effects, PARTICLE_BLOB, &satellites, bead->centre, velocity);
    satellites.count *= 2;
    satellites.size = shed_spray_emitter.size;
    emit(effects, PARTICLE_SPRAY, &satellites, bead->centre, velocity);
    if (bead->radius > SMALLEST_MISTING_BEAD)
        emit(effects, PARTICLE_MIST, &mist_emitter, bead->centre, glms_vec3_scale(velocity, 0.7f));
}

/* Each bead that parted in the last tick. */
static void release_beads(Effects *effects, const Splash *splash, float before, float now) {
    for (int index = 0; index < splash_ligament_count(splash); index++) {
        Ligament was, is;
        splash_ligament(splash, before, index, &was);
        splash_ligament(splash, now, index, &is);
        for (int i = 1; i < is.count && i < was.count; i++) {
            const Bead *bead = &is.beads[i];
            if (bead->neck > 0 || was.beads[i].neck == 0 || bead->centre.y < 0) continue;
            vec3s moved = glms_vec3_sub(bead->centre, was.beads[i].centre);
            release_bead(effects, splash, bead, glms_vec3_scale(moved, TICKS_PER_SECOND),
                         index >= splash->finger_count);
        }
    }
}

/* The crown sheds fine spray from its lip all the while, and mist from its lip and its foot. */
static void shed_spray(Effects *effects, const Splash *splash, float before, float now) {
    Emitter mist = scaled(mist_emitter, splash->size);
    mist.count = now < MISTING_TIME && splash->size > 0.3f;
    mist.size = (Span){splash->size * mist_emitter.size.low, splash->size * mist_emitter.size.high};
    for (int i = 0; i < (int)(SHEDDING_PLACES * splash->size); i++) {
        float turns = random_between(&effects->random, 0, 1);
        CrownSection section = splash_crown(splash, now, turns);
        vec3s moved = glms_vec3_sub(section.lip, splash_crown(splash, before, turns).lip);
        vec3s velocity = glms_vec3_scale(moved, TICKS_PER_SECOND);
        velocity = vec3_with_length(velocity, fminf(1.3f * glms_vec3_norm(velocity), 3));
        emit(effects, PARTICLE_SPRAY, &shed_spray_emitter, section.lip, velocity);
        if (i > 0) continue;
        emit(effects, PARTICLE_MIST, &mist, splash->age % 3 ? section.foot : section.lip,
             glms_vec3_scale(velocity, 0.8f));
    }
}

/* The cavity sheds bubbles all the way down. Most are small. */
static void shed_bubbles(const EffectsStep *step, const Splash *splash) {
    Effects *effects = step->effects;
    vec3s deepest = splash->centre;
    deepest.y = -0.85f * splash_cavity_depth(splash, step->terrain);
    ParticlePool *pool = &effects->pools[PARTICLE_BUBBLE];
    Emitter plume = scaled(plume_emitter, splash->size);
    int first = pool->count;
    emitter_emit(&plume, pool, &effects->random, glms_vec3_lerp(splash->centre, deepest, 0.4f),
                 deepest, glms_vec3_zero());
    for (ParticleLook *look = pool->look + first; look < pool->look + pool->count; look++) {
        float share = glm_percent(plume.size.low, plume.size.high, look->size);
        look->size = glm_lerp(plume.size.low, plume.size.high, glm_pow2(share * share) * share);
    }
}

void effects_step_splashes(const EffectsStep *step) {
    Effects *effects = step->effects;
    for (int i = effects->splash_count - 1; i >= 0; i--) {
        Splash *splash = &effects->splashes[i];
        float before = splash_time(splash, (float)splash->age++ * TICK_SECONDS);
        float now = splash_time(splash, (float)splash->age * TICK_SECONDS);
        if (splash->size >= SMALLEST_PARTING_SPLASH) {
            release_beads(effects, splash, before, now);
            if (now < SHEDDING_TIME) shed_spray(effects, splash, before, now);
            if (now > JET_START && now < JET_START + JET_SPRAYING_TIME) {
                Emitter spray = scaled(jet_spray_emitter, splash->size * splash->depth);
                emit(effects, PARTICLE_BLOB, &spray, splash->centre, glms_vec3_zero());
            }
            if (now > CAVITY_TIME / 3 && before < CAVITY_TIME) shed_bubbles(step, splash);
        }
        if (before > SPLASH_TIME) *splash = effects->splashes[--effects->splash_count];
    }
}

void effects_start_splash(Effects *effects, const Event *event) {
    vec3s place = event->position, still = glms_vec3_zero();
    float amount = event->amount;
    switch (event->type) {
    case EVENT_SPLASH:
        start_splash(effects, place, event->velocity,
                     fminf(event_scale(event), 1) * MISSILE_SPLASH_SIZE, 1);
        break;
    case EVENT_CRATE: start_splash(effects, place, still, 1, 0); break;
    case EVENT_SKIP:
        start_splash(effects, place, event->velocity, SKIP_SPLASH_SIZE * (0.5f + 0.5f * amount),
                     0.12f);
        break;
    case EVENT_SINK: start_splash(effects, place, event->velocity, SKIP_SPLASH_SIZE, 0.7f); break;
    case EVENT_TOUCH:
        if (amount > FAINTEST_TOUCH)
            start_splash(effects, place, still, TOUCH_CROWN_SIZE * amount, 0.7f);
        break;
    case EVENT_DRIP:
        if (amount > FAINTEST_DRIP)
            start_splash(effects, place, still, RAIN_CROWN_SIZE * amount, 0.5f);
        break;
    default: break;
    }
}

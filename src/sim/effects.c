#include "sim/effects.h"

#include "base/hash.h"
#include "sim/direction.h"
#include "sim/emitters.h"
#include "sim/units.h"

#include <string.h>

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

static void emit(Effects *effects, ParticleKind kind, const Emitter *emitter, vec3s place,
                 vec3s velocity) {
    emitter_emit(emitter, &effects->pools[kind], &effects->random, place, place, velocity);
}

static vec3s position_of(const ParticlePool *pool, int index) {
    return (vec3s){{pool->position[0][index], pool->position[1][index], pool->position[2][index]}};
}

/* For one tick, adds this to the velocity of the air or the water round a particle. */
static void blow(ParticlePool *pool, int index, vec3s flow) {
    for (int axis = 0; axis < 3; axis++)
        pool->velocity[axis][index] += pool->physics.drag * flow.raw[axis];
}

/* Noise that stands still, so that what passes through it meanders as one thread. */
static vec3s eddy_at(vec3s place) {
    const float per_metre = 0.9f;
    place = glms_vec3_scale(place, per_metre);
    return (vec3s){{noise(place.y + 0.4f * place.x, place.z + 17), 0.6f * noise(place.x, place.z),
                    noise(place.x + 41, place.y - 0.4f * place.z)}};
}

/* What a tick needs to know, and to tell. */
typedef struct {
    Effects *effects;
    const Terrain *terrain;
    EffectsLanded landed;
    void *listener;
    ParticleKind kind; /* of the pool that is being stepped */
} Step;

/* --- A rocket's trail */

#define TRAIL_MEANDER 0.42f
#define BLOWN_AWAY 3.4f /* metres from a blast */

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

/* Old smoke would otherwise hang, untouched, in front of the fireball or the splash. */
static void blow_away(ParticlePool *smoke, vec3s blast, float lives_a_second) {
    for (int i = 0; i < smoke->count; i++) {
        float nearness = 1 - glms_vec3_distance(position_of(smoke, i), blast) / BLOWN_AWAY;
        if (nearness > 0) smoke->fade[i] += lives_a_second * nearness * nearness * nearness;
    }
}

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

/* A large bubble rises at about the root of gravity times its radius, as Davies and Taylor found.
 */
static void raise_bubbles(const Step *step) {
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
#define FAINTEST_CROWN 0.4f /* the weight of a drip */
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

static void splash_fragment(void *listener, const Fragment *fragment) {
    const Step *step = listener;
    float size = 0.5f * sqrtf(fragment->half.x * fragment->half.z) + 1.7f * fragment->half.x;
    start_splash(step->effects, fragment->pose.centre, fragment->velocity, size + 0.06f, 0.4f);
    vec3s place = {{fragment->pose.centre.x, 0, fragment->pose.centre.z}};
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
static void shed_bubbles(const Step *step, const Splash *splash) {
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

static void step_splashes(const Step *step) {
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

/* --- Fires */

enum { FIREBALL_TICKS = 3 * TICKS_PER_SECOND, SMOULDER_TICKS = 9 * TICKS_PER_SECOND };
enum {
    TICKS_BETWEEN_WISPS = 9,
    TICKS_BETWEEN_EMBERS = 3,
    BLAZES = 3,
    SHOCK_DROPS = 20,
    DROPS_TO_A_MIST = 9
};
enum { FUMING_TICKS = 54, LICKING_FROM = 8, LICKING_UNTIL = 50 };
#define THICKEST_ALIGHT 0.031f
#define SWIRL_TURNS 0.7f /* a second */
#define SWIRL_RADIUS 0.12f
#define SWIRL_SPEED 0.8f
#define VORTEX_RADIUS 0.65f
#define ENTRAINMENT 1.3f
#define VORTEX_SPIN 4.2f /* radians a second, at its core */

static void start_fire(Effects *effects, const Event *event) {
    if (effects->fire_count == FIRE_CAPACITY)
        memmove(effects->fires, effects->fires + 1, (size_t)--effects->fire_count * sizeof(Fire));
    blow_away(&effects->pools[PARTICLE_SMOKE], event->position, 4);
    blow_away(&effects->pools[PARTICLE_WISP], event->position, 10);
    /* A new fire takes over the smouldering of one in the same place. */
    for (Fire *old = effects->fires; old < effects->fires + effects->fire_count; old++)
        if (glms_vec3_distance(old->centre, event->position) < 1) old->lifetime = FIREBALL_TICKS;
    effects->fires[effects->fire_count++] = (Fire){
        event->position, .lifetime = event->type == EVENT_HIT ? SMOULDER_TICKS : FIREBALL_TICKS};
    /* A rocket that only knocks a body over breaks no boards, but a barrel is all staves. */
    if (event->type == EVENT_BLAST && event_scale(event) == 1) return;
    debris_throw(&effects->debris, &board_emitter, event->position, &effects->random);
    debris_throw(&effects->debris, &splinter_emitter, event->position, &effects->random);
}

/* With the target gone, what is left smoulders on the ground. */
static void drop_fire(Effects *effects, vec3s target_centre) {
    if (effects->fire_count == 0) return;
    effects->fires[effects->fire_count - 1].lifetime = FIREBALL_TICKS;
    if (effects->fire_count == FIRE_CAPACITY) return;
    target_centre.y -= TARGET_SIZE / 2;
    effects->fires[effects->fire_count++] =
        (Fire){target_centre, .age = FIREBALL_TICKS, .lifetime = SMOULDER_TICKS};
}

const Fire *effects_nearest_fire(const Effects *effects, vec3s place) {
    const Fire *nearest = NULL;
    float least = INFINITY;
    for (const Fire *fire = effects->fires; fire < effects->fires + effects->fire_count; fire++) {
        float distance =
            glms_vec3_distance2(fireball_centre(fire, (float)fire->age * TICK_SECONDS), place);
        if (fire->age >= FIREBALL_TICKS || distance >= least) continue;
        least = distance;
        nearest = fire;
    }
    return nearest;
}

/* Up through the middle of the ring, out over its top, and down its outside. */
static vec3s vortex_at(const Fire *fire, vec3s place) {
    float seconds = (float)fire->age * TICK_SECONDS;
    vec3s offset = glms_vec3_sub(place, fireball_centre(fire, seconds));
    vec3s level = {{offset.x, 0, offset.z}};
    float outside = glms_vec3_norm(level) - VORTEX_RADIUS * (1 + 0.3f * seconds);
    float spin = VORTEX_SPIN * (1 - (float)fire->age / FIREBALL_TICKS) /
                 (1 + 4 * (outside * outside + offset.y * offset.y));
    vec3s flow = vec3_with_length(level, spin * offset.y);
    flow.y = -spin * outside;
    /* It draws in what strays, which keeps a young fireball in one piece. */
    float strayed = fmaxf(glms_vec3_norm(offset) - VORTEX_RADIUS, 0);
    return glms_vec3_muladds(offset,
                             -ENTRAINMENT * fmaxf(1.3f - seconds, 0) * strayed /
                                 (1 + 2 * strayed * strayed * strayed),
                             flow);
}

static void stir(Effects *effects, ParticleKind kind) {
    ParticlePool *pool = &effects->pools[kind];
    for (int i = 0; i < pool->count; i++) {
        vec3s place = position_of(pool, i);
        blow(pool, i, glms_vec3_scale(eddy_at(place), particle_kinds[kind].turbulence));
        const Fire *fire = kind == PARTICLE_WISP ? NULL : effects_nearest_fire(effects, place);
        if (fire) blow(pool, i, vortex_at(fire, place));
    }
}

/* The shock whips drops off the water as it goes, and they leave it ruffled. */
static void whip_water(const Step *step, const Fire *fire) {
    Effects *effects = step->effects;
    float seconds = (float)fire->age * TICK_SECONDS, strength = 1 - seconds / SHOCK_SECONDS;
    for (int i = 0; i < (int)(strength * SHOCK_DROPS); i++) {
        vec3s outward = around(random_between(&effects->random, 0, 1));
        vec3s place = glms_vec3_muladds(outward, shock_radius(seconds), fire->centre);
        place.y = 0;
        if (!terrain_is_water(step->terrain, place.x, place.z)) continue;
        vec3s velocity = glms_vec3_scale(outward, 5 * strength);
        emit(effects, PARTICLE_SPRAY, &shock_spray_emitter, place, velocity);
        place.y = 0.1f;
        if (i % DROPS_TO_A_MIST == DROPS_TO_A_MIST - 1)
            emit(effects, PARTICLE_MIST, &mist_emitter, place, velocity);
    }
}

static void smoulder(Effects *effects, const Fire *fire) {
    float left = 1 - (float)fire->age / SMOULDER_TICKS;
    if (fire->age % TICKS_BETWEEN_WISPS == 0) {
        Emitter wisp = wisp_emitter;
        wisp.seconds.low *= 0.4f + 0.6f * left;
        wisp.size.high = glm_lerp(wisp.size.low, wisp.size.high, left);
        /* Each leaves a little further round than the last, so that the plume winds. */
        vec3s swirl = around(SWIRL_TURNS * (float)fire->age * TICK_SECONDS);
        emit(effects, PARTICLE_WISP, &wisp, glms_vec3_muladds(swirl, SWIRL_RADIUS, fire->centre),
             glms_vec3_scale(swirl, SWIRL_SPEED));
    }
    if (fire->age % TICKS_BETWEEN_EMBERS == 0)
        emit(effects, PARTICLE_EMBER, &ember_emitter, fire->centre, glms_vec3_zero());
    /* A few flames, which go out one after another. */
    int which = fire->age % BLAZES;
    float strength = 1.1f * left - 0.08f * (float)(1 + which);
    if (strength < 0.2f) return;
    Emitter blaze = blaze_emitter;
    blaze.size = (Span){blaze.size.low * sqrtf(strength), blaze.size.high * sqrtf(strength)};
    emit(effects, PARTICLE_BLAZE, &blaze,
         glms_vec3_muladds(around(0.4f * (float)which), 0.26f, fire->centre), glms_vec3_zero());
}

/* The thinnest splinters fly off alight, and draw arcs of smoke. */
static void fume(Effects *effects) {
    const Debris *debris = &effects->debris;
    for (const Fragment *it = debris->fragments; it < debris->fragments + debris->count; it++) {
        if (it->age >= FUMING_TICKS || it->half.x > THICKEST_ALIGHT || it->is_afloat) continue;
        float left = 1 - (float)it->age / FUMING_TICKS;
        Emitter fumes = fume_emitter;
        fumes.size = (Span){fumes.size.low * (0.3f + left), fumes.size.high * (0.3f + left)};
        emitter_emit(&fumes, &effects->pools[PARTICLE_FUME], &effects->random,
                     it->pose_before.centre, it->pose.centre, glms_vec3_scale(it->velocity, 0.15f));
    }
}

static void step_fires(const Step *step) {
    Effects *effects = step->effects;
    int burning = 0;
    for (Fire *fire = effects->fires; fire < effects->fires + effects->fire_count; fire++) {
        if (++fire->age >= fire->lifetime) continue;
        whip_water(step, fire);
        if (fire->age > LICKING_FROM && fire->age < LICKING_UNTIL && fire->age % 2)
            emit(effects, PARTICLE_FLARE, &lick_emitter,
                 fireball_centre(fire, (float)fire->age * TICK_SECONDS), glms_vec3_zero());
        if (fire->lifetime == SMOULDER_TICKS && fire->age > TICKS_PER_SECOND / 2)
            smoulder(effects, fire);
        effects->fires[burning++] = *fire;
    }
    effects->fire_count = burning;
}

void effects_sputter(Effects *effects, vec3s place) {
    emit(effects, PARTICLE_SPARK, &fuse_emitter, place, glms_vec3_zero());
    emit(effects, PARTICLE_FUME, &fume_emitter, place, GLMS_YUP);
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

/* They stop where they come down, and stop spinning. Confetti floats, and shards sink to the bed.
 */
static void settle(const Step *step, ParticleKind kind) {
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
        blow_away(&effects->pools[PARTICLE_TRAIL], place, 45);
    if (event_explodes(event) && scale == 1) start_fire(effects, event);
    if (event->type == EVENT_BURST) drop_fire(effects, place);
    if (event->type == EVENT_SPLASH)
        start_splash(effects, place, event->velocity, scale * MISSILE_SPLASH_SIZE, 1);
    if (event->type == EVENT_CRATE) start_splash(effects, place, glms_vec3_zero(), 1, 0);
    if (event->type == EVENT_SKIP)
        start_splash(effects, place, event->velocity,
                     SKIP_SPLASH_SIZE * (0.5f + 0.5f * event->amount), 0.12f);
    if (event->type == EVENT_SINK)
        start_splash(effects, place, event->velocity, SKIP_SPLASH_SIZE, 0.7f);
    if (event->type == EVENT_SURGE) place.y = 0;
    if (event->type == EVENT_LEVEL_WON) {
        effects->celebration_left = CELEBRATION_TICKS;
        effects->confetti_source = place;
    }
    if (event->type == EVENT_TOUCH && event->amount > 0.1f)
        start_splash(effects, place, glms_vec3_zero(), TOUCH_CROWN_SIZE * event->amount, 0.7f);
    if (event->type == EVENT_DRIP && event->amount > FAINTEST_CROWN)
        start_splash(effects, place, glms_vec3_zero(), RAIN_CROWN_SIZE * event->amount, 0.5f);
    for (const Burst *burst = bursts; burst->emitter; burst++) {
        if (burst->event != event->type) continue;
        Emitter emitter = shrunk(*burst->emitter, scale);
        emit(effects, burst->kind, &emitter, place, glms_vec3_zero());
    }
}

static void report_if_wet(void *listener, vec3s position, const ParticleLook *look) {
    const Step *step = listener;
    if (terrain_is_water(step->terrain, position.x, position.z))
        step->landed(step->listener, position, step->kind, look->size);
}

void effects_step(Effects *effects, const Terrain *terrain, const Cpu *cpu, EffectsLanded landed,
                  void *listener) {
    Step step = {effects, terrain, landed, .listener = listener};
    step_fires(&step);
    celebrate(effects);
    raise_bubbles(&step);
    debris_step(&effects->debris, terrain, splash_fragment, &step);
    fume(effects);
    for (step.kind = 0; step.kind < PARTICLE_KIND_COUNT; step.kind++) {
        if (particle_kinds[step.kind].turbulence > 0) stir(effects, step.kind);
        particles_step(&effects->pools[step.kind], cpu, report_if_wet, &step);
    }
    settle(&step, PARTICLE_SHARD);
    settle(&step, PARTICLE_CONFETTI);
    /* After the particles, since a bead is released where it is at the end of the tick. */
    step_splashes(&step);
}

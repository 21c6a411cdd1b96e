/* An explosion's fire: its fireball and vortex ring, its shock, and what smoulders afterwards. */
#include "sim/effects_private.h"

#include <string.h>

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

void effects_start_fire(Effects *effects, const Event *event) {
    if (effects->fire_count == FIRE_CAPACITY)
        memmove(effects->fires, effects->fires + 1, (size_t)--effects->fire_count * sizeof(Fire));
    effects_blow_away(&effects->pools[PARTICLE_SMOKE], event->position, 4);
    effects_blow_away(&effects->pools[PARTICLE_WISP], event->position, 10);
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
void effects_drop_fire(Effects *effects, vec3s target_centre) {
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

vec3s fire_vortex_at(const Fire *fire, vec3s place) {
    float seconds = (float)fire->age * TICK_SECONDS;
    vec3s offset = glms_vec3_sub(place, fireball_centre(fire, seconds));
    vec3s level = vec3_flattened(offset);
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

/* The shock whips drops off the water as it goes, and they leave it ruffled. */
static void whip_water(const EffectsStep *step, const Fire *fire) {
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
void effects_fume(Effects *effects) {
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

void effects_step_fires(const EffectsStep *step) {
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

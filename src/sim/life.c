#include "sim/life.h"

#include "base/hash.h"

#include <string.h>

enum { PICTURE_KOI = 6, TICKS_WRAP = 3600 };

/* How far off each thing is noticed, in metres. */
#define TOUCH_REACH 4.5f
#define BLAST_REACH 4.0f
#define PLUNGE_REACH 2.2f

void life_place(Life *life, const Habitat *habitat, uint64_t seed) {
    memset(life, 0, sizeof *life);
    life->random = random_seeded(seed, STREAM_LIFE);
    if (!habitat->terrain) {
        koi_place(life, habitat, PICTURE_KOI);
        return;
    }
    const Level *level = &habitat->terrain->level;
    for (int i = 0; i < level->lily_patch_count; i++)
        lilies_place(life, habitat, &level->lily_patches[i]);
    ducks_place(life, habitat, level->duck_count);
    koi_place(life, habitat, level->koi_count);
}

void life_settle(Life *life, const Habitat *habitat) {
    for (int i = 0; i < life->duck_count && !habitat->changes_no_outcome; i++)
        duck_press(&life->ducks[i], habitat);
}

void life_step(Life *life, const Habitat *habitat) {
    life->ticks = (life->ticks + 1) % TICKS_WRAP;
    for (int i = 0; i < life->koi_count; i++) koi_step(life, habitat, &life->koi[i]);
    for (int i = 0; i < life->duck_count; i++) duck_step(life, habitat, &life->ducks[i]);
    for (int i = 0; i < life->bed_count; i++) lilies_step(life, habitat, &life->beds[i]);
}

static bool is_within(vec3s position, vec2s place, float reach) {
    return glms_vec2_distance2(on_ground(position), place) < reach * reach;
}

static void lure(Life *life, const Habitat *habitat, vec2s place) {
    for (Koi *koi = life->koi; koi < life->koi + life->koi_count; koi++)
        if (is_within(koi->pose.position, place, TOUCH_REACH)) koi_lure(life, koi, place);
    for (Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++)
        if (is_within(duck->pose.position, place, TOUCH_REACH))
            duck_lure(life, habitat, duck, place);
    lilies_push(life, place, 0.25f, 0.22f);
}

static void startle(Life *life, const Habitat *habitat, vec2s place, float reach) {
    for (Koi *koi = life->koi; koi < life->koi + life->koi_count; koi++)
        if (is_within(koi->pose.position, place, reach)) koi_startle(life, koi, place);
    for (Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++)
        if (is_within(duck->pose.position, place, reach)) duck_startle(life, habitat, duck, place);
    lilies_push(life, place, reach / 3, reach / 4);
}

void life_react(Life *life, const Habitat *habitat, const Event *event) {
    /* Events are placed as if the water were the range's square, even over the picture. */
    vec2s place =
        glms_vec2_mul(on_ground(event->position), glms_vec2_divs(habitat->size, POND_SIZE));
    if (event->type == EVENT_TOUCH)
        lure(life, habitat, place);
    else if (event->type == EVENT_PLUNGE)
        startle(life, habitat, place, PLUNGE_REACH * sqrtf(event->amount));
    else if (event_is_launch_or_impact(event))
        startle(life, habitat, place, event->type == EVENT_LAUNCH ? BLAST_REACH / 2 : BLAST_REACH);
}

uint32_t life_hash(const Life *life, uint32_t hash) {
    hash = hash_bytes(hash, &life->random, sizeof life->random);
    hash = hash_bytes(hash, life->koi, (size_t)life->koi_count * sizeof(Koi));
    hash = hash_bytes(hash, life->ducks, (size_t)life->duck_count * sizeof(Duck));
    return hash_bytes(hash, life->lilies, (size_t)life->lily_count * sizeof(Lily));
}

#include "sim/emitters.h"

#include "base/array.h"
#include "sim/units.h"

/* clang-format off */
#define BREEZE {0.35f, 0, 0.08f}

const ParticleKindDesc particle_kinds[PARTICLE_KIND_COUNT] = {
    [PARTICLE_FLAME] = {1024, {.drag = 0.12f}},
    [PARTICLE_TRAIL] = {4096, {.gravity = -0.2f, .drag = 0.045f, .wind = {0.16f, 0, 0.04f}}},
    [PARTICLE_FIRE] = {384, {.gravity = -7, .drag = 0.16f, .wind = BREEZE}, 0.35f},
    [PARTICLE_FLARE] = {256, {.gravity = -8, .drag = 0.11f}},
    [PARTICLE_BLAZE] = {256, {.gravity = -8, .drag = 0.11f}},
    [PARTICLE_FUME] = {1024, {.gravity = -2, .drag = 0.1f, .wind = BREEZE}},
    [PARTICLE_SMOKE] = {256, {.gravity = -3.2f, .drag = 0.08f, .wind = BREEZE}, 0.8f},
    [PARTICLE_WISP] = {512, {.gravity = -2.9f, .drag = 0.06f, .wind = {0.2f, 0, 0.05f}}, 0.4f},
    [PARTICLE_DUST] = {256, {.gravity = -0.3f, .drag = 0.07f, .wind = BREEZE}},
    [PARTICLE_STEAM] = {256, {.gravity = -0.8f, .drag = 0.09f, .wind = BREEZE}},
    [PARTICLE_MIST] = {512, {.gravity = 5.5f, .drag = 0.03f, .wind = BREEZE}},
    [PARTICLE_SPARK] = {2048, {.gravity = GRAVITY, .drag = 0.04f}},
    [PARTICLE_EMBER] = {512, {.gravity = -2.2f, .drag = 0.06f, .wind = BREEZE}, 1.3f},
    [PARTICLE_DEBRIS] = {1024, {.gravity = GRAVITY, .drag = 0.005f, .lands = true}},
    [PARTICLE_SHARD] = {SHARD_CAPACITY, {.gravity = GRAVITY, .drag = 0.01f}},
    [PARTICLE_CONFETTI] = {CONFETTI_CAPACITY, {.gravity = 3.4f, .drag = 0.07f, .wind = BREEZE}, 0.7f},
    [PARTICLE_STAR] = {768, {.gravity = 2.2f, .drag = 0.06f}},
    [PARTICLE_SPRAY] = {8192, {.gravity = GRAVITY, .drag = 0.004f, .lands = true}},
    [PARTICLE_BLOB] = {2048, {.gravity = GRAVITY, .lands = true}},
    [PARTICLE_BUBBLE] = {2048, {.drag = 0.09f}},
    [PARTICLE_RAIN] = {8192, {.lands = true}}, /* it is already at its terminal speed */
};

/* --- A rocket */

const Emitter flame_emitter = {
    .count = 10, .scatter = 0.01f, .outward = {0, 0.35f}, .seconds = {0.068f, 0.08f},
    .size = {0.075f, 0.1f}, .spin = 2, .colours = {{{0.6f, 0.3f, 0.15f}}, {{0.8f, 0.5f, 0.3f}}}};
const Emitter trail_emitter = {
    .count = 3, .scatter = 0.02f, .outward = {0.03f, 0.2f}, .seconds = {1.4f, 2.4f},
    .size = {0.15f, 0.29f}, .spin = 2.5f,
    .colours = {{{0.76f, 0.72f, 0.68f}}, {{0.92f, 0.88f, 0.82f}}}};
static const Emitter launch_cloud = {
    .count = 30, .scatter = 0.3f, .height = -0.5f, .outward = {0.8f, 4.6f}, .flat = true,
    .upward = {0, 0.5f}, .seconds = {0.8f, 1.5f}, .size = {0.14f, 0.36f}, .spin = 2.5f,
    .colours = {{{0.8f, 0.76f, 0.7f}}, {{0.94f, 0.9f, 0.85f}}}};
static const Emitter launch_sparks = {
    .count = 30, .scatter = 0.05f, .height = -0.1f, .outward = {1, 4}, .upward = {0.5f, 3},
    .seconds = {0.3f, 0.7f}, .size = {0.004f, 0.007f},
    .colours = {{{1, 0.35f, 0.05f}}, {{1, 0.6f, 0.2f}}}};

/* --- An explosion */

static const Emitter fireball = {
    .count = 23, .scatter = 0.35f, .height = 0.6f, .outward = {5, 9}, .upward = {0.5f, 2.5f},
    .seconds = {1.8f, 2.7f}, .size = {0.6f, 0.98f}, .spin = 0.8f,
    .colours = {{{0.09f, 0.078f, 0.07f}}, {{0.25f, 0.215f, 0.185f}}}};
static const Emitter fire_stalk = {
    .count = 4, .scatter = 0.2f, .height = 0.1f, .outward = {0.5f, 2}, .upward = {-2.5f, 0},
    .seconds = {1.3f, 1.9f}, .size = {0.3f, 0.42f}, .spin = 1.5f,
    .colours = {{{0.18f, 0.14f, 0.12f}}, {{0.28f, 0.23f, 0.2f}}}};
static const Emitter wreck_fire = {
    .count = 9, .scatter = 0.4f, .height = -0.3f, .outward = {2, 6}, .upward = {-4, 0},
    .seconds = {1.4f, 2}, .size = {0.45f, 0.7f}, .spin = 1.5f,
    .colours = {{{0.13f, 0.105f, 0.09f}}, {{0.24f, 0.2f, 0.17f}}}};
static const Emitter tongues = {
    .count = 24, .scatter = 0.45f, .height = 0.7f, .outward = {8, 10.5f}, .upward = {0, 2},
    .seconds = {0.45f, 0.75f}, .size = {0.55f, 0.85f}};
static const Emitter tongues_between_planks = {
    .count = 12, .scatter = 0.66f, .height = -0.35f, .outward = {0.8f, 2}, .flat = true,
    .upward = {0, 2.5f}, .seconds = {0.45f, 0.8f}, .size = {0.22f, 0.38f}};
const Emitter lick_emitter = {
    .count = 1, .scatter = 0.85f, .outward = {1, 3}, .flat = true, .upward = {0, 5},
    .seconds = {0.3f, 0.5f}, .size = {0.35f, 0.62f}};
static const Emitter smoke = {
    .count = 10, .scatter = 0.4f, .height = 0.55f, .outward = {2, 5}, .upward = {0, 2},
    .seconds = {3.8f, 5.4f}, .size = {0.85f, 1.25f}, .spin = 2.4f,
    .colours = {{{0.1f, 0.09f, 0.08f}}, {{0.25f, 0.225f, 0.2f}}}};
static const Emitter shock_dust = {
    .count = 13, .scatter = 0.75f, .height = -1.08f, .outward = {3, 6}, .flat = true,
    .seconds = {0.8f, 1.4f}, .size = {0.36f, 0.6f}, .spin = 2,
    .colours = {{{0.8f, 0.62f, 0.38f}}, {{0.95f, 0.8f, 0.56f}}}};
static const Emitter sparks = {
    .count = 50, .scatter = 0.25f, .height = 0.2f, .outward = {6, 14}, .upward = {2, 5},
    .seconds = {0.4f, 1.2f}, .size = {0.008f, 0.017f},
    .colours = {{{1, 0.28f, 0.02f}}, {{1, 0.5f, 0.08f}}}};
static const Emitter ember_cloud = {
    .count = 44, .scatter = 0.4f, .height = 0.4f, .outward = {2, 6}, .upward = {0, 2},
    .seconds = {1.6f, 3.8f}, .size = {0.008f, 0.016f},
    .colours = {{{1, 0.18f, 0.01f}}, {{1, 0.36f, 0.04f}}}};
static const Emitter chips = {
    .count = 22, .scatter = 0.4f, .height = 0.2f, .outward = {2, 5}, .upward = {2.5f, 5.5f},
    .seconds = {4, 4}, .size = {0.03f, 0.07f}, .spin = 60,
    .colours = {{{0.36f, 0.18f, 0.06f}}, {{0.74f, 0.5f, 0.24f}}}};
static const Emitter paint_chips = {
    .count = 10, .scatter = 0.3f, .height = 0.2f, .outward = {1.5f, 4.2f}, .upward = {3, 6},
    .seconds = {4, 4}, .size = {0.03f, 0.06f}, .spin = 80,
    .colours = {{{0.62f, 0.03f, 0.02f}}, {{0.8f, 0.08f, 0.05f}}}};
const FragmentEmitter board_emitter = {
    .count = 7, .length = {0.45f, 0.85f}, .width = {0.15f, 0.21f}, .thickness = {0.055f, 0.07f},
    .outward = {1.7f, 3}, .upward = {3.6f, 6.2f}, .spin = 15, .seconds = {16, 22}};
const FragmentEmitter splinter_emitter = {
    .count = 13, .length = {0.2f, 0.42f}, .width = {0.045f, 0.085f}, .thickness = {0.03f, 0.05f},
    .outward = {2.2f, 4.4f}, .upward = {3, 7}, .spin = 24, .seconds = {9, 15}};
const Emitter fume_emitter = {
    .count = 3, .scatter = 0.015f, .outward = {0, 0.25f}, .seconds = {0.35f, 0.7f},
    .size = {0.1f, 0.17f}, .spin = 3, .colours = {{{0.14f, 0.115f, 0.1f}}, {{0.26f, 0.22f, 0.2f}}}};
const Emitter shock_spray_emitter = {
    .count = 1, .scatter = 0.1f, .height = 0.11f, .outward = {0, 0.3f}, .upward = {0.5f, 1.7f},
    .seconds = {2, 2}, .size = {0.005f, 0.014f}};

/* --- What smoulders */

const Emitter blaze_emitter = {
    .count = 1, .scatter = 0.07f, .height = 0.12f, .outward = {0, 0.15f}, .upward = {0.3f, 0.8f},
    .seconds = {0.35f, 0.6f}, .size = {0.26f, 0.4f}};
const Emitter wisp_emitter = {
    .count = 1, .scatter = 0.05f, .height = 0.12f, .outward = {0, 0.1f}, .upward = {0.4f, 0.6f},
    .seconds = {2.5f, 3.6f}, .size = {0.45f, 0.7f}, .spin = 1.1f,
    .colours = {{{0.14f, 0.125f, 0.105f}}, {{0.28f, 0.25f, 0.21f}}}};
const Emitter ember_emitter = {
    .count = 1, .scatter = 0.3f, .outward = {0.2f, 1}, .flat = true, .upward = {0.5f, 2},
    .seconds = {1, 2.6f}, .size = {0.007f, 0.013f},
    .colours = {{{1, 0.18f, 0.01f}}, {{1, 0.36f, 0.04f}}}};

/* --- A splash of size 1. Others scale these. */

const Emitter blob_emitter = {
    .count = 70, .scatter = 0.2f, .height = 0.08f, .outward = {0.9f, 2.6f}, .flat = true,
    .upward = {2.4f, 4.9f}, .seconds = {3, 3}, .size = {0.006f, 0.018f}};
const Emitter spray_emitter = {
    .count = 90, .scatter = 0.2f, .height = 0.06f, .outward = {0.4f, 2.9f}, .flat = true,
    .upward = {1.6f, 5.4f}, .seconds = {3, 3}, .size = {0.003f, 0.008f}};
const Emitter jet_spray_emitter = {
    .count = 10, .scatter = 0.09f, .height = 0.1f, .outward = {0.1f, 0.8f}, .flat = true,
    .upward = {3.5f, 7.2f}, .seconds = {3, 3}, .size = {0.004f, 0.017f}};
const Emitter shed_spray_emitter = {
    .count = 3, .scatter = 0.05f, .outward = {0.1f, 0.9f}, .upward = {0, 0.9f}, .seconds = {3, 3},
    .size = {0.0025f, 0.007f}};
const Emitter mist_emitter = {
    .count = 1, .scatter = 0.05f, .outward = {0, 0.4f}, .upward = {0.2f, 0.9f},
    .seconds = {0.55f, 1}, .size = {0.2f, 0.4f}, .spin = 1.2f,
    .colours = {{{0.6f, 0.88f, 0.96f}}, {{0.9f, 1, 1}}}};
const Emitter plume_emitter = {
    .count = 30, .scatter = 0.16f, .outward = {0.1f, 2.4f}, .upward = {-1.2f, 0.1f},
    .seconds = {8, 8}, .size = {0.0022f, 0.03f}};

/* --- A miss on land */

static const Emitter dust = {
    .count = 14, .scatter = 0.2f, .height = 0.15f, .outward = {0.5f, 3.6f}, .flat = true,
    .upward = {0.2f, 5}, .seconds = {1.2f, 2.2f}, .size = {0.36f, 0.66f}, .spin = 1.5f,
    .colours = {{{0.3f, 0.2f, 0.11f}}, {{0.52f, 0.39f, 0.24f}}}};
static const Emitter clods = {
    .count = 36, .scatter = 0.15f, .height = 0.2f, .outward = {0.8f, 2.8f}, .upward = {2.5f, 5},
    .seconds = {3, 3}, .size = {0.02f, 0.05f}, .spin = 50,
    .colours = {{{0.1f, 0.06f, 0.03f}}, {{0.3f, 0.2f, 0.1f}}}};

/* --- The other shots */

static const Emitter split_puff = {
    .count = 10, .scatter = 0.1f, .outward = {1.5f, 3.5f}, .seconds = {0.7f, 1.2f},
    .size = {0.2f, 0.36f}, .spin = 2.5f, .colours = {{{0.8f, 0.76f, 0.7f}}, {{0.94f, 0.9f, 0.85f}}}};
static const Emitter thud_puff = {
    .count = 6, .scatter = 0.05f, .outward = {0.6f, 1.8f}, .seconds = {0.4f, 0.7f},
    .size = {0.1f, 0.2f}, .spin = 2, .colours = {{{0.6f, 0.5f, 0.38f}}, {{0.85f, 0.76f, 0.62f}}}};
static const Emitter surge_spray = {
    .count = 420, .scatter = 0.55f, .height = 0.6f, .outward = {0.4f, 2.2f}, .upward = {2.2f, 5},
    .seconds = {3, 3}, .size = {0.004f, 0.011f}};
static const Emitter surge_blobs = {
    .count = 120, .scatter = 0.5f, .height = 0.55f, .outward = {0.5f, 2}, .upward = {2, 4.6f},
    .seconds = {3, 3}, .size = {0.008f, 0.028f}};
static const Emitter surge_mist = {
    .count = 18, .scatter = 0.45f, .height = 0.2f, .outward = {0.4f, 1.8f}, .flat = true,
    .upward = {1.5f, 4.6f}, .seconds = {0.9f, 1.4f}, .size = {0.45f, 0.8f}, .spin = 1.2f,
    .colours = {{{0.7f, 0.92f, 0.98f}}, {{0.95f, 1, 1}}}};
static const Emitter surge_bubbles = {
    .count = 220, .scatter = 0.3f, .height = -0.4f, .outward = {0.5f, 5}, .flat = true,
    .upward = {-1.5f, 0}, .seconds = {8, 8}, .size = {0.003f, 0.016f}};

/* --- Puzzles */

const Emitter fuse_emitter = {
    .count = 5, .scatter = 0.01f, .outward = {0.8f, 2.6f}, .upward = {0.5f, 2},
    .seconds = {0.2f, 0.5f}, .size = {0.005f, 0.009f},
    .colours = {{{1, 0.4f, 0.06f}}, {{1, 0.75f, 0.3f}}}};
static const Emitter glazed_shards = {
    .count = 16, .scatter = 0.18f, .outward = {0.6f, 2.2f}, .upward = {1, 3}, .seconds = {7, 9},
    .size = {0.07f, 0.17f}, .spin = 130, .colours = {{{0.01f, 0.05f, 0.4f}}, {{0.03f, 0.14f, 0.6f}}}};
static const Emitter white_shards = {
    .count = 24, .scatter = 0.18f, .outward = {0.8f, 2.8f}, .upward = {1, 3.4f}, .seconds = {6, 9},
    .size = {0.04f, 0.14f}, .spin = 170, .colours = {{{0.8f, 0.8f, 0.8f}}, {{0.9f, 0.88f, 0.82f}}}};
static const Emitter last_air = {
    .count = 60, .scatter = 0.15f, .height = -0.25f, .outward = {0.2f, 1.5f}, .upward = {-2, 0},
    .seconds = {8, 8}, .size = {0.004f, 0.02f}};
static const Emitter goal_stars = {
    .count = 22, .scatter = 0.1f, .height = 0.25f, .outward = {1.6f, 2.8f}, .upward = {1, 2},
    .seconds = {0.6f, 1}, .size = {0.012f, 0.02f}, .colours = {{{0.2f, 1, 0.1f}}, {{1, 0.8f, 0.1f}}}};
const Emitter confetti_emitter = {
    .count = 13, .scatter = 0.05f, .height = 1.2f, .outward = {2, 10}, .upward = {5, 11},
    .seconds = {6, 8}, .size = {0.06f, 0.11f}, .spin = 90};
/* clang-format on */

vec3s party_colour(int index) {
    static const vec3s colours[] = {{{1, 0.04f, 0.03f}},   {{1, 0.62f, 0.02f}},
                                    {{0.03f, 0.3f, 1}},    {{1, 0.1f, 0.5f}},
                                    {{0.08f, 0.8f, 0.1f}}, {{1, 0.24f, 0.01f}}};
    return colours[index % ARRAY_COUNT(colours)];
}

const Burst bursts[] = {
    {EVENT_LAUNCH, PARTICLE_STEAM, &launch_cloud},
    {EVENT_LAUNCH, PARTICLE_SPARK, &launch_sparks},

    {EVENT_HIT, PARTICLE_FIRE, &fireball},
    {EVENT_HIT, PARTICLE_FIRE, &fire_stalk},
    {EVENT_HIT, PARTICLE_FLARE, &tongues},
    {EVENT_HIT, PARTICLE_BLAZE, &tongues_between_planks},
    {EVENT_HIT, PARTICLE_SMOKE, &smoke},
    {EVENT_HIT, PARTICLE_DUST, &shock_dust},
    {EVENT_HIT, PARTICLE_SPARK, &sparks},
    {EVENT_HIT, PARTICLE_EMBER, &ember_cloud},
    {EVENT_HIT, PARTICLE_DEBRIS, &chips},
    {EVENT_HIT, PARTICLE_DEBRIS, &paint_chips},

    {EVENT_BURST, PARTICLE_FIRE, &wreck_fire},

    {EVENT_CRATE, PARTICLE_FIRE, &fireball},
    {EVENT_CRATE, PARTICLE_FLARE, &tongues},
    {EVENT_CRATE, PARTICLE_SPARK, &sparks},
    {EVENT_CRATE, PARTICLE_DEBRIS, &chips},

    {EVENT_GROUND, PARTICLE_DUST, &dust},
    {EVENT_GROUND, PARTICLE_DEBRIS, &clods},
    {EVENT_GROUND, PARTICLE_SPARK, &launch_sparks},

    {EVENT_SPLIT, PARTICLE_STEAM, &split_puff},
    {EVENT_SPLIT, PARTICLE_SPARK, &launch_sparks},

    {EVENT_SURGE, PARTICLE_SPRAY, &surge_spray},
    {EVENT_SURGE, PARTICLE_BLOB, &surge_blobs},
    {EVENT_SURGE, PARTICLE_MIST, &surge_mist},
    {EVENT_SURGE, PARTICLE_BUBBLE, &surge_bubbles},

    {EVENT_BLAST, PARTICLE_FIRE, &fireball},
    {EVENT_BLAST, PARTICLE_FLARE, &tongues},
    {EVENT_BLAST, PARTICLE_SPARK, &sparks},
    {EVENT_BLAST, PARTICLE_DEBRIS, &paint_chips},

    {EVENT_SHATTER, PARTICLE_SHARD, &glazed_shards},
    {EVENT_SHATTER, PARTICLE_SHARD, &white_shards},

    {EVENT_THUD, PARTICLE_STEAM, &thud_puff},
    {EVENT_SWAMP, PARTICLE_BUBBLE, &last_air},
    {EVENT_GOAL, PARTICLE_STAR, &goal_stars},
    {0},
};

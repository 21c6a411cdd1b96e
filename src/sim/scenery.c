#include "sim/scenery.h"

#include "base/array.h"
#include "base/random.h"

/* Props of one kind, strewn over a ring round the pond. */
typedef struct {
    PropKind kind;
    int count[GROUND_COUNT];
    Span distance, ground_height, height;
    float width;      /* radius over height */
    float clump_size; /* they keep to patches of about this size */
    float huddle;     /* from 0 to 0.5: how closely */
} Strewing;

static const Strewing strewings[] = {
    {PROP_STONE, {46, 60}, {0, 8.5f}, {-0.07f, 0.1f}, {0.05f, 0.15f}, 1.3f, 1.5f, 0},
    {PROP_STONE, {8, 26}, {11.5f, 30}, {0, 9}, {0.15f, 0.6f}, 1.3f, 5, 0},
    {PROP_REEDS, {34, 16}, {5.5f, 8.5f}, {-0.1f, 0.05f}, {0.8f, 1.45f}, 0.34f, 2.6f, 0},
    {PROP_BUSH, {46, 26}, {13.5f, 34}, {0, 9}, {0.9f, 2.0f}, 0.5f, 6, 0},
    {PROP_TREE, {26, 9}, {19, 33}, {0, 9}, {5, 8.5f}, 0.45f, 11, 0},
    {PROP_TREE, {64, 16}, {45, 130}, {0, 99}, {5, 9}, 0.45f, 32, 0.3f},
    {PROP_TREE, {330, 0}, {170, 400}, {0, 99}, {5, 8.5f}, 0.45f, 62, 0.47f},
};

/* The oasis's nearest palms are placed by hand, to frame the opening view. */
static const struct {
    float x, z, height;
} palms[] = {{-11.4f, -2.2f, 5.6f}, {-11.6f, -4.2f, 3.9f}, {-13.4f, -1, 4.6f},  {7.6f, -7.6f, 5.8f},
             {9.6f, -7.4f, 4.2f},   {10.2f, -10, 6.3f},    {11.2f, -3.4f, 4.9f}};

static float distance_to(vec3s site, float x, float z) {
    return glms_vec2_distance((vec2s){{site.x, site.z}}, (vec2s){{x, z}});
}

/* The launcher's beach stays open, as do the vista behind the target and the way to the sunset. */
static bool is_kept_clear(PropKind kind, float x, float z) {
    if (distance_to(LAUNCHER_SITE, x, z) < 0.8f || distance_to(TARGET_SITE, x, z) < 1) return true;
    if (kind == PROP_REEDS) return z > 2.5f && fabsf(x - 0.5f) < 5;
    if (kind != PROP_TREE) return false;
    bool in_vista = z < 0 && z > -110 && fabsf(x + 0.14f * (10 - z) - 2) < 0.36f * (10 - z);
    return in_vista || terrain_beside_sunset(x, z) < (z > -40 ? 0.42f : 0.15f);
}

static void strew(Scenery *scenery, const Strewing *strewing, Random *random) {
    for (int left = strewing->count[scenery->ground]; left > 0;) {
        float x = random_between(random, -1, 1) * strewing->distance.high;
        float z = random_between(random, -1, 1) * strewing->distance.high;
        float distance = sqrtf(x * x + z * z);
        if (distance < strewing->distance.low || distance > strewing->distance.high) continue;
        float patch = noise(x / strewing->clump_size + 7.3f, z / strewing->clump_size + 2.1f);
        if (patch < random_between(random, strewing->huddle, 0.5f) ||
            is_kept_clear(strewing->kind, x, z))
            continue;
        float y = terrain_height(scenery->ground, x, z);
        if (y < strewing->ground_height.low || y > strewing->ground_height.high) continue;

        float height = random_between(random, strewing->height.low, strewing->height.high);
        float seed = random_between(random, 0, 1);
        scenery->props[scenery->count++] =
            (Prop){strewing->kind, {{x, y, z}}, height * strewing->width, height, seed};
        left--;
    }
}

static void plant_oasis(Scenery *scenery, Random *random) {
    for (int i = 0; i < ARRAY_COUNT(palms); i++) {
        float x = palms[i].x, z = palms[i].z, height = palms[i].height;
        vec3s foot = {{x, terrain_height(scenery->ground, x, z), z}};
        scenery->props[scenery->count++] =
            (Prop){PROP_TREE, foot, 0.45f * height, height, random_between(random, 0, 1)};
    }
}

void scenery_place(Scenery *scenery, Ground ground) {
    Random random = random_seeded(ground, STREAM_SCENERY);
    scenery->ground = ground;
    scenery->count = 0;
    for (const Boulder *stone = terrain_boulders; stone < terrain_boulders + BOULDER_COUNT;
         stone++) {
        vec3s foot = {{stone->x, fminf(terrain_height(ground, stone->x, stone->z), 0), stone->z}};
        float height = 0.85f * stone->radius - foot.y;
        scenery->props[scenery->count++] =
            (Prop){PROP_STONE, foot, stone->radius, height, random_between(&random, 0, 1)};
    }
    for (int i = 0; i < ARRAY_COUNT(strewings); i++) strew(scenery, &strewings[i], &random);
    if (ground == GROUND_DESERT) plant_oasis(scenery, &random);
}

float scenery_top(const Scenery *scenery, float x, float z, float margin) {
    float top = fmaxf(terrain_height(scenery->ground, x, z), 0);
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        if (distance_to(prop->foot, x, z) < prop->radius + margin)
            top = fmaxf(top, prop->foot.y + prop->height);
    return top;
}

#include "sim/scenery.h"

#include "base/array.h"

/* A level may have no place that suits a kind of prop. */
enum { MOST_TRIES = 100000 };

/* Metres round the launcher and each target, and between the two. */
#define SITE_ROOM 1.0f
#define LAUNCHER_ROOM 0.8f
#define LINE_OF_FIRE_ROOM 2.0f

/* Where a kind of prop grows or lies, and how large it gets. */
typedef struct {
    PropKind kind;
    Span ground_height, height;
    float clump_size; /* they keep to patches of about this size */
    float huddle;     /* from 0 to 0.5: how closely */
} Habitat;

static const Habitat habitats[SCATTER_KIND_COUNT] = {
    [SCATTER_STONES] = {PROP_STONE, {-0.07f, 0.1f}, {0.05f, 0.15f}, 1.5f, 0},
    [SCATTER_ROCKS] = {PROP_STONE, {0, 9}, {0.15f, 0.6f}, 5, 0},
    [SCATTER_REEDS] = {PROP_REEDS, {-0.1f, 0.05f}, {0.8f, 1.45f}, 2.6f, 0},
    [SCATTER_BUSHES] = {PROP_BUSH, {0.15f, 9}, {0.9f, 2.0f}, 6, 0},
    [SCATTER_TREES] = {PROP_TREE, {0.15f, 9}, {5, 8.5f}, 11, 0},
};

/* The woods on the hills, which every level shares. */
static const struct {
    Habitat habitat;
    Scatter scatters[GROUND_COUNT];
} woods[] = {
    {{PROP_TREE, {0, 99}, {5, 9}, 32, 0.3f}, {{64, {45, 130}, 9245}, {16, {45, 130}, 7295}}},
    {{PROP_TREE, {0, 99}, {5, 8.5f}, 62, 0.47f}, {{330, {170, 400}, 12266}, {0, {0, 0}, 7776}}},
};

static void add_prop(Scenery *scenery, PropKind kind, vec3s foot, float height, Random *random) {
    static const float radius_over_height[] = {
        [PROP_STONE] = 1.3f, [PROP_REEDS] = 0.34f, [PROP_BUSH] = 0.5f, [PROP_TREE] = 0.45f};
    scenery->props[scenery->count++] =
        (Prop){kind, foot, height * radius_over_height[kind], height, random_between(random, 0, 1)};
}

/* From the south bank, trees leave open the view to the mountains and the way to the sunset. */
static bool spoils_the_view(float x, float z) {
    bool in_vista = z < 0 && z > -110 && fabsf(x + 0.14f * (10 - z) - 2) < 0.36f * (10 - z);
    return in_vista || terrain_beside_sunset(x, z) < (z > -40 ? 0.42f : 0.15f);
}

static bool is_kept_clear(const Level *level, PropKind kind, vec2s place) {
    vec2s launcher = on_ground(level->launcher);
    if (glms_vec2_distance(launcher, place) < LAUNCHER_ROOM) return true;
    for (int i = 0; i < level->target_count; i++) {
        vec2s target = on_ground(level->targets[i]);
        bool in_line = distance_to_edge_squared(place, launcher, target) <
                       LINE_OF_FIRE_ROOM * LINE_OF_FIRE_ROOM;
        if (glms_vec2_distance(target, place) < SITE_ROOM || (in_line && kind != PROP_STONE))
            return true;
    }
    if (kind == PROP_REEDS) return area_contains(level->clearing, place);
    return kind == PROP_TREE && spoils_the_view(place.x, place.y);
}

/* Returns the random numbers as it left them. */
static Random scatter(Scenery *scenery, const Terrain *terrain, const Habitat *habitat,
                      const Scatter *wanted) {
    Random random = random_skipped(random_seeded(terrain->ground, STREAM_SCENERY), wanted->seed);
    for (int left = wanted->count, tries = 0; left > 0 && tries < MOST_TRIES; tries++) {
        float x = random_between(&random, -1, 1) * wanted->distance.high;
        float z = random_between(&random, -1, 1) * wanted->distance.high;
        float distance = sqrtf(x * x + z * z);
        if (distance < wanted->distance.low || distance > wanted->distance.high) continue;
        float patch = noise(x / habitat->clump_size + 7.3f, z / habitat->clump_size + 2.1f);
        if (patch < random_between(&random, habitat->huddle, 0.5f) ||
            is_kept_clear(&terrain->level, habitat->kind, (vec2s){{x, z}}))
            continue;
        float y = terrain_height(terrain, x, z);
        if (y < habitat->ground_height.low || y > habitat->ground_height.high) continue;

        float height = random_between(&random, habitat->height.low, habitat->height.high);
        add_prop(scenery, habitat->kind, (vec3s){{x, y, z}}, height, &random);
        left--;
    }
    return random;
}

static vec3s foot_of(const Terrain *terrain, const PlacedProp *prop) {
    return (vec3s){
        {prop->place.x, terrain_height(terrain, prop->place.x, prop->place.y), prop->place.y}};
}

/* It reaches down to the bed, and is sunk in a bank. */
static void add_boulder(Scenery *scenery, const Terrain *terrain, const PlacedProp *prop,
                        Random *random) {
    vec3s foot = foot_of(terrain, prop);
    foot.y = fminf(foot.y, 0);
    scenery->props[scenery->count++] = (Prop){
        PROP_STONE, foot, prop->size, 0.85f * prop->size - foot.y, random_between(random, 0, 1)};
}

void scenery_place(Scenery *scenery, const Terrain *terrain) {
    _Static_assert(LEVEL_PROP_CAPACITY + SCATTER_KIND_COUNT * LEVEL_SCATTER_LIMIT + 400 <=
                       SCENERY_CAPACITY,
                   "a level's props and the woods must fit");
    const Level *level = &terrain->level;
    const PlacedProp *end = level->props + level->prop_count;
    Ground ground = terrain->ground;
    Random random = random_seeded(ground, STREAM_SCENERY);
    scenery->count = 0;
    for (const PlacedProp *prop = level->props; prop < end; prop++)
        if (prop->kind == PROP_BOULDER) add_boulder(scenery, terrain, prop, &random);
    for (int kind = 0; kind < SCATTER_KIND_COUNT; kind++)
        scatter(scenery, terrain, &habitats[kind], &level->scatters[ground][kind]);
    for (int i = 0; i < ARRAY_COUNT(woods); i++)
        random = scatter(scenery, terrain, &woods[i].habitat, &woods[i].scatters[ground]);
    for (const PlacedProp *prop = level->props; prop < end; prop++)
        if (prop->kind != PROP_BOULDER && prop->on_ground[ground])
            add_prop(scenery, prop->kind, foot_of(terrain, prop), prop->size, &random);
}

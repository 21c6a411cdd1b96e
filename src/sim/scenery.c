#include "sim/scenery.h"

#include "base/array.h"
#include "sim/direction.h"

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
    float clumping;   /* from 0 to 0.5: how closely */
} ScatterRule;

static const ScatterRule rules[SCATTER_KIND_COUNT] = {
    [SCATTER_STONES] = {PROP_STONE, {-0.07f, 0.1f}, {0.05f, 0.15f}, 1.5f, 0},
    [SCATTER_ROCKS] = {PROP_STONE, {0, 9}, {0.15f, 0.6f}, 5, 0},
    [SCATTER_REEDS] = {PROP_REEDS, {-0.1f, 0.05f}, {0.8f, 1.45f}, 2.6f, 0},
    [SCATTER_BUSHES] = {PROP_BUSH, {0.15f, 9}, {1.2f, 2.3f}, 6, 0},
    [SCATTER_TREES] = {PROP_TREE, {0.15f, 9}, {5, 8.5f}, 11, 0},
};

/* The woods on the hills, which every level shares. */
static const struct {
    ScatterRule rule;
    Scatter scatters[GROUND_COUNT];
} woods[] = {
    {{PROP_TREE, {0, 99}, {5, 9}, 32, 0.3f}, {{54, {45, 130}, 9245}, {16, {45, 130}, 7295}}},
    /* Copses, and the scrub round them, which keeps to the same patches. */
    {{PROP_TREE, {0, 99}, {3, 7}, 14, 0.44f}, {{50, {33, 85}, 15001}, {0, {0, 0}, 0}}},
    {{PROP_BUSH, {0, 99}, {1.2f, 2.6f}, 14, 0.3f}, {{75, {24, 60}, 20002}, {70, {30, 85}, 20002}}},
    {{PROP_TREE, {0, 99}, {5, 8.5f}, 62, 0.47f}, {{330, {170, 400}, 12266}, {0, {0, 0}, 7776}}},
};

static void add(Scenery *scenery, Prop prop) {
    if (scenery->count < SCENERY_CAPACITY) scenery->props[scenery->count++] = prop;
}

static Prop prop_of(PropKind kind, vec3s foot, float height, Random *random) {
    static const float radius_over_height[] = {
        [PROP_STONE] = 1.3f,   [PROP_REEDS] = 0.34f,   [PROP_BUSH] = 0.6f,    [PROP_TREE] = 0.45f,
        [PROP_COTTAGE] = 0.9f, [PROP_WINDMILL] = 0.4f, [PROP_HAYSTACK] = 0.5f};
    return (Prop){kind, foot, height * radius_over_height[kind], height,
                  .seed = random_between(random, 0, 1)};
}

static vec3s foot_at(const Terrain *terrain, vec2s place) {
    return (vec3s){{place.x, terrain_height(terrain, place.x, place.y), place.y}};
}

/* From the south bank, trees leave open the view to the mountains and the way to the sunset. */
static bool is_in_vista(float x, float z) {
    return z < 0 && z > -110 && fabsf(x + 0.14f * (10 - z) - 2) < 0.36f * (10 - z);
}

static bool spoils_the_view(float x, float z) {
    return is_in_vista(x, z) || terrain_beside_sunset(x, z) < (z > -40 ? 0.42f : 0.15f);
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
    if (kind == PROP_BUSH) return place.y < -24 && is_in_vista(place.x, place.y);
    return kind == PROP_TREE && spoils_the_view(place.x, place.y);
}

static bool is_building(const Prop *prop) {
    return prop->kind == PROP_COTTAGE || prop->kind == PROP_WINDMILL || prop->kind == PROP_HAYSTACK;
}

/* Nothing wild stands on a path or a lawn, in an orchard, or against what has been built. */
static bool is_in_the_way(const Scenery *scenery, const Terrain *terrain, const Prop *prop) {
    vec2s place = on_ground(prop->foot);
    for (const Prop *other = scenery->props; other < scenery->props + scenery->count; other++)
        if ((is_building(other) || other->species == SPECIES_CHERRY) &&
            glms_vec2_distance(place, on_ground(other->foot)) < other->radius + prop->radius)
            return true;
    float room = prop->kind == PROP_TREE ? 0.8f : fminf(prop->radius, 0.8f);
    return ((prop->kind == PROP_BUSH || prop->kind == PROP_TREE) &&
            area_contains(terrain->level.lawn, place)) ||
           structures_distance(&terrain->structures, prop->foot) < room ||
           level_distance_to_path(&terrain->level, terrain->ground, place) < room;
}

/* Bushes grow in threes: a large one, and a middling and a small one that lean on it. Returns how
 * many of those it added. */
static int add_companions(Scenery *scenery, const Terrain *terrain, const ScatterRule *rule,
                          Prop leader, int most, Random *random) {
    static const float sizes[] = {0.66f, 0.42f};
    int added = 0;
    for (int i = 0; i < ARRAY_COUNT(sizes) && added < most; i++) {
        vec2s way = on_ground(random_in_ball(random));
        float reach =
            leader.radius * (1 + sizes[i]) / (sqrtf(way.x * way.x + way.y * way.y) + 1e-3f);
        vec2s place = {{leader.foot.x + reach * way.x, leader.foot.z + reach * way.y}};
        Prop prop = prop_of(PROP_BUSH, foot_at(terrain, place), sizes[i] * leader.height, random);
        if (prop.foot.y < rule->ground_height.low || is_in_the_way(scenery, terrain, &prop) ||
            is_kept_clear(&terrain->level, PROP_BUSH, place))
            continue;
        add(scenery, prop);
        added++;
    }
    return added;
}

/* Returns the random numbers as it left them. */
static Random scatter(Scenery *scenery, const Terrain *terrain, const ScatterRule *rule,
                      const Scatter *wanted) {
    Random random = random_skipped(random_seeded(terrain->ground, STREAM_SCENERY), wanted->seed);
    for (int left = wanted->count, tries = 0; left > 0 && tries < MOST_TRIES; tries++) {
        float x = random_between(&random, -1, 1) * wanted->distance.high;
        float z = random_between(&random, -1, 1) * wanted->distance.high;
        float distance = sqrtf(x * x + z * z);
        if (distance < wanted->distance.low || distance > wanted->distance.high) continue;
        float patch = noise(x / rule->clump_size + 7.3f, z / rule->clump_size + 2.1f);
        if (patch < random_between(&random, rule->clumping, 0.5f) ||
            is_kept_clear(&terrain->level, rule->kind, (vec2s){{x, z}}))
            continue;
        float y = terrain_height(terrain, x, z);
        if (y < rule->ground_height.low || y > rule->ground_height.high) continue;

        float height = random_in_span(&random, rule->height);
        Prop prop = prop_of(rule->kind, (vec3s){{x, y, z}}, height, &random);
        if (is_in_the_way(scenery, terrain, &prop)) continue;
        add(scenery, prop);
        left--;
        if (prop.kind == PROP_BUSH)
            left -= add_companions(scenery, terrain, rule, prop, left, &random);
    }
    return random;
}

/* It reaches down to the bed, and is sunk in a bank. */
static void add_boulder(Scenery *scenery, const Terrain *terrain, const PlacedProp *prop,
                        Random *random) {
    vec3s foot = foot_at(terrain, prop->place);
    foot.y = fminf(foot.y, 0);
    add(scenery, (Prop){PROP_STONE, foot, prop->size, 0.85f * prop->size - foot.y,
                        .seed = random_between(random, 0, 1)});
}

/* --- Hedges */

static Prop length_of_hedge(const Terrain *terrain, vec2s from, vec2s to, float height,
                            Random *random) {
    Prop prop = prop_of(PROP_BUSH, foot_at(terrain, glms_vec2_scale(glms_vec2_add(from, to), 0.5f)),
                        height, random);
    prop.along = glms_vec2_divs(glms_vec2_sub(to, from), glms_vec2_distance(from, to) + 1e-6f);
    prop.radius = HEDGE_LENGTH / 2 * height;
    return prop;
}

/* One beside a lawn is clipped. */
static void add_hedge(Scenery *scenery, const Terrain *terrain, const Polyline *line,
                      Random *random) {
    const Level *level = &terrain->level;
    float length = polyline_length(level, line);
    int pieces = 1 + (int)(length / (HEDGE_LENGTH * line->size));
    bool is_clipped = area_contains(level->lawn, polyline_place(level, line, length / 2));
    for (int i = 0; i < pieces && scenery->count < SCENERY_CAPACITY; i++) {
        float height = line->size * (is_clipped ? 1 : random_between(random, 0.92f, 1.45f));
        Prop prop = length_of_hedge(
            terrain, polyline_place(level, line, length * (float)i / (float)pieces),
            polyline_place(level, line, length * (float)(i + 1) / (float)pieces), height, random);
        prop.species = is_clipped ? SPECIES_CLIPPED : SPECIES_ANY;
        if (prop.foot.y > 0) add(scenery, prop);
    }
}

/* As `parabolic_wave` in scene.glsl. */
static float parabolic_wave(float phase) {
    float saw = 2 * (phase - floorf(phase)) - 1;
    return 4 * saw * (1 - fabsf(saw));
}

/* Undoes the lattice's bend, to find the place that is so many fields from the pond each way. */
static vec2s place_in_fields(vec2s bent) {
    vec2s grid = bent;
    for (int i = 0; i < 3; i++)
        grid = (vec2s){{bent.x - FARM_BEND * parabolic_wave(FARM_BEND_FREQUENCY * grid.y),
                        bent.y - FARM_BEND * parabolic_wave(FARM_BEND_FREQUENCY * grid.x)}};
    return (vec2s){{FARM_FIELD_SIZE * (FARM_COSINE * grid.x + FARM_SINE * grid.y),
                    FARM_FIELD_SIZE * (FARM_COSINE * grid.y - FARM_SINE * grid.x)}};
}

static vec2s along_field_edge(int way, int line, float fields) {
    return place_in_fields(way ? (vec2s){{(float)line, fields}} : (vec2s){{fields, (float)line}});
}

/* Hedgerows part the fields, with gaps, overgrown stretches, and an oak here and there. */
static void add_hedgerows(Scenery *scenery, const Terrain *terrain, Random *random) {
    enum { LINES = 3, PIECES = 34 }; /* on each side of the origin */
    const float height = 2, step = HEDGE_LENGTH * height / FARM_FIELD_SIZE;
    const Span distances = {30, 108};
    for (int way = 0; way < 2; way++)
        for (int line = -LINES; line <= LINES; line++)
            for (int piece = -PIECES; piece < PIECES; piece++) {
                vec2s from = along_field_edge(way, line, step * (float)piece);
                float distance = glms_vec2_norm(from),
                      growth = noise(from.x / 19 + 0.4f, from.y / 19);
                if (distance < distances.low || distance > distances.high || growth < -0.42f ||
                    (line == 0 && distance < FARM_FIELD_SIZE) ||
                    (distance < 50 && is_in_vista(from.x, from.y)))
                    continue;
                float size = random_between(random, 0.95f, 1.15f) +
                             1.2f * fmaxf(noise(from.x / 7, from.y / 7), 0);
                Prop prop = length_of_hedge(terrain, from,
                                            along_field_edge(way, line, step * (float)(piece + 1)),
                                            height * size, random);
                if (is_in_the_way(scenery, terrain, &prop)) continue;
                add(scenery, prop);
                if (prop.seed > 0.1f || spoils_the_view(prop.foot.x, prop.foot.z)) continue;
                prop = prop_of(PROP_TREE, prop.foot, random_between(random, 6, 9.5f), random);
                prop.species = SPECIES_OAK;
                add(scenery, prop);
            }
}

/* --- The farm and the palms */

/* It faces `towards` a place. */
static void add_building(Scenery *scenery, const Terrain *terrain, PropKind kind, vec2s place,
                         vec2s towards, float height) {
    Random unvaried = random_seeded(0, STREAM_SCENERY);
    Prop prop = prop_of(kind, foot_at(terrain, place), height, &unvaried);
    prop.along = vec2_direction(glms_vec2_sub(towards, place));
    add(scenery, prop);
}

/* A path that leads far from the pond ends at a cottage's door. */
static void add_cottages(Scenery *scenery, const Terrain *terrain) {
    const float nearest = 22, height = 4, door = 0.58f * height;
    const Level *level = &terrain->level;
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        for (int end = 0; line->kind == POLYLINE_PATH && line->on_ground[GROUND_GRASS] && end < 2;
             end++) {
            float length = polyline_length(level, line);
            vec2s last = polyline_place(level, line, end ? length : 0);
            vec2s way = vec2_direction(
                glms_vec2_sub(last, polyline_place(level, line, (end ? 0.98f : 0.02f) * length)));
            if (glms_vec2_norm(last) > nearest)
                add_building(scenery, terrain, PROP_COTTAGE,
                             glms_vec2_add(last, glms_vec2_scale(way, door)), last, height);
        }
}

static void add_farm(Scenery *scenery, const Terrain *terrain) {
    static const struct {
        PropKind kind;
        vec2s fields; /* from the pond */
        float height;
    } buildings[] = {
        {PROP_WINDMILL, {{0.2f, -2.2f}}, 10.5f},  {PROP_COTTAGE, {{0.72f, -2.25f}}, 4.2f},
        {PROP_HAYSTACK, {{-0.2f, -1.25f}}, 2.4f}, {PROP_HAYSTACK, {{-1.36f, 0.42f}}, 2},
        {PROP_HAYSTACK, {{-1.22f, 0.52f}}, 2.2f}, {PROP_HAYSTACK, {{0.25f, -1.3f}}, 2.3f},
        {PROP_HAYSTACK, {{0.37f, -1.42f}}, 2},    {PROP_COTTAGE, {{1.6f, 0.5f}}, 4.4f},
        {PROP_COTTAGE, {{-0.5f, 1.7f}}, 4.2f},
    };
    for (int i = 0; i < ARRAY_COUNT(buildings); i++)
        add_building(scenery, terrain, buildings[i].kind, place_in_fields(buildings[i].fields),
                     (vec2s){{10, 25}}, buildings[i].height);
    add_cottages(scenery, terrain);
}

/* Cherries in rows, on two sides of the pond. */
static void add_orchards(Scenery *scenery, const Terrain *terrain, Random *random) {
    enum { COLUMNS = 3, ROWS = 3 };
    const vec2s corners[] = {{{-30, -17}}, {{-16, 22}}};
    const float spacing = 4.6f;
    for (int i = 0; i < ARRAY_COUNT(corners) * COLUMNS * ROWS; i++) {
        int orchard = i / (COLUMNS * ROWS), row = i / COLUMNS % ROWS;
        float along = spacing * (float)(i % COLUMNS), across = spacing * (float)row;
        vec2s place =
            glms_vec2_add(corners[orchard],
                          (vec2s){{0.8f * along + 0.6f * across, 0.8f * across - 0.6f * along}});
        Prop tree =
            prop_of(PROP_TREE, foot_at(terrain, place), random_between(random, 2.6f, 3.7f), random);
        tree.species = SPECIES_CHERRY;
        if (!is_in_the_way(scenery, terrain, &tree)) add(scenery, tree);
    }
}

/* Stones and scrub gather at the foot of each palm. */
static void add_palm_litter(Scenery *scenery, const Terrain *terrain, Random *random) {
    static const struct {
        PropKind kind;
        float height, distance;
    } litter[] = {{PROP_STONE, 0.36f, 0.6f},
                  {PROP_BUSH, 0.85f, 0.8f},
                  {PROP_STONE, 0.17f, 1.1f},
                  {PROP_BUSH, 0.5f, 1.5f}};
    const float farthest = 24;
    for (int i = 0, count = scenery->count; i < count; i++) {
        Prop palm = scenery->props[i];
        if (palm.kind != PROP_TREE || glms_vec3_norm(palm.foot) > farthest) continue;
        for (int k = 0; k < ARRAY_COUNT(litter); k++) {
            vec2s way = vec2_direction(on_ground(random_in_ball(random)));
            vec2s place =
                glms_vec2_add(on_ground(palm.foot), glms_vec2_scale(way, litter[k].distance));
            float height = litter[k].height * random_between(random, 0.7f, 1.2f);
            Prop prop = prop_of(litter[k].kind, foot_at(terrain, place), height, random);
            if (prop.foot.y > 0 && !is_in_the_way(scenery, terrain, &prop) &&
                !is_kept_clear(&terrain->level, prop.kind, place))
                add(scenery, prop);
        }
    }
}

void scenery_place(Scenery *scenery, const Terrain *terrain) {
    _Static_assert(LEVEL_PROP_CAPACITY + SCATTER_KIND_COUNT * LEVEL_SCATTER_LIMIT + 700 <=
                       SCENERY_CAPACITY,
                   "a level's props and the woods must fit");
    const Level *level = &terrain->level;
    const PlacedProp *end = level->props + level->prop_count;
    Ground ground = terrain->ground;
    Random random = random_seeded(ground, STREAM_SCENERY);
    scenery->count = 0;
    for (const PlacedProp *prop = level->props; prop < end; prop++)
        if (prop->kind == PROP_BOULDER) add_boulder(scenery, terrain, prop, &random);
    if (ground == GROUND_GRASS) {
        add_farm(scenery, terrain);
        add_orchards(scenery, terrain, &random);
    }
    for (int kind = 0; kind < SCATTER_KIND_COUNT; kind++)
        scatter(scenery, terrain, &rules[kind], &level->scatters[ground][kind]);
    for (int i = 0; i < ARRAY_COUNT(woods); i++)
        random = scatter(scenery, terrain, &woods[i].rule, &woods[i].scatters[ground]);
    for (const PlacedProp *placed = level->props; placed < end; placed++) {
        if (placed->kind == PROP_BOULDER || !placed->on_ground[ground]) continue;
        Prop prop = prop_of(placed->kind, foot_at(terrain, placed->place), placed->size, &random);
        prop.species = placed->species;
        add(scenery, prop);
    }
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        if (line->kind == POLYLINE_HEDGE && line->on_ground[ground])
            add_hedge(scenery, terrain, line, &random);
    if (ground == GROUND_DESERT) {
        add_palm_litter(scenery, terrain, &random);
        return;
    }
    add_hedgerows(scenery, terrain, &random);
}

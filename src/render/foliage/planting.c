#include "render/foliage/planting.h"

#include "base/array.h"
#include "render/terrain/ground_map.h"

#define UNDERGROWTH_REACH 30.0f
#define WILD_FLOWER_REACH 32.0f /* metres from the origin */

typedef struct {
    Planting *planting;
    const Terrain *terrain;
    Random random;
} Planter;

/* How far a plant's top moves in a gust, as a share of its height. */
static float sway_of(PlantKind kind) {
    static const float sways[FORM_COUNT] = {
        [FORM_TREE] = 0.014f, [FORM_BUSH] = 0.014f, [FORM_HERB] = 0.1f, [FORM_LOW_HERB] = 0.16f};
    if (kind == PLANT_CACTUS || kind == PLANT_LITTER || kind == PLANT_CLIPPED ||
        kind == PLANT_HEDGE)
        return 0;
    if (kind == PLANT_WILLOW || kind == PLANT_PALM) return 2 * sways[FORM_TREE];
    return sways[plant_form(kind)];
}

/* A `heading` of zero leaves it to chance. */
static void add_plant(Planter *planter, PlantKind kind, vec3s foot, float height, vec2s heading) {
    Random *random = &planter->random;
    float turn = random_between(random, 0, 2 * GLM_PIf),
          spread = random_between(random, 0.92f, 1.1f);
    float light = random_between(random, 0.88f, 1.1f),
          warmth = random_between(random, -0.16f, 0.16f);
    if (glms_vec2_norm2(heading) == 0) heading = (vec2s){{cosf(turn), sinf(turn)}};
    if (kind == PLANT_HEDGEROW && turn > GLM_PIf) heading = glms_vec2_negate(heading);
    if (kind == PLANT_HEDGE || plant_form(kind) == FORM_BUILDING) spread = light = 1, warmth /= 4;
    if (plant_form(kind) == FORM_LOW_HERB || kind == PLANT_CHERRY)
        warmth /= 4; /* it would stain white petals */
    if (planter->planting->count < PLANT_CAPACITY)
        planter->planting->plants[planter->planting->count++] =
            (Plant){kind,
                    {foot,
                     {{height * spread, height, height * spread}},
                     heading,
                     {{light * (1 + warmth), light, light * (1 - warmth)}},
                     .sway = sway_of(kind) * height}};
}

static void add_on_ground(Planter *planter, PlantKind kind, vec2s place, float height) {
    vec3s foot = {{place.x, terrain_height(planter->terrain, place.x, place.y), place.y}};
    if (structures_distance(&planter->terrain->structures, foot) > 0.1f)
        add_plant(planter, kind, foot, height, GLMS_VEC2_ZERO);
}

static vec2s place_near(Planter *planter, vec2s middle, float least, float most) {
    float turn = random_between(&planter->random, 0, 2 * GLM_PIf);
    float distance = sqrtf(random_between(&planter->random, least * least, most * most));
    return (vec2s){{middle.x + distance * cosf(turn), middle.y + distance * sinf(turn)}};
}

/* Whether there is this much turf round a place, with nothing of the game's on it. */
static bool has_room(const Terrain *terrain, vec2s place, float room) {
    const Level *level = &terrain->level;
    for (int i = -1; i < level->target_count; i++)
        if (glms_vec2_distance(place, on_ground(i < 0 ? level->launcher : level->targets[i])) <
            0.75f + room)
            return false;
    return ground_into_turf(terrain, place.x, place.y) > room;
}

/* --- The scenery. */

static PlantKind kind_of(const Prop *prop, const Terrain *terrain) {
    static const PlantKind named[SPECIES_COUNT] = {
        [SPECIES_OAK] = PLANT_OAK,         [SPECIES_PINE] = PLANT_PINE,
        [SPECIES_BIRCH] = PLANT_BIRCH,     [SPECIES_MAPLE] = PLANT_MAPLE,
        [SPECIES_CHERRY] = PLANT_CHERRY,   [SPECIES_WILLOW] = PLANT_WILLOW,
        [SPECIES_CLIPPED] = PLANT_CLIPPED, [SPECIES_AZALEA] = PLANT_AZALEA};
    if (prop->kind == PROP_COTTAGE) return PLANT_COTTAGE;
    if (prop->kind == PROP_WINDMILL) return PLANT_WINDMILL;
    if (prop->kind == PROP_HAYSTACK) return PLANT_HAYSTACK;
    if (prop_is_hedge(prop)) return prop->species == SPECIES_CLIPPED ? PLANT_HEDGE : PLANT_HEDGEROW;
    if (prop->species != SPECIES_ANY) return named[prop->species];
    if (terrain->ground == GROUND_DESERT) {
        if (prop->kind == PROP_BUSH) return prop->height > 1.6f ? PLANT_CACTUS : PLANT_SAGE;
        if (glms_vec3_norm(prop->foot) < 34) return PLANT_PALM;
        return prop->seed < 0.6f ? PLANT_ACACIA : PLANT_CACTUS;
    }
    if (prop->kind == PROP_BUSH) return prop->seed < 0.28f ? PLANT_ROSE : PLANT_SHRUB;
    float stand = noise(prop->foot.x / 40, prop->foot.z / 40) + prop->seed;
    return stand < 0.55f ? PLANT_OAK : stand < 0.8f ? PLANT_BIRCH : PLANT_SPRUCE;
}

/* Cattails, with rushes or irises at their feet. They stand on the bed. */
static void add_reeds(Planter *planter, const Prop *prop) {
    bool has_iris = prop->seed < 0.3f && planter->terrain->ground == GROUND_GRASS;
    add_plant(planter, PLANT_CATTAILS, prop->foot, prop->height - fminf(prop->foot.y, 0),
              GLMS_VEC2_ZERO);
    add_on_ground(planter, has_iris ? PLANT_IRIS : PLANT_RUSHES,
                  place_near(planter, on_ground(prop->foot), 0.6f * prop->radius, prop->radius),
                  0.6f * prop->height - fminf(prop->foot.y, 0));
}

/* Long grass and ferns, where no scythe or hoof can reach. */
static void add_undergrowth(Planter *planter, const Prop *prop) {
    bool is_desert = planter->terrain->ground == GROUND_DESERT;
    float radius = prop->kind == PROP_TREE ? 0.12f * prop->radius + 0.3f : prop->radius + 0.12f;
    for (int i = 0; i < (prop->radius > 0.5f ? 3 : 1); i++) {
        vec2s place = place_near(planter, on_ground(prop->foot), radius, radius + 0.35f);
        bool is_mown = area_contains(planter->terrain->level.lawn, place);
        PlantKind kind = is_desert ? PLANT_STRAW : is_mown || i == 1 ? PLANT_FERN : PLANT_TUSSOCK;
        float height = random_between(&planter->random, 0.3f, 0.5f);
        if (has_room(planter->terrain, place, is_mown ? 0.1f : -0.2f))
            add_on_ground(planter, kind, place, height);
    }
}

/* It lies flat, so only on a lawn. */
static void add_litter(Planter *planter, const Prop *tree, vec3s colour) {
    vec2s place = on_ground(tree->foot);
    int index = planter->planting->count;
    if (!area_contains(planter->terrain->level.lawn, place) ||
        terrain_distance_inland(planter->terrain, place.x, place.y) < 1.3f)
        return;
    add_plant(planter, PLANT_LITTER, tree->foot, 0.7f, GLMS_VEC2_ZERO);
    if (index < PLANT_CAPACITY) planter->planting->plants[index].instance.tint = colour;
}

static void add_prop(Planter *planter, const Prop *prop) {
    if (prop->kind == PROP_REEDS) {
        add_reeds(planter, prop);
        return;
    }
    if (prop->kind != PROP_STONE) {
        PlantKind kind = kind_of(prop, planter->terrain);
        bool is_too_tall = kind == PLANT_CACTUS && prop->kind == PROP_TREE;
        add_plant(planter, kind, prop->foot, is_too_tall ? prop->height / 2 : prop->height,
                  prop->along);
        if (kind == PLANT_CHERRY) add_litter(planter, prop, (vec3s){{0.85f, 0.5f, 0.55f}});
        if (kind == PLANT_MAPLE) add_litter(planter, prop, (vec3s){{0.55f, 0.09f, 0.04f}});
    }
    if (prop->radius > 0.25f && !prop_is_hedge(prop) &&
        glms_vec3_norm(prop->foot) < UNDERGROWTH_REACH)
        add_undergrowth(planter, prop);
}

/* --- Flowers. */

/* The tallest stand in the middle. Irises take the water's edge. */
static void add_flower_bed(Planter *planter, const FlowerBed *bed, int number) {
    const float plants_in_square_metre = 3.4f;
    int count = 2 + (int)(plants_in_square_metre * GLM_PIf * bed->radius * bed->radius);
    bool is_mown = area_contains(planter->terrain->level.lawn, bed->place);
    for (int i = 0; i < count; i++) {
        float outer = (float)i / (float)count,
              size = random_between(&planter->random, 0.85f, 1.15f);
        vec2s place = glms_vec2_muladds(on_ground(spiral_direction(i + number)),
                                        bed->radius * sqrtf(outer), bed->place);
        float inland = terrain_distance_inland(planter->terrain, place.x, place.y);
        if (inland < 0.1f || level_distance_to_path(&planter->terrain->level,
                                                    planter->terrain->ground, place) < 0.15f)
            continue;
        if (inland < (is_mown ? 0.9f : 0.6f))
            add_on_ground(planter, PLANT_IRIS, place, 0.66f * size);
        else if (outer < 0.42f)
            add_on_ground(planter, number % 3 == 2 ? PLANT_POPPIES : PLANT_LUPINS, place,
                          (number % 3 == 2 ? 0.5f : 0.75f) * size);
        else if (is_mown && i % 2)
            add_on_ground(planter, PLANT_FERN, place, 0.38f * size);
        else
            add_on_ground(planter, i % 3 ? PLANT_DAISIES : PLANT_BUTTERCUPS, place, 0.26f * size);
    }
}

/* Each kind keeps to the crests of a noise of its own, so they lie in drifts. */
static void add_wild_flowers(Planter *planter, float share) {
    static const struct Drift {
        PlantKind kind;
        float height, drift_size, threshold;
    } drifts[] = {{PLANT_DAISIES, 0.25f, 2.3f, 0.17f}, {PLANT_BUTTERCUPS, 0.27f, 2.9f, 0.22f},
                  {PLANT_CLOVER, 0.17f, 1.7f, 0.12f},  {PLANT_TUSSOCK, 0.36f, 2.9f, 0.42f},
                  {PLANT_POPPIES, 0.42f, 6.1f, 0.5f},  {PLANT_LUPINS, 0.62f, 5.3f, 0.6f}},
      straw = {PLANT_STRAW, 0.36f, 2.6f, 0.38f};
    enum { TRIES = 13000 };
    const Terrain *terrain = planter->terrain;
    for (int i = 0; i < (int)(share * TRIES); i++) {
        const struct Drift *drift =
            terrain->ground == GROUND_DESERT ? &straw : &drifts[i % ARRAY_COUNT(drifts)];
        /* Thickest by the pond, where cameras go. */
        float far = random_between(&planter->random, 0, 1),
              size = random_between(&planter->random, 0.8f, 1.2f);
        float distance =
            glm_lerp(terrain->turf_nearest / 2, WILD_FLOWER_REACH, far * (0.3f + 0.7f * far * far));
        vec2s place = place_near(planter, GLMS_VEC2_ZERO, distance, distance);
        float lush = noise(place.x / drift->drift_size + 3.3f * (float)drift->kind,
                           place.y / drift->drift_size);
        if (lush < drift->threshold + random_between(&planter->random, -0.08f, 0.2f) ||
            (drift == &straw && i % 8) || area_contains(terrain->level.lawn, place) ||
            !has_room(terrain, place, 0.22f))
            continue;
        add_on_ground(planter, drift->kind, place, drift->height * size);
    }
}

/* --- Colonies: one kind's tallest plants, with smaller ones and a companion trailing off. */

typedef struct {
    PlantKind kind, companion;
    float height, companion_height;
} Colony;

enum { BANK_COLONIES = 30, MEADOW_COLONIES = 34 };
enum { MEADOW_KINDS = 5 }; /* the rest of these keep to the banks */

static const Colony colonies[] = {
    {PLANT_LAVENDER, PLANT_DAISIES, 0.55f, 0.27f}, {PLANT_MEADOWSWEET, PLANT_FERN, 0.7f, 0.5f},
    {PLANT_GORSE, PLANT_BUTTERCUPS, 0.62f, 0.3f},  {PLANT_SHRUB, PLANT_TUSSOCK, 0.9f, 0.5f},
    {PLANT_POPPIES, PLANT_TUSSOCK, 0.5f, 0.42f},   {PLANT_ROSE, PLANT_FERN, 0.8f, 0.45f},
    {PLANT_LUPINS, PLANT_CLOVER, 0.8f, 0.2f},
};

/* Only what is ankle high may grow in front of the level's opening view, or in a line of fire. */
static bool hides_the_game(const Level *level, vec2s place) {
    const float room = 2.6f;
    vec2s launcher = on_ground(level->launcher),
          eye = on_ground(level->cameras[VIEWPOINT_OVERVIEW].eye);
    bool hides = area_contains(level->clearing, place) ||
                 distance_to_edge_squared(place, eye, launcher) < room * room;
    for (int i = 0; i < level->target_count; i++)
        hides |=
            distance_to_edge_squared(place, launcher, on_ground(level->targets[i])) < room * room;
    return hides;
}

/* It is an ellipse, twice as long as wide, that lies `along` a direction. */
static void add_colony(Planter *planter, const Colony *colony, vec2s middle, vec2s along, int count,
                       float scale) {
    const Terrain *terrain = planter->terrain;
    for (int i = 0; i < count; i++) {
        float outer = (float)i / (float)count, spacing = 0.21f * scale * sqrtf((float)i);
        vec2s own = glms_vec2_scale(on_ground(spiral_direction(i)), spacing);
        vec2s place = glms_vec2_add(middle, (vec2s){{2 * own.x * along.x - own.y * along.y,
                                                     2 * own.x * along.y + own.y * along.x}});
        place = place_near(planter, place, 0, 0.25f * scale);
        bool is_companion = random_between(&planter->random, 0.15f, 1.1f) < outer;
        float height = is_companion ? colony->companion_height
                                    : colony->height * scale * (1.1f - 0.7f * outer);
        if (!area_contains(terrain->level.lawn, place) && !hides_the_game(&terrain->level, place) &&
            has_room(terrain, place, 0.35f * height))
            add_on_ground(planter, is_companion ? colony->companion : colony->kind, place, height);
    }
}

/* Each colony has its own numbers, so that every quality has it in the same place. False if it is
 * not among this share of them. */
static bool begin_colony(Planter *planter, int number, float share) {
    planter->random = random_skipped(random_seeded(1, STREAM_SCENERY), 1000 * number);
    return random_between(&planter->random, 0, 1) < share;
}

/* They are lowest on the south side, which cameras look over. */
static void plant_banks(Planter *planter, float share) {
    const Terrain *terrain = planter->terrain;
    for (int i = 0; i < BANK_COLONIES; i++) {
        if (!begin_colony(planter, i, 1.6f * share)) continue;
        float inland = random_between(&planter->random, 0.8f, i % 3 ? 1.6f : 4);
        vec2s way = on_ground(spiral_direction(i));
        vec2s middle = glms_vec2_scale(way, terrain->water_reach + inland);
        for (int step = 0;
             step < 60 && terrain_distance_inland(terrain, middle.x, middle.y) > inland; step++)
            middle = glms_vec2_muladds(way, -0.2f, middle);
        float size = random_between(&planter->random, 0.45f, 1);
        add_colony(planter, &colonies[i % ARRAY_COUNT(colonies)], middle, (vec2s){{-way.y, way.x}},
                   2 + (int)(11 * size * size),
                   (0.45f + 0.55f * size) * (middle.y > 0 ? 0.62f : 1));
    }
}

static void plant_meadow(Planter *planter, float share) {
    const float nearest = 14;
    for (int i = 0; i < MEADOW_COLONIES; i++) {
        if (!begin_colony(planter, BANK_COLONIES + i, share)) continue;
        float distance = glm_lerp(nearest, WILD_FLOWER_REACH, (float)i / MEADOW_COLONIES);
        vec2s way = on_ground(spiral_direction(i));
        vec2s middle = place_near(planter, glms_vec2_scale(way, distance), 0, 5);
        float size = random_between(&planter->random, 0.45f, 1);
        const Colony *colony = &colonies[random_below(&planter->random, MEADOW_KINDS)];
        add_colony(planter, colony, middle, (vec2s){{-way.y, way.x}}, 2 + (int)(22 * size * size),
                   0.7f + 0.6f * size);
    }
}

void planting_lay_out(Planting *planting, const Terrain *terrain, const Scenery *scenery,
                      float flower_share) {
    Planter planter = {planting, terrain, random_seeded(0, STREAM_SCENERY)};
    planting->count = 0;
    for (int i = 0; i < scenery->count; i++) add_prop(&planter, &scenery->props[i]);
    for (int i = 0; i < terrain->level.flower_bed_count; i++)
        if (terrain->level.flower_beds[i].on_ground[terrain->ground])
            add_flower_bed(&planter, &terrain->level.flower_beds[i], i);
    add_wild_flowers(&planter, flower_share);
    if (terrain->ground != GROUND_GRASS) return;
    plant_banks(&planter, flower_share);
    plant_meadow(&planter, flower_share);
}

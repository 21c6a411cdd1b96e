#include "render/range/planting.h"

#include "base/random.h"

/* The cells of plants.jpg and of tufts.jpg. */
enum { OAK, BIRCH, SPRUCE, SHRUB, PALM, CACTUS, ACACIA, SAGE };
enum { GRASS, SEEDING_GRASS, DAISIES, BUTTERCUPS, CATTAILS, RUSHES, STRAW, SEEDING_STRAW };

static int species_of(const Prop *prop, Ground ground) {
    if (ground == GROUND_DESERT) {
        if (prop->kind == PROP_BUSH) return prop->height > 1.6f ? CACTUS : SAGE;
        return glms_vec3_norm(prop->foot) < 34 ? PALM : prop->seed < 0.6f ? ACACIA : CACTUS;
    }
    if (prop->kind == PROP_BUSH) return SHRUB;
    float stand = noise(prop->foot.x / 40, prop->foot.z / 40) + prop->seed;
    return stand < 0.55f ? OAK : stand < 0.8f ? BIRCH : SPRUCE;
}

static Sprite tree_card(const Prop *prop, Ground ground) {
    int species = species_of(prop, ground);
    float variety = fmodf(prop->seed * 17, 1), shade = 0.85f + 0.3f * fmodf(prop->seed * 53, 1);
    Sprite card = {.position = prop->foot,
                   .size = prop->height,
                   .style = (float)species,
                   .extra = {{variety < 0.5f ? -1.0f : 1.0f, species == CACTUS ? 0 : 0.006f, 0}},
                   .colour = {{shade * (0.85f + 0.35f * variety), shade, shade * 0.9f, 1}}};
    if (species == CACTUS && prop->kind == PROP_TREE) card.size *= 0.5f;
    card.position.y -= 0.03f * card.size;
    return card;
}

/* `camouflage` is how much of the turf's own colour it takes. */
static void add_tuft(Planting *planting, Random *random, vec3s foot, float size, int cell,
                     float camouflage) {
    float flip = random_below(random, 2) ? 1 : -1, shade = random_between(random, 0.8f, 1.15f);
    foot.y -= 0.04f * size;
    if (planting->tuft_count < TUFT_CAPACITY)
        planting->tufts[planting->tuft_count++] = (Sprite){
            foot, size, (float)cell, {{flip, 0.035f, 0}}, {{shade, shade, shade, camouflage}}};
}

static void add_reeds(Planting *planting, Random *random, const Prop *prop, Ground ground) {
    for (int i = 0; i < 2; i++) {
        vec3s foot = glms_vec3_muladds(random_in_ball(random), 0.5f * prop->radius, prop->foot);
        foot.y = fmaxf(prop->foot.y, -0.02f);
        int cell = ground == GROUND_DESERT && i ? SEEDING_STRAW : CATTAILS + i;
        add_tuft(planting, random, foot, prop->height * (i ? 0.72f : 1), cell, 0);
    }
}

static int meadow_cell(Random *random, float x, float z) {
    float flowers = noise(x / 2.5f + 3, z / 2.5f);
    if (random_between(random, 0.1f, 1.3f) < fabsf(flowers))
        return flowers > 0 ? DAISIES : BUTTERCUPS;
    return random_below(random, 4) ? GRASS : SEEDING_GRASS;
}

/* Thick by the pond, where cameras go, and thinning out with distance. */
static void add_grass(Planting *planting, Random *random, const Terrain *terrain, int count) {
    bool desert = terrain->ground == GROUND_DESERT;
    vec3s eye = terrain->level.cameras[VIEWPOINT_OVERVIEW].eye;
    float nearest = fminf(terrain->turf_nearest, 7);
    for (int left = desert ? count / 14 : count, tries = 100 * left; left > 0 && tries > 0;
         tries--) {
        float angle = random_between(random, 0, 2 * GLM_PIf), far = random_between(random, 0, 1);
        /* An eighth of it is at the feet of the opening view. */
        bool is_foreground = left % 8 == 0 && !desert && tries > 50 * count;
        if (is_foreground) {
            angle = atan2f(eye.z, eye.x) + 0.11f * (angle - GLM_PIf);
            far *= 0.4f;
        }
        float from = is_foreground ? 7 : nearest;
        float distance = from + far * (12 - from + 17 * far * far * far * far);
        float x = distance * cosf(angle), z = distance * sinf(angle),
              y = terrain_height(terrain, x, z);
        float lush = glm_clamp_zo(0.5f + noise(x / 1.3f, z / 1.3f));
        vec3s foot = {{x, y, z}};
        if (y < 0.18f - 0.035f * lush || glms_vec3_distance(foot, terrain->level.launcher) < 0.9f)
            continue;
        if (random_between(random, 0, 1) > 0.1f + 1.3f * lush * lush) continue;
        float size = random_between(random, 0.12f, 0.29f) * (0.8f + 0.6f * lush + 0.6f * far * far);
        int cell = desert ? STRAW + random_below(random, 2) : meadow_cell(random, x, z);
        add_tuft(planting, random, foot, desert ? 1.4f * size : size, cell,
                 desert            ? 0
                 : cell >= DAISIES ? 0.65f
                                   : 1);
        left--;
    }
}

void planting_sow(Planting *planting, const Terrain *terrain, const Scenery *scenery,
                  int grass_tufts) {
    Random random = random_seeded(0, STREAM_SCENERY);
    planting->tree_count = planting->tuft_count = 0;
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++) {
        if (prop->kind == PROP_REEDS)
            add_reeds(planting, &random, prop, terrain->ground);
        else if (prop->kind != PROP_STONE)
            planting->trees[planting->tree_count++] = tree_card(prop, terrain->ground);
    }
    planting->reed_count = planting->tuft_count;
    add_grass(planting, &random, terrain, grass_tufts);
}

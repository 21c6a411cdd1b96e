/* Which plant stands where, and the drawing of them as instanced cards. */
#include "render/foliage/foliage.h"
#include "base/random.h"

#define TREE_SWAY 0.006f
#define TUFT_SWAY 0.035f
#define LEAST_PIXELS 2.5f /* a smaller card is not drawn */

static const VertexLayout plant_layout = {
    .instance_size = sizeof(Plant),
    .attributes = {PER_INSTANCE(Plant, foot), PER_INSTANCE(Plant, size),
                   PER_INSTANCE(Plant, atlas_cell), PER_INSTANCE(Plant, flip),
                   PER_INSTANCE(Plant, sway), PER_INSTANCE(Plant, tint),
                   PER_INSTANCE(Plant, turf_share)}};

static const int grass_tufts[QUALITY_COUNT] = {300, 2600, 5000};

enum { PROGRAM_TREE, PROGRAM_GRASS, PROGRAM_COUNT };

const Program foliage_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_TREE] = {"tree.vert", "tree.frag", &plant_layout},
    [PROGRAM_GRASS] = {"grass.vert", "grass.frag", &plant_layout},
};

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

static Plant tree_card(const Prop *prop, Ground ground) {
    int species = species_of(prop, ground);
    float variety = fmodf(prop->seed * 17, 1),
          brightness = 0.85f + 0.3f * fmodf(prop->seed * 53, 1);
    Plant card = {
        .foot = prop->foot,
        .size = prop->height,
        .atlas_cell = (float)species,
        .flip = variety < 0.5f ? -1.0f : 1.0f,
        .sway = species == CACTUS ? 0 : TREE_SWAY,
        .tint = {{brightness * (0.85f + 0.35f * variety), brightness, brightness * 0.9f}}};
    if (species == CACTUS && prop->kind == PROP_TREE) card.size *= 0.5f;
    card.foot.y -= 0.03f * card.size;
    return card;
}

static void add_tuft(FoliagePass *foliage, Random *random, vec3s foot, float size, int cell,
                     float turf_share) {
    float flip = random_below(random, 2) ? 1 : -1, brightness = random_between(random, 0.8f, 1.15f);
    foot.y -= 0.04f * size;
    if (foliage->tuft_count < TUFT_CAPACITY)
        foliage->tufts[foliage->tuft_count++] = (Plant){
            foot, size, (float)cell, flip, TUFT_SWAY, glms_vec3_broadcast(brightness), turf_share};
}

static void add_reeds(FoliagePass *foliage, Random *random, const Prop *prop, Ground ground) {
    for (int i = 0; i < 2; i++) {
        vec3s foot = glms_vec3_muladds(random_in_ball(random), 0.5f * prop->radius, prop->foot);
        foot.y = fmaxf(prop->foot.y, -0.02f);
        int cell = ground == GROUND_DESERT && i ? SEEDING_STRAW : CATTAILS + i;
        add_tuft(foliage, random, foot, prop->height * (i ? 0.72f : 1), cell, 0);
    }
}

static int meadow_cell(Random *random, float x, float z) {
    float flowers = noise(x / 2.5f + 3, z / 2.5f);
    if (random_between(random, 0.1f, 1.3f) < fabsf(flowers))
        return flowers > 0 ? DAISIES : BUTTERCUPS;
    return random_below(random, 4) ? GRASS : SEEDING_GRASS;
}

/* Thick by the pond, where cameras go, and thinning out with distance. */
static void add_grass(FoliagePass *foliage, Random *random, const Terrain *terrain, int count) {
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
        add_tuft(foliage, random, foot, desert ? 1.4f * size : size, cell,
                 desert            ? 0
                 : cell >= DAISIES ? 0.65f
                                   : 1);
        left--;
    }
}

void foliage_pass_build(FoliagePass *foliage, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    const Scenery *scenery = &context->world->scenery;
    Random random = random_seeded(0, STREAM_SCENERY);
    foliage->tree_count = foliage->tuft_count = 0;
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++) {
        if (prop->kind == PROP_REEDS)
            add_reeds(foliage, &random, prop, terrain->ground);
        else if (prop->kind != PROP_STONE)
            foliage->trees[foliage->tree_count++] = tree_card(prop, terrain->ground);
    }
    foliage->reed_count = foliage->tuft_count;
    add_grass(foliage, &random, terrain, grass_tufts[context->quality]);
}

/* --- Drawing. */

static bool is_in_view(const Plant *plant, const DrawContext *context) {
    float range = glms_vec3_distance(plant->foot, context->frame->view.eye);
    if (plant->size <= LEAST_PIXELS * range * context->scene.pixel_angle) return false;
    vec4s middle = glms_vec4(plant->foot, 1);
    middle.y += plant->size / 2;
    for (int side = 0; side < 4; side++)
        if (glms_vec4_dot(context->frustum[side], middle) < -0.7f * plant->size) return false;
    return true;
}

/* Their soft edges are blended, so they are sorted anew for each view. */
static void draw_sorted(Mesh *mesh, const Plant *plants, int count, Plant *visible,
                        const DrawContext *context) {
    depth_sort_begin(context->sort, context->frame->view.eye);
    for (int i = 0; i < count; i++)
        if (is_in_view(&plants[i], context)) depth_sort_add(context->sort, i, plants[i].foot);
    int visible_count = 0;
    for (int i; (i = depth_sort_take(context->sort)) != SORT_NONE;)
        visible[visible_count++] = plants[i];
    mesh_upload_quads(mesh, &plant_layout, visible, visible_count);
    mesh_draw(mesh);
}

void foliage_pass_draw_solid(FoliagePass *foliage, const DrawContext *context) {
    (void)foliage, (void)context;
}

void foliage_pass_draw(FoliagePass *foliage, const DrawContext *context) {
    if (context->variant != VARIANT_AIR) return;
    programs_use(context->programs, &foliage_programs[PROGRAM_TREE]);
    draw_sorted(&foliage->tree_mesh, foliage->trees, foliage->tree_count, foliage->visible,
                context);
    programs_use(context->programs, &foliage_programs[PROGRAM_GRASS]);
    draw_sorted(&foliage->tuft_mesh, foliage->tufts,
                context->is_reflection ? foliage->reed_count : foliage->tuft_count,
                foliage->visible, context);
}

void foliage_pass_free(FoliagePass *foliage) {
    mesh_free(&foliage->tree_mesh);
    mesh_free(&foliage->tuft_mesh);
}

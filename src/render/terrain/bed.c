#include "render/terrain/bed.h"

#include "base/array.h"

const VertexLayout weed_layout = {
    sizeof(Vertex), .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal),
                                   PER_VERTEX(Vertex, sway), PER_VERTEX(Vertex, phase),
                                   PER_VERTEX(Vertex, albedo), PER_VERTEX(Vertex, translucency)}};

/* --- The floor. Refraction is worked out for each vertex, so its squares are small. */

static const int floor_squares[QUALITY_COUNT] = {32, 32, 48};
/* It goes on past the waterline, to meet the surface wherever a wave lifts that. In metres. */
#define FLOOR_OVERLAP 0.2f

typedef struct {
    const Terrain *terrain;
    int squares;
} Floor;

static Vertex floor_vertex(const void *shape, int column, int row) {
    const Floor *grid = shape;
    const Terrain *terrain = grid->terrain;
    float x = POND_SIZE * ((float)column / (float)grid->squares - 0.5f);
    float z = POND_SIZE * (0.5f - (float)row / (float)grid->squares);
    float inland = terrain_distance_inland(terrain, x, z), height = terrain_height(terrain, x, z);
    /* It runs level under a wall, or it would slope up to the wall's top. */
    if (terrain_distance_to_beach(terrain, x, z) > fabsf(inland) + FLOOR_OVERLAP && inland > 0)
        height = -terrain->level.depth;
    return (Vertex){.position = {{x, height, z}}, .inland = inland};
}

static void add_floor(MeshBuilder *builder, const Floor *grid) {
    builder_add_patch(builder, &(Patch){grid->squares, grid->squares, false, floor_vertex, grid});
    int kept = 0;
    for (int i = 0; i < builder->index_count; i += 3) {
        float inland = INFINITY;
        for (int k = 0; k < 3; k++)
            inland = fminf(inland, builder->vertices[builder->indices[i + k]].inland);
        for (int k = 0; k < 3 && inland < FLOOR_OVERLAP; k++)
            builder->indices[kept++] = builder->indices[i + k];
    }
    builder->index_count = kept;
}

/* --- Leaves */

/* It follows a quadratic Bézier curve. */
typedef struct {
    vec3s root, bend, tip;
    vec3s across; /* half of its width */
    float twist;  /* in radians, from root to tip */
    bool is_oval; /* otherwise it is a strap */
    int segments;
    vec3s root_colour, tip_colour;
    Span sway; /* at its root and its tip */
    float phase;
} Leaf;

static vec3s along_leaf(const Leaf *leaf, float share) {
    return glms_vec3_lerp(glms_vec3_lerp(leaf->root, leaf->bend, share),
                          glms_vec3_lerp(leaf->bend, leaf->tip, share), share);
}

static float sway_along(const Leaf *leaf, float share) {
    return glm_lerp(leaf->sway.low, leaf->sway.high, share * share);
}

static Vertex leaf_vertex(const void *shape, int column, int row) {
    const Leaf *leaf = shape;
    float share = (float)row / (float)leaf->segments;
    float width = leaf->is_oval ? sinf(GLM_PIf * (0.04f + 0.94f * share))
                                : fminf(0.6f + 2 * share, 1) * fminf(0.15f + 5 * (1 - share), 1);
    vec3s across = glms_vec3_rotate(leaf->across, leaf->twist * share, GLMS_YUP);
    return (Vertex){glms_vec3_muladds(across, column ? width : -width, along_leaf(leaf, share)),
                    .sway = sway_along(leaf, share), .phase = leaf->phase,
                    .albedo = glms_vec3_lerp(leaf->root_colour, leaf->tip_colour, share),
                    .translucency = leaf->sway.high > 0};
}

static void add_leaf(MeshBuilder *builder, const Leaf *leaf) {
    builder_add_patch(builder, &(Patch){1, leaf->segments, false, leaf_vertex, leaf});
}

/* --- What grows and lies on the bed */

typedef struct {
    MeshBuilder *builder;
    const Terrain *terrain;
    Random random;
    float fullness; /* the share of its leaves that a clump has at this quality */
} Planter;

static vec3s heading(float angle) {
    return (vec3s){{cosf(angle), 0, sinf(angle)}};
}

static vec3s on_bed(const Planter *planter, vec3s place, float lift) {
    return (vec3s){{place.x, terrain_height(planter->terrain, place.x, place.z) + lift, place.z}};
}

/* One of a clump's, which lean out from its middle and stay under the surface. */
static Leaf shoot(Planter *planter, vec3s middle, float spread, float tallest, float half_width) {
    Random *random = &planter->random;
    float angle = random_between(random, 0, 2 * GLM_PIf), out = sqrtf(random_between(random, 0, 1));
    Leaf leaf = {
        .root = on_bed(planter, glms_vec3_muladds(heading(angle), spread * out, middle), -0.02f)};
    float height =
        fminf(tallest, -0.9f * leaf.root.y) * (1 - 0.3f * out) * random_between(random, 0.6f, 1);
    vec3s lean = glms_vec3_muladds(heading(angle), 0.15f + 0.5f * out, (vec3s){{0.25f, 1, -0.1f}});
    leaf.bend = glms_vec3_muladds(GLMS_YUP, 0.75f * height, leaf.root);
    leaf.tip = glms_vec3_muladds(lean, height, leaf.root);
    leaf.across = glms_vec3_scale(heading(angle + random_between(random, 0.8f, 2.4f)), half_width);
    leaf.sway = (Span){0, 0.2f * height};
    leaf.phase = random_between(random, 0, 1.5f);
    return leaf;
}

/* Tape grass: long, twisting ribbons. */
static void add_ribbons(Planter *planter, vec3s middle) {
    Random *random = &planter->random;
    for (int i = 0; i < (int)(34 * planter->fullness); i++) {
        Leaf leaf = shoot(planter, middle, 0.15f, 0.62f, 0.0085f / sqrtf(planter->fullness));
        leaf.segments = 3 + (int)(4 * planter->fullness);
        leaf.twist = random_between(random, -2, 2);
        leaf.root_colour = (vec3s){{0.035f, 0.09f, 0.015f}};
        leaf.tip_colour =
            glms_vec3_lerp((vec3s){{0.13f, 0.34f, 0.035f}}, (vec3s){{0.36f, 0.44f, 0.05f}},
                           random_between(random, 0, 1));
        add_leaf(planter->builder, &leaf);
    }
}

/* Pondweed: stems with leaves in a spiral, whose young ones are bronze. */
static void add_fronds(Planter *planter, vec3s middle) {
    const vec3s old = {{0.05f, 0.17f, 0.03f}},
                young[] = {{{0.24f, 0.42f, 0.06f}}, {{0.5f, 0.25f, 0.06f}}};
    const float leaf_spacing = 0.016f;
    vec3s tip_colour = young[random_below(&planter->random, 3) == 0];
    for (int i = 0; i < (int)(9 * planter->fullness); i++) {
        Leaf stem = shoot(planter, middle, 0.13f, 0.48f, 0.002f);
        stem.segments = 4;
        stem.root_colour = stem.tip_colour = old;
        add_leaf(planter->builder, &stem);
        int leaves = (int)((stem.tip.y - stem.root.y) / leaf_spacing);
        for (int k = 2; k <= leaves; k++) {
            float share = (float)k / (float)leaves, length = 0.075f - 0.04f * share * share;
            float angle = GOLDEN_ANGLE * (float)k + stem.phase, sway = sway_along(&stem, share);
            vec3s root = along_leaf(&stem, share), out = glms_vec3_scale(heading(angle), length);
            vec3s colour = glms_vec3_lerp(old, tip_colour, share * share);
            Leaf leaf = {root,
                         glms_vec3_muladds(out, 0.4f, root),
                         glms_vec3_add(root, out),
                         glms_vec3_scale(heading(angle + GLM_PI_2f), 0.19f * length),
                         .is_oval = true,
                         .segments = 3,
                         .root_colour = glms_vec3_scale(colour, 0.7f),
                         .tip_colour = glms_vec3_scale(colour, 1.25f),
                         .sway = {sway, sway + 0.006f},
                         .phase = stem.phase};
            leaf.bend.y += 0.5f * length;
            leaf.tip.y += (0.2f + 0.4f * share) * length;
            add_leaf(planter->builder, &leaf);
        }
    }
}

static void add_sunken_leaves(Planter *planter, vec3s middle) {
    Random *random = &planter->random;
    for (int i = 0; i < (int)(6 * planter->fullness); i++) {
        float angle = random_between(random, 0, 2 * GLM_PIf),
              length = random_between(random, 0.07f, 0.11f);
        vec3s place = glms_vec3_muladds(random_in_ball(random), 0.45f, middle);
        vec3s colour = glms_vec3_lerp((vec3s){{0.2f, 0.075f, 0.025f}},
                                      (vec3s){{0.58f, 0.3f, 0.04f}}, random_between(random, 0, 1));
        add_leaf(
            planter->builder,
            &(Leaf){on_bed(planter, place, 0.012f),
                    on_bed(planter, glms_vec3_muladds(heading(angle), 0.35f * length, place), 0),
                    on_bed(planter, glms_vec3_muladds(heading(angle), length, place), 0.024f),
                    glms_vec3_scale(heading(angle + GLM_PI_2f), 0.27f * length), .is_oval = true,
                    .segments = 6, .root_colour = glms_vec3_scale(colour, 0.6f),
                    .tip_colour = colour});
    }
}

/* It follows a leaf's curve, and starts as thick as the leaf is wide. */
typedef struct {
    Leaf curve;
    int sides;
} Bough;

/* Its bark is furrowed along its length, its butt is splintered, and algae grow on its top. */
static Vertex bough_vertex(const void *shape, int column, int row) {
    const vec3s bark = {{0.24f, 0.07f, 0.03f}}, algae = {{0.24f, 0.1f, 0.035f}};
    const Bough *bough = shape;
    const Leaf *curve = &bough->curve;
    float share = glm_clamp_zo((float)(row - 1) / (float)(curve->segments - 2));
    float side = (float)(column % bough->sides),
          metres = share * glms_vec3_distance(curve->root, curve->tip);
    float furrows = noise(7 * metres + curve->phase, 1.37f * side),
          knots = noise(9 * metres, curve->phase);
    vec3s way = glms_vec3_normalize(glms_vec3_sub(curve->tip, curve->root));
    vec3s out = glms_vec3_rotate(curve->across, 2 * GLM_PIf * side / (float)bough->sides, way);
    vec3s centre = glms_vec3_muladds(curve->across,
                                     1.6f * noise(4.5f * metres, curve->phase + 5) * sqrtf(share),
                                     along_leaf(curve, share));
    if (row == 1) centre = glms_vec3_muladds(way, -0.04f - 0.07f * furrows, centre);
    bool is_end = row == 0 || row == curve->segments;
    float girth = is_end ? 0 : (1 - 0.72f * share) * (1 + 0.3f * furrows + 0.3f * knots);
    float grown = glm_smoothstep(0.7f, 1.2f, glms_vec3_normalize(out).y + knots + 0.4f * furrows);
    vec3s colour = glms_vec3_scale(glms_vec3_lerp(bark, algae, grown), 1 + 1.2f * furrows);
    return (Vertex){glms_vec3_muladds(out, girth, centre),
                    .phase = (float)column / (float)bough->sides, .albedo = colour};
}

static Leaf add_bough(Planter *planter, vec3s root, float angle, float length, float radius,
                      float lift) {
    vec3s tip = on_bed(planter, glms_vec3_muladds(heading(angle), length, root), lift);
    tip.y = fminf(tip.y, -0.05f);
    Bough bough = {{root, glms_vec3_muladds(heading(angle + 0.35f), length / 2, root), tip,
                    glms_vec3_scale(heading(angle + GLM_PI_2f), radius),
                    .segments = 6 + (int)(26 * length * planter->fullness), .phase = angle},
                   .sides = 5 + (int)(260 * radius * planter->fullness)};
    builder_add_patch(planter->builder,
                      &(Patch){bough.sides, bough.curve.segments, true, bough_vertex, &bough});
    return bough.curve;
}

static void add_branch(Planter *planter, vec3s middle) {
    const float length = 1.4f;
    float angle = random_between(&planter->random, 0, 2 * GLM_PIf);
    vec3s butt = on_bed(planter, glms_vec3_muladds(heading(angle), -length / 2, middle), 0.045f);
    Leaf bough = add_bough(planter, butt, angle, length, 0.055f, 0.09f);
    for (int i = 0; i < 4; i++) {
        float share = 0.25f + 0.16f * (float)i;
        add_bough(planter, along_leaf(&bough, share), angle + (i % 2 ? 0.7f : -0.8f),
                  0.62f * (1.1f - share), 0.034f * (1.1f - share), i % 3 ? 0.05f : 0.16f);
    }
}

float bed_lushness(vec2s place) {
    return noise(place.x / 2.3f + 3.4f, place.y / 2.3f + 8.1f) - 0.08f;
}

static const struct {
    void (*add)(Planter *planter, vec3s middle);
    float square_metres; /* of water, for each */
    float least_depth, least_lushness;
    float radius, spacing; /* from others of its kind */
    float coarse_share;
} kinds[] = {
    {add_branch, 70, 0.42f, -0.1f, 1, 4, 1},
    {add_ribbons, 5, 0.24f, 0.08f, 0.55f, 0.22f, 0.6f},
    {add_fronds, 8, 0.2f, 0.03f, 0.5f, 0.3f, 0.45f},
    {add_sunken_leaves, 11, 0.12f, -0.1f, 0.6f, 0.8f, 0.5f},
};

static bool is_crowded(const Bed *bed, int first_clump, vec3s place, float spacing) {
    for (const Clump *clump = bed->clumps + first_clump; clump < bed->clumps + bed->clump_count;
         clump++)
        if (glms_vec2_distance(on_ground(clump->centre), on_ground(place)) < spacing) return true;
    return false;
}

static void plant(Bed *bed, Planter *planter, int kind) {
    enum { MOST_TRIES = 4000 };
    const Terrain *terrain = planter->terrain;
    Random places = random_seeded((uint64_t)kind, STREAM_SCENERY); /* the same at every quality */
    const float least_area = 65; /* a small pond is planted as if it were this large */
    int left = 1 + (int)(fmaxf(terrain->water_area, least_area) / kinds[kind].square_metres);
    int first_clump = bed->clump_count;
    for (int tries = 0; left > 0 && tries < MOST_TRIES && bed->clump_count < CLUMP_CAPACITY;
         tries++) {
        vec3s place =
            on_bed(planter, glms_vec3_scale(random_in_ball(&places), terrain->water_reach), 0);
        if (place.y > -kinds[kind].least_depth || !terrain_is_water(terrain, place.x, place.z) ||
            terrain_distance_inland(terrain, place.x, place.z) > -0.8f * kinds[kind].radius ||
            bed_lushness(on_ground(place)) < kinds[kind].least_lushness ||
            is_crowded(bed, first_clump, place, kinds[kind].spacing))
            continue;
        int first = planter->builder->index_count;
        kinds[kind].add(planter, place);
        int count = planter->builder->index_count - first, triangles = count / 3;
        bed->clumps[bed->clump_count++] =
            (Clump){glms_vec3_muladds(GLMS_YUP, 0.2f, place), kinds[kind].radius, first, count,
                    3 * (int)(kinds[kind].coarse_share * (float)triangles)};
        left--;
    }
}

void bed_build(Bed *bed, const DrawContext *context) {
    static const float fullness[QUALITY_COUNT] = {0.35f, 0.56f, 1};
    Planter planter = {context->builder, &context->world->terrain, random_seeded(7, STREAM_SCENERY),
                       fullness[context->quality]};
    add_floor(planter.builder, &(Floor){planter.terrain, floor_squares[context->quality]});
    builder_upload(planter.builder, &bed->floor, &plain_layout);
    bed->clump_count = 0;
    for (int kind = 0; kind < ARRAY_COUNT(kinds); kind++) plant(bed, &planter, kind);
    builder_upload(planter.builder, &bed->weed, &weed_layout);
}

/* At a glancing angle the surface is nearly a mirror, and refraction squashes what still shows. */
static int indices_from_above(const Clump *clump, const DrawContext *context) {
    const float lost_below = 0.17f, whole_above = 0.4f; /* sines */
    float steepness = glms_vec3_normalize(glms_vec3_sub(context->scene.eye, clump->centre)).y;
    float share = glm_smoothstep(lost_below, whole_above, steepness);
    return 3 * (int)(share * (float)clump->coarse_index_count / 3);
}

void bed_draw_weed(const Bed *bed, const DrawContext *context) {
    bool was_culling = glIsEnabled(GL_CULL_FACE);
    glDisable(GL_CULL_FACE);
    for (const Clump *clump = bed->clumps; clump < bed->clumps + bed->clump_count; clump++)
        if (sphere_in_view(context, clump->centre, clump->radius))
            mesh_draw_range(&bed->weed, clump->first_index,
                            context->is_refracted ? indices_from_above(clump, context)
                                                  : clump->index_count);
    if (was_culling) glEnable(GL_CULL_FACE);
}

void bed_free(Bed *bed) {
    mesh_free(&bed->floor);
    mesh_free(&bed->weed);
}

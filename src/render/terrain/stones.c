/* A few shapes are sculpted, each at several levels of detail, and every stone is an instance of
 * one. The scenery's stones get smaller ones round them, since stones lie in clusters. */
#include "render/terrain/stones.h"

#include "base/array.h"
#include "render/terrain/bed.h"

/* --- Shapes */

enum { ROUND_SHAPES = 2 }; /* the first, which water has worn */
enum { FACETS = 22 };

/* Each level is used from this radius on the screen, in pixels. Below the first nothing is drawn.
 */
static const struct {
    int columns;
    float pixels;
} lods[STONE_LODS] = {{6, 1.6f}, {10, 8}, {20, 20}, {44, 64}};

const VertexLayout stone_layout = {
    sizeof(Vertex), sizeof(Stone),
    .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal), PER_VERTEX(Vertex, uv),
                   PER_INSTANCE(Stone, centre), PER_INSTANCE(Stone, size),
                   PER_INSTANCE(Stone, turn), PER_INSTANCE(Stone, albedo),
                   PER_INSTANCE(Stone, mossiness), PER_INSTANCE(Stone, ground_height)}};

/* A ball with flats knocked off it. */
typedef struct {
    vec4s facets[FACETS]; /* planes */
    int squarings;        /* the more, the sharper its edges */
    int columns, rows;
} Sculpture;

static Sculpture sculpt(int shape) {
    const float golden_angle = 2.39996f;
    Random random = random_seeded((uint64_t)shape + 20, STREAM_SCENERY);
    Sculpture sculpture = {.squarings = shape < ROUND_SHAPES ? 3 : 5};
    for (int i = 0; i < FACETS; i++) {
        float y = 1 - (2 * (float)i + 1) / FACETS, across = sqrtf(1 - y * y);
        vec3s even = {
            {across * cosf(golden_angle * (float)i), y, across * sinf(golden_angle * (float)i)}};
        vec3s normal = glms_vec3_normalize(glms_vec3_muladds(random_in_ball(&random), 0.55f, even));
        sculpture.facets[i] = glms_vec4(normal, random_between(&random, 0.7f, 1.02f));
    }
    return sculpture;
}

/* A soft minimum of the distances to the planes rounds the edges between them. uv.x is 0 on a flat
 * and grows towards an edge. */
static Vertex sculpture_vertex(const void *shape, int column, int row) {
    const float lowest = 2.3f; /* radians from the top; the rest is always buried */
    const Sculpture *sculpture = shape;
    float around = 2 * GLM_PIf * (float)column / (float)sculpture->columns,
          down = lowest * (float)row / (float)sculpture->rows;
    vec3s direction = {{sinf(down) * cosf(around), cosf(down), sinf(down) * sinf(around)}};
    float sum = 1, largest = 0;
    for (int i = 0; i < FACETS; i++) {
        float term = glm_max(glms_vec3_dot(direction, glms_vec3(sculpture->facets[i])), 0.1f) /
                     sculpture->facets[i].w;
        for (int k = 0; k < sculpture->squarings; k++) term *= term;
        sum += term;
        largest = glm_max(largest, term);
    }
    float radius = 1.2f * powf(sum, -1.0f / (float)(1 << sculpture->squarings));
    return (Vertex){.position = glms_vec3_scale(direction, radius), .uv = {{1 - largest / sum, 0}}};
}

/* The first row is all one point, and must have one normal. */
static void smooth_pole(MeshBuilder *builder, int columns) {
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < columns; i++) sum = glms_vec3_add(sum, builder->vertices[i].normal);
    for (int i = 0; i <= columns; i++) builder->vertices[i].normal = glms_vec3_normalize(sum);
}

static void build_shapes(Stones *stones, MeshBuilder *builder) {
    for (int shape = 0; shape < STONE_SHAPES; shape++) {
        Sculpture sculpture = sculpt(shape);
        for (int lod = 0; lod < STONE_LODS; lod++) {
            sculpture.columns = lods[lod].columns;
            sculpture.rows = sculpture.columns / 2;
            builder_add_patch(builder, &(Patch){sculpture.columns, sculpture.rows, true,
                                                sculpture_vertex, &sculpture});
            smooth_pole(builder, sculpture.columns);
            builder_upload(builder, &stones->meshes[shape][lod], &stone_layout);
        }
    }
}

/* --- Where they lie */

/* Radii in metres: a pebble is smaller than the first, and a boulder larger than the second. */
#define PEBBLE_RADIUS 0.075f
#define BOULDER_RADIUS 0.19f
#define SQUARE_METRES_A_BED_CLUSTER 7.0f
enum { MOST_TRIES = 60000 };

/* For each metre of beach, and of path. */
static const float shore_pebbles[QUALITY_COUNT] = {4, 20, 34};
static const float path_pebbles[QUALITY_COUNT] = {0, 3, 6};

typedef struct {
    Stones *stones;
    const Terrain *terrain;
    Random random;
} Quarry;

static vec3s pick_colour(Quarry *quarry, float radius) {
    /* The rock of the place, from cool to warm, and then the odd pebbles. */
    static const vec3s colours[GROUND_COUNT][6] = {
        [GROUND_GRASS] = {{{0.22f, 0.215f, 0.21f}},
                          {{0.35f, 0.3f, 0.235f}},
                          {{0.52f, 0.47f, 0.39f}},
                          {{0.11f, 0.125f, 0.145f}},
                          {{0.36f, 0.2f, 0.115f}},
                          {{0.43f, 0.32f, 0.19f}}},
        [GROUND_DESERT] = {{{0.36f, 0.17f, 0.09f}},
                           {{0.52f, 0.33f, 0.19f}},
                           {{0.6f, 0.48f, 0.34f}},
                           {{0.2f, 0.13f, 0.1f}},
                           {{0.4f, 0.16f, 0.08f}},
                           {{0.5f, 0.32f, 0.15f}}},
    };
    const vec3s *palette = colours[quarry->terrain->ground];
    vec3s rock = glms_vec3_lerp(palette[0], palette[1], random_between(&quarry->random, 0, 1));
    int odd = random_below(&quarry->random, ARRAY_COUNT(colours[0]));
    return radius < PEBBLE_RADIUS ? glms_vec3_lerp(rock, palette[odd], 0.8f) : rock;
}

/* `height` is how far it stands above its foot. */
static void add_stone(Quarry *quarry, vec3s foot, float radius, float height) {
    const float rise = 0.22f; /* of its centre, as a share of its half height */
    Random *random = &quarry->random;
    if (quarry->stones->count == STONE_CAPACITY) return;
    float angle = random_between(random, 0, 2 * GLM_PIf), half_height = height / (1 + rise);
    Stone stone = {.centre = glms_vec3_muladds(GLMS_YUP, rise * half_height, foot),
                   .turn = {{cosf(angle), sinf(angle)}},
                   .ground_height = terrain_height(quarry->terrain, foot.x, foot.z)};
    stone.size = (vec3s){{radius, half_height, radius * random_between(random, 0.72f, 0.95f)}};
    stone.albedo = pick_colour(quarry, radius);
    stone.mossiness = glm_smoothstep(0.06f, 0.3f, radius) * random_between(random, 0.7f, 1);
    bool is_round = radius < PEBBLE_RADIUS || (radius < BOULDER_RADIUS && foot.y < 0);
    stone.shape = is_round ? random_below(random, ROUND_SHAPES)
                           : ROUND_SHAPES + random_below(random, STONE_SHAPES - ROUND_SHAPES);
    quarry->stones->list[quarry->stones->count++] = stone;
}

static void drop_stone(Quarry *quarry, vec2s place, float radius) {
    vec3s foot = {{place.x, terrain_height(quarry->terrain, place.x, place.y), place.y}};
    if (structures_distance(&quarry->terrain->structures, foot) < radius) return;
    add_stone(quarry, foot, radius, radius * random_between(&quarry->random, 0.6f, 0.9f));
}

/* A few of half its size lean on a stone, mostly on one side, and pebbles lie round those. */
static void surround(Quarry *quarry, vec2s place, float radius, int pebbles) {
    const int companions = 2;
    Random *random = &quarry->random;
    float side = random_between(random, 0, 2 * GLM_PIf);
    for (int i = 0; i < companions + pebbles; i++) {
        float size = random_between(random, 0, 1), out = random_between(random, 0, 1);
        float own = i < companions ? fminf(radius, 0.45f) * (0.3f + 0.22f * size)
                                   : 0.022f + 0.045f * size * size;
        float away =
            0.8f * radius + 0.7f * own + (i < companions ? 0 : out * out * (0.3f + radius));
        float angle =
            side + (i < companions ? 1.1f * (float)i : 2.6f * random_between(random, -1, 1));
        drop_stone(quarry, glms_vec2_muladds((vec2s){{cosf(angle), sinf(angle)}}, away, place),
                   own);
    }
}

static vec2s place_in_pond_square(Quarry *quarry) {
    vec2s place;
    place.x = random_between(&quarry->random, -0.5f, 0.5f) * POND_SIZE;
    place.y = random_between(&quarry->random, -0.5f, 0.5f) * POND_SIZE;
    return place;
}

static void add_bed_clusters(Quarry *quarry) {
    const Terrain *terrain = quarry->terrain;
    int left = (int)(terrain->water_area / SQUARE_METRES_A_BED_CLUSTER) + 2;
    for (int tries = 0; left > 0 && tries < MOST_TRIES; tries++) {
        vec2s place = place_in_pond_square(quarry);
        float depth = -terrain_height(terrain, place.x, place.y);
        if (depth < 0.2f || bed_lushness(place) < 0) continue;
        float radius = fminf(random_between(&quarry->random, 0.11f, 0.24f), 0.6f * depth);
        drop_stone(quarry, place, radius);
        surround(quarry, place, radius, 14);
        left--;
    }
}

/* They lie in drifts, thickest at the waterline, where those in the texture would look flat. */
static void add_shore_pebbles(Quarry *quarry, int count) {
    Random *random = &quarry->random;
    for (int tries = 0; count > 0 && tries < MOST_TRIES; tries++) {
        vec2s place = place_in_pond_square(quarry);
        float from_beach = terrain_distance_to_beach(quarry->terrain, place.x, place.y);
        if (from_beach > BEACH_WIDTH) continue;
        float drift = 0.25f + 1.5f * noise(0.8f * place.x, 0.8f * place.y);
        if (from_beach > BEACH_WIDTH * random_between(random, 0, drift)) continue;
        float size = random_between(random, 0, 1);
        drop_stone(quarry, place, 0.022f + 0.05f * size * size * size);
        count--;
    }
}

/* Feet kick them to the sides. */
static void add_path_pebbles(Quarry *quarry, const Polyline *path, float each_metre) {
    const Level *level = &quarry->terrain->level;
    Random *random = &quarry->random;
    float length = polyline_length(level, path);
    for (int i = 0; i < (int)fminf(length * each_metre, STONE_CAPACITY / 8.0f); i++) {
        vec2s place = polyline_place(level, path, random_between(random, 0, length));
        vec2s out = glms_vec2_normalize(on_ground(random_in_ball(random)));
        float size = random_between(random, 0, 1);
        drop_stone(quarry, glms_vec2_muladds(out, 0.45f * path->size, place),
                   0.014f + 0.04f * size * size * size);
    }
}

static int compare_shapes(const void *a, const void *b) {
    const Stone *first = a, *second = b;
    return first->shape - second->shape;
}

void stones_build(Stones *stones, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    const Level *level = &terrain->level;
    const Scenery *scenery = &context->world->scenery;
    const Prop *end = scenery->props + scenery->count;
    Quarry quarry = {stones, terrain, random_seeded(1, STREAM_SCENERY)};
    build_shapes(stones, context->builder);

    /* The largest come first, so they are the same at every quality. */
    stones->count = 0;
    for (const Prop *prop = scenery->props; prop < end; prop++)
        if (prop->kind == PROP_STONE) add_stone(&quarry, prop->foot, prop->radius, prop->height);
    add_bed_clusters(&quarry);
    for (const Prop *prop = scenery->props; prop < end; prop++)
        if (prop->kind == PROP_STONE && prop->radius > BOULDER_RADIUS)
            surround(&quarry, on_ground(prop->foot), prop->radius,
                     context->quality == QUALITY_LOW ? 0 : 12);
    add_shore_pebbles(&quarry, (int)(shore_pebbles[context->quality] * terrain->waterline_length));
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        if (line->kind == POLYLINE_PATH && line->on_ground[terrain->ground])
            add_path_pebbles(&quarry, line, path_pebbles[context->quality]);
    qsort(stones->list, (size_t)stones->count, sizeof(Stone), compare_shapes);
}

/* --- Drawing */

enum { NOT_DRAWN = -1 };

static int choose_lod(const Stone *stone, const DrawContext *context) {
    static const float fineness[QUALITY_COUNT] = {0.45f, 0.8f, 1};
    const float shadow_pixels_a_metre = 50;
    float radius = fmaxf(stone->size.x, stone->size.y);
    if (!sphere_in_view(context, stone->centre, radius)) return NOT_DRAWN;
    float pixels_a_metre = context->variant == VARIANT_SHADOW
                               ? shadow_pixels_a_metre
                               : 1 / (glms_vec3_distance(stone->centre, context->scene.eye) *
                                      context->scene.pixel_angle);
    float pixels = radius * pixels_a_metre * fineness[context->quality];
    if (context->variant == VARIANT_SUBMERGED && !context->from_below)
        pixels *= 0.7f * fineness[context->quality]; /* the ripples blur it */
    int lod = NOT_DRAWN;
    while (lod + 1 < STONE_LODS && pixels >= lods[lod + 1].pixels) lod++;
    return lod;
}

void stones_draw(Stones *stones, const DrawContext *context) {
    for (int shape = 0, first = 0, end = 0; shape < STONE_SHAPES; shape++, first = end) {
        for (; end < stones->count && stones->list[end].shape == shape; end++)
            stones->lods[end] = (int8_t)choose_lod(&stones->list[end], context);
        for (int lod = STONE_LODS - 1; lod >= 0; lod--) {
            int count = 0;
            for (int i = first; i < end; i++)
                if (stones->lods[i] == lod) stones->chosen[count++] = stones->list[i];
            if (count == 0) continue;
            mesh_upload_instances(&stones->meshes[shape][lod], &stone_layout, stones->chosen,
                                  count);
            mesh_draw(&stones->meshes[shape][lod]);
        }
    }
}

void stones_free(Stones *stones) {
    for (int shape = 0; shape < STONE_SHAPES; shape++)
        for (int lod = 0; lod < STONE_LODS; lod++) mesh_free(&stones->meshes[shape][lod]);
}

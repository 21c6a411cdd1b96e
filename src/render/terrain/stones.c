/* A few shapes are sculpted, each at several levels of detail, and every stone is an instance of
 * one. The scenery's stones get smaller ones round them, since stones lie in clusters. */
#include "render/terrain/stones.h"

#include "base/array.h"
#include "render/terrain/bed.h"
#include "render/terrain/ground_map.h"

/* --- Shapes */

enum { ROUND_SHAPES = 2 }; /* the first, which water has worn */
enum { FACETS = 19 };

/* Each level is used from this radius on the screen, in pixels. */
static const struct {
    int columns;
    float pixels;
} lods[STONE_LODS] = {{6, 0}, {10, 6}, {19, 17}, {49, 56}};

enum { FIRST_TEXTURED_LOD = 2 };

const VertexLayout stone_layout = {
    sizeof(Vertex), sizeof(Stone),
    .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal),
                   PER_VERTEX(Vertex, edge_wear), PER_VERTEX(Vertex, past_crack),
                   PER_INSTANCE(Stone, centre), PER_INSTANCE(Stone, size),
                   PER_INSTANCE(Stone, turn), PER_INSTANCE(Stone, albedo),
                   PER_INSTANCE(Stone, mossiness), PER_INSTANCE(Stone, ground_height)}};

/* A ball with flats knocked off it, and a crack, beyond which a layer has flaked away. */
typedef struct {
    vec4s facets[FACETS]; /* planes */
    vec4s crack;
    int squarings; /* the more, the sharper its edges */
    int columns, rows;
} Sculpture;

static Sculpture sculpt(int shape) {
    Random random = random_seeded((uint64_t)shape + 20, STREAM_SCENERY);
    Sculpture sculpture = {.squarings = shape < ROUND_SHAPES ? 3 : 6};
    for (int i = 0; i < FACETS; i++) {
        float y = 1 - (2 * (float)i + 1) / FACETS, across = sqrtf(1 - y * y);
        vec3s even = {
            {across * cosf(GOLDEN_ANGLE * (float)i), y, across * sinf(GOLDEN_ANGLE * (float)i)}};
        vec3s normal = glms_vec3_normalize(glms_vec3_muladds(random_in_ball(&random), 0.55f, even));
        sculpture.facets[i] = glms_vec4(normal, random_between(&random, 0.64f, 0.92f));
    }
    vec3s across = glms_vec3_muladds(GLMS_YUP, shape % 2 ? 1 : 0.1f, random_in_ball(&random));
    sculpture.crack =
        shape < ROUND_SHAPES ? GLMS_VEC4_BLACK : glms_vec4(glms_vec3_normalize(across), -0.3f);
    return sculpture;
}

/* A soft minimum of the distances to the planes rounds the edges between them. */
static Vertex sculpture_vertex(const void *shape, int column, int row) {
    const float lowest = 2.3f; /* radians from the top; the rest is always buried */
    const Sculpture *sculpture = shape;
    float around = 2 * GLM_PIf * (float)column / (float)sculpture->columns,
          down = lowest * (float)row / (float)sculpture->rows;
    vec3s direction = {{sinf(down) * cosf(around), cosf(down), sinf(down) * sinf(around)}};
    const double farthest_corner = 1.06;
    double exponent = 1 << sculpture->squarings, sum = pow(farthest_corner, -exponent), largest = 0;
    for (int i = 0; i < FACETS; i++) {
        vec4s facet = sculpture->facets[i];
        double term = glm_max(glms_vec3_dot(direction, glms_vec3(facet)), 0.1f) / facet.w;
        for (int k = 0; k < sculpture->squarings; k++) term *= term;
        sum += term;
        largest = term > largest ? term : largest;
    }
    float radius = 1.17f * (float)pow(sum, -1 / exponent);
    float past_crack = glms_vec4_dot(sculpture->crack, glms_vec4(direction, 1));
    radius *= 1.06f - 0.09f * glm_smoothstep(-0.1f, 0.06f, past_crack);
    return (Vertex){.position = glms_vec3_scale(direction, radius),
                    .edge_wear = (float)(1 - largest / sum),
                    .past_crack = past_crack};
}

/* The first row is all one point, and must have one normal. */
static void smooth_pole(MeshBuilder *builder, int columns) {
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < columns; i++) sum = glms_vec3_add(sum, builder->vertices[i].normal);
    for (int i = 0; i <= columns; i++) builder->vertices[i].normal = glms_vec3_normalize(sum);
}

static void build_shapes(Stones *stones, MeshBuilder *builder, Quality quality) {
    for (int shape = 0; shape < STONE_SHAPES; shape++) {
        Sculpture sculpture = sculpt(shape);
        for (int lod = 0; lod < STONE_LODS; lod++) {
            sculpture.columns =
                quality == QUALITY_LOW ? 2 + lods[lod].columns * 3 / 5 : lods[lod].columns;
            sculpture.rows = sculpture.columns * 3 / 7;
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
#define METRES_A_BANK_ROCK 1.7f
#define SQUARE_METRES_A_BED_CLUSTER 7.0f
/* The texture has pebbles too, so those on a drift are needed only from close by. */
#define LEAST_PIXELS 2.2f
#define LEAST_PIXELS_ON_DRIFT 5.0f
enum { MOST_TRIES = 60000 };

/* For each square metre of bed, each metre of beach, and each of path. */
static const float drift_pebbles[QUALITY_COUNT] = {0, 22, 36};
static const float shore_pebbles[QUALITY_COUNT] = {2, 11, 24};
static const float path_pebbles[QUALITY_COUNT] = {0, 3, 6};

typedef struct {
    Stones *stones;
    const Terrain *terrain;
    Random random;
    float least_pixels;
} Quarry;

static vec3s pick_colour(Quarry *quarry, float radius) {
    /* The rock of the place, from cool to warm, and then the odd pebbles. */
    static const vec3s colours[GROUND_COUNT][6] = {
        [GROUND_GRASS] = {{{0.2f, 0.195f, 0.18f}},
                          {{0.3f, 0.255f, 0.195f}},
                          {{0.58f, 0.48f, 0.36f}},
                          {{0.16f, 0.165f, 0.165f}},
                          {{0.42f, 0.18f, 0.085f}},
                          {{0.52f, 0.32f, 0.14f}}},
        [GROUND_DESERT] = {{{0.36f, 0.17f, 0.09f}},
                           {{0.52f, 0.33f, 0.19f}},
                           {{0.6f, 0.48f, 0.34f}},
                           {{0.2f, 0.13f, 0.1f}},
                           {{0.4f, 0.16f, 0.08f}},
                           {{0.5f, 0.32f, 0.15f}}},
    };
    const vec3s *palette = colours[quarry->terrain->ground];
    float tone = random_between(&quarry->random, 0, 1);
    vec3s rock = glms_vec3_lerp(palette[0], palette[1], tone);
    int odd = random_below(&quarry->random, ARRAY_COUNT(colours[0]));
    if (radius >= PEBBLE_RADIUS) return rock;
    return glms_vec3_scale(glms_vec3_lerp(rock, palette[odd], 0.9f), 0.55f + 0.6f * tone);
}

/* `height` is how far it stands above its foot. */
static void add_stone(Quarry *quarry, vec3s foot, float radius, float height) {
    const float rise = 0.22f; /* of its centre, as a share of its half height */
    Random *random = &quarry->random;
    if (quarry->stones->count == STONE_CAPACITY) return;
    float angle = random_between(random, 0, 2 * GLM_PIf), half_height = height / (1 + rise);
    Stone stone = {.centre = glms_vec3_muladds(GLMS_YUP, rise * half_height, foot),
                   .turn = {{cosf(angle), sinf(angle)}},
                   .ground_height = terrain_height(quarry->terrain, foot.x, foot.z),
                   .least_pixels = quarry->least_pixels};
    stone.size = (vec3s){{radius, half_height, radius * random_between(random, 0.72f, 0.95f)}};
    stone.albedo = pick_colour(quarry, radius);
    stone.mossiness = glm_smoothstep(0.05f, 0.26f, radius) * random_between(random, 0.8f, 1.05f);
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

/* Where turf comes down to the water, rocks hold the bank. */
static void add_bank_rocks(Quarry *quarry, int pebbles_each) {
    const Terrain *terrain = quarry->terrain;
    int left = (int)(terrain->waterline_length / METRES_A_BANK_ROCK);
    Random places = random_seeded(2, STREAM_SCENERY); /* the same at every quality */
    for (int tries = 0; left > 0 && tries < MOST_TRIES; tries++) {
        vec3s draw = random_in_ball(&places);
        vec2s place = glms_vec2_scale(on_ground(draw), POND_SIZE);
        if (terrain_distance_to_beach(terrain, place.x, place.y) > 0.2f ||
            ground_into_turf(terrain, place.x, place.y) < -0.2f)
            continue;
        float radius = 0.08f + 0.12f * fabsf(draw.y);
        drop_stone(quarry, place, radius);
        if (pebbles_each > 0) surround(quarry, place, radius, pebbles_each);
        left--;
    }
}

/* They lie in drifts, thickest at the waterline, where those in the texture would look flat. */
static void add_shore_pebbles(Quarry *quarry, int count) {
    Random *random = &quarry->random;
    for (int tries = 0; count > 0 && tries < MOST_TRIES; tries++) {
        vec2s place = place_in_pond_square(quarry);
        float from_beach = terrain_distance_to_beach(quarry->terrain, place.x, place.y);
        if (from_beach > 2 * BEACH_WIDTH) continue;
        float drift = 0.25f + 1.5f * noise(0.8f * place.x, 0.8f * place.y);
        bool is_stray = random_below(random, 24) == 0 &&
                        ground_into_turf(quarry->terrain, place.x, place.y) < 0;
        if (!is_stray && from_beach > BEACH_WIDTH * random_between(random, 0, drift)) continue;
        float size = random_between(random, 0, 1);
        drop_stone(quarry, place, 0.022f + 0.05f * size * size * size);
        count--;
    }
}

static float triangle_wave(float phase) {
    return fabsf(phase - floorf(phase) - 0.5f);
}

/* As shore.glsl has it: where this is low, the texture shows pebbles. */
static float sand_level(vec2s place) {
    static const vec3s waves[] = {{{0.19f, 0.08f, 2}}, {{-0.13f, 0.23f, 2}}, {{0.41f, -0.33f, 1}}};
    vec2s bent = {{place.x + 0.9f * triangle_wave(0.17f * place.y + 0.2f),
                   place.y + 0.9f * triangle_wave(0.17f * place.x + 0.2f)}};
    float level = -0.42f;
    for (int i = 0; i < ARRAY_COUNT(waves); i++)
        level += waves[i].z * triangle_wave(waves[i].x * bent.x + waves[i].y * bent.y);
    return level;
}

static void add_drift_pebbles(Quarry *quarry, int count) {
    quarry->least_pixels = LEAST_PIXELS_ON_DRIFT;
    for (int tries = 0; count > 0 && tries < MOST_TRIES; tries++) {
        vec2s place = place_in_pond_square(quarry);
        if (terrain_distance_inland(quarry->terrain, place.x, place.y) > 0 ||
            sand_level(place) > random_between(&quarry->random, 0.25f, 1))
            continue;
        float size = random_between(&quarry->random, 0, 1);
        drop_stone(quarry, place, 0.022f + 0.04f * size * size);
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

static void sort_by_shape(Stones *stones) {
    int sorted = 0;
    for (int shape = 0; shape < STONE_SHAPES; shape++) {
        for (int i = 0; i < stones->count; i++)
            if (stones->list[i].shape == shape) stones->chosen[sorted++] = stones->list[i];
        stones->shape_ends[shape] = sorted;
    }
    memcpy(stones->list, stones->chosen, (size_t)sorted * sizeof(Stone));
}

void stones_build(Stones *stones, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    const Level *level = &terrain->level;
    const Scenery *scenery = &context->world->scenery;
    const Prop *end = scenery->props + scenery->count;
    Quarry quarry = {stones, terrain, random_seeded(1, STREAM_SCENERY), LEAST_PIXELS};
    build_shapes(stones, context->builder, context->quality);

    /* The largest come first, so they are the same at every quality. */
    stones->count = 0;
    for (const Prop *prop = scenery->props; prop < end; prop++)
        if (prop->kind == PROP_STONE) add_stone(&quarry, prop->foot, prop->radius, prop->height);
    add_bed_clusters(&quarry);
    for (const Prop *prop = scenery->props; prop < end; prop++)
        if (prop->kind == PROP_STONE && prop->radius > BOULDER_RADIUS)
            surround(&quarry, on_ground(prop->foot), prop->radius,
                     context->quality == QUALITY_LOW ? 0 : 12);
    add_bank_rocks(&quarry, context->quality == QUALITY_LOW ? 0 : 3);
    add_shore_pebbles(&quarry, (int)(shore_pebbles[context->quality] * terrain->waterline_length));
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        if (line->kind == POLYLINE_PATH && line->on_ground[terrain->ground])
            add_path_pebbles(&quarry, line, path_pebbles[context->quality]);
    add_drift_pebbles(&quarry, (int)(drift_pebbles[context->quality] * terrain->water_area));
    sort_by_shape(stones);
}

/* --- Drawing */

/* The radius that a stone has on the screen, less where detail matters less; 0 if it is unseen. */
static float radius_on_screen(const Stone *stone, const DrawContext *context) {
    static const float fineness[QUALITY_COUNT] = {0.4f, 0.58f, 1};
    const float shadow_pixels_a_metre = 70, blur_of_ripples = 0.6f, boulder_detail = 1.4f;
    float radius = glm_max(stone->size.x, stone->size.y),
          pixels = radius * fineness[context->quality];
    if (context->variant == VARIANT_SHADOW)
        pixels *= shadow_pixels_a_metre;
    else
        pixels /=
            glms_vec3_distance(stone->centre, context->scene.eye) * context->scene.pixel_angle;
    if (context->is_reflection || context->is_refracted)
        pixels *= blur_of_ripples;
    else if (radius > BOULDER_RADIUS)
        pixels *= boulder_detail;
    return pixels >= stone->least_pixels && sphere_in_view(context, stone->centre, radius) ? pixels
                                                                                           : 0;
}

static void draw_lod(Stones *stones, int lod, const Program *program, Programs *programs) {
    float most = lod + 1 < STONE_LODS ? lods[lod + 1].pixels : INFINITY;
    for (int shape = 0, i = 0; shape < STONE_SHAPES; shape++) {
        int count = 0;
        for (; i < stones->shape_ends[shape]; i++) {
            if (stones->pixels[i] <= lods[lod].pixels || stones->pixels[i] > most) continue;
            /* It sinks into the ground before it is left out, and so never pops. */
            Stone *stone = &stones->chosen[count++];
            *stone = stones->list[i];
            stone->centre.y -=
                stone->size.y * glm_clamp_zo(4 - 3 * stones->pixels[i] / stone->least_pixels);
        }
        if (count == 0) continue;
        programs_use(programs, program);
        mesh_upload_instances(&stones->meshes[shape][lod], &stone_layout, stones->chosen, count);
        mesh_draw(&stones->meshes[shape][lod]);
    }
}

void stones_draw(Stones *stones, const DrawContext *context, const Program *textured,
                 const Program *plain) {
    for (int i = 0; i < stones->count; i++)
        stones->pixels[i] = radius_on_screen(&stones->list[i], context);
    for (int lod = STONE_LODS - 1; lod >= 0; lod--)
        draw_lod(stones, lod, lod >= FIRST_TEXTURED_LOD ? textured : plain, context->programs);
}

void stones_free(Stones *stones) {
    for (int shape = 0; shape < STONE_SHAPES; shape++)
        for (int lod = 0; lod < STONE_LODS; lod++) mesh_free(&stones->meshes[shape][lod]);
}

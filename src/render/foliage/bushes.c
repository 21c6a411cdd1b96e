/* How bushes and hedges grow: cards of leaves and flowers, all over a dark mound. */
#include "render/foliage/species.h"

#define TRANSLUCENCY 0.3f

typedef struct {
    Sprite sprite;
    vec3s colour, top_colour;
    float card_radius;
    int cards;
    vec3s size;
    float squareness, lumpiness;
    float flowering; /* the share of it that is in flower */
    Sprite flower;
    vec3s flower_colour;
} Bush;

/* clang-format off */
static const Bush bushes[] = {
    [PLANT_SHRUB] = {SPRITE_BROAD_LEAVES, {{0.05f, 0.14f, 0.04f}}, {{0.15f, 0.26f, 0.05f}},
        0.18f, 130, .size = {{0.56f, 0.8f, 0.52f}}, .lumpiness = 0.45f},
    [PLANT_ROSE] = {SPRITE_BROAD_LEAVES, {{0.05f, 0.14f, 0.045f}}, {{0.14f, 0.26f, 0.06f}},
        0.17f, 120, .size = {{0.56f, 0.78f, 0.56f}}, .lumpiness = 0.35f,
        .flowering = 0.3f, SPRITE_TRUSSES, {{0.8f, 0.3f, 0.36f}}},
    [PLANT_AZALEA] = {SPRITE_BROAD_LEAVES, {{0.05f, 0.15f, 0.04f}}, {{0.15f, 0.29f, 0.05f}},
        0.17f, 135, .size = {{0.7f, 0.82f, 0.66f}}, .lumpiness = 0.2f,
        .flowering = 0.52f, SPRITE_TRUSSES, {{0.85f, 0.24f, 0.3f}}},
    [PLANT_SAGE] = {SPRITE_SHOOTS, {{0.12f, 0.16f, 0.09f}}, {{0.24f, 0.3f, 0.17f}},
        0.2f, 60, .size = {{0.42f, 0.46f, 0.42f}}, .lumpiness = 0.35f},
    [PLANT_GORSE] = {SPRITE_SHOOTS, {{0.06f, 0.14f, 0.035f}}, {{0.17f, 0.25f, 0.045f}},
        0.32f, 52, .size = {{0.85f, 0.7f, 0.7f}}, .lumpiness = 0.45f,
        .flowering = 0.5f, SPRITE_BLOSSOM, {{0.66f, 0.5f, 0.06f}}},
    [PLANT_LAVENDER] = {SPRITE_SHOOTS, {{0.09f, 0.17f, 0.08f}}, {{0.17f, 0.26f, 0.13f}},
        0.36f, 56, .size = {{0.7f, 0.66f, 0.62f}}, .lumpiness = 0.25f,
        .flowering = 0.62f, SPRITE_SHOOTS, {{0.33f, 0.23f, 0.58f}}},
    [PLANT_MEADOWSWEET] = {SPRITE_MAPLE_LEAVES, {{0.06f, 0.16f, 0.045f}}, {{0.15f, 0.27f, 0.06f}},
        0.3f, 56, .size = {{0.75f, 0.74f, 0.7f}}, .lumpiness = 0.45f,
        .flowering = 0.42f, SPRITE_BLOSSOM, {{0.66f, 0.67f, 0.5f}}},
    [PLANT_CLIPPED] = {SPRITE_BOX_LEAVES, {{0.05f, 0.13f, 0.04f}}, {{0.14f, 0.25f, 0.055f}},
        0.155f, 170, .size = {{0.66f, 0.92f, 0.66f}}, .squareness = 0.12f, .lumpiness = 0.04f},
    [PLANT_HEDGE] = {SPRITE_BOX_LEAVES, {{0.045f, 0.12f, 0.04f}}, {{0.12f, 0.22f, 0.055f}},
        0.16f, 220, .size = {{0.6f * HEDGE_LENGTH, 0.92f, 0.36f}}, .squareness = 0.85f,
        .lumpiness = 0.04f},
    [PLANT_HEDGEROW] = {SPRITE_BROAD_LEAVES, {{0.045f, 0.125f, 0.045f}}, {{0.15f, 0.26f, 0.055f}},
        0.19f, 150, .size = {{0.6f * HEDGE_LENGTH, 0.8f, 0.4f}}, .squareness = 0.4f,
        .lumpiness = 0.42f},
};
/* clang-format on */

/* A hedge's masses overlap along its length, and are lit from above alike, so that they run
 * together. */
static void add_bush_masses(PlantBuilder *builder, const Bush *bush) {
    bool is_hedge = bush->size.x > 2 * bush->size.z;
    int count = is_hedge ? 4 : 1;
    vec3s colour =
        glms_vec3_scale(glms_vec3_lerp(bush->colour, bush->top_colour, 0.6f), MASS_BRIGHTNESS);
    /* Some of its flowers are too small to see, and only colour it. */
    colour = glms_vec3_lerp(colour, bush->flower_colour, 0.3f * bush->flowering * bush->flowering);
    float radius = (is_hedge ? 0.56f : 0.68f) * fmaxf(bush->size.y, 1.25f * bush->size.z);
    plant_begin_part(builder, RANK_MASS);
    for (int i = 0; i < count; i++) {
        float stray = is_hedge ? bush->lumpiness * between(builder, -0.3f, 0.3f) : 0;
        vec3s place = {{((float)i - (float)(count - 1) / 2) * 0.44f * bush->size.x,
                        (0.46f + stray) * bush->size.y, i % 2 ? stray : -stray}};
        plant_add_card(builder, place, radius * (1 + stray), (vec3s){{0, is_hedge ? 1 : 0.3f, 0}},
                       GLMS_VEC3_ZERO,
                       (PlantMaterial){SPRITE_THICKET, colour, 0.75f, TRANSLUCENCY});
    }
    for (int i = 0; i < (int)(22 * bush->flowering); i++) {
        vec3s way = glms_vec3_normalize(
            out_and_up(GLMS_VEC3_ZERO, spiral_direction(i), 1, between(builder, 0.5f, 2.5f)));
        plant_add_card(builder, glms_vec3_mul(way, bush->size), 0.5f * bush->card_radius, way, way,
                       (PlantMaterial){bush->flower, bush->flower_colour, 0.8f, TRANSLUCENCY});
    }
}

void grow_bush(PlantBuilder *builder, PlantKind kind) {
    const Bush *bush = &bushes[kind];
    for (int i = 0; i < bush->cards; i++) {
        float rise = 1 - 0.95f * ((float)i + 0.5f) / (float)bush->cards;
        vec3s way = out_and_up(GLMS_VEC3_ZERO, spiral_direction(i), sqrtf(1 - rise * rise), rise);
        vec3s place = mound_point(way, bush->size, bush->squareness);
        vec3s slope =
            glms_vec3_mul(way, glms_vec3_lerp(GLMS_VEC3_ONE, glms_vec3_abs(way), bush->squareness));
        vec3s normal = glms_vec3_normalize(glms_vec3_div(slope, bush->size));
        float lump = noise(3.6f * place.x + 2 * place.y + 0.4f, 3.6f * place.z - 2.4f * place.y);
        place = glms_vec3_muladds(normal, 0.5f * bush->lumpiness * lump, place);
        normal = glms_vec3_normalize(
            glms_vec3_muladds(any_direction(builder), 0.5f * bush->lumpiness, normal));
        float exposure = glm_clamp_zo(0.15f + 0.8f * place.y + 2 * bush->lumpiness * lump);
        PlantMaterial leaves = {
            bush->sprite,
            varied(builder, glms_vec3_lerp(bush->colour, bush->top_colour, exposure), 0.1f),
            0.45f + 0.55f * exposure, TRANSLUCENCY};
        float radius = bush->card_radius * between(builder, 0.85f, 1.15f);
        /* Flowers come in drifts: sprinkled evenly, they would blend with the leaves to grey. */
        float drift =
            0.5f + noise(5 * place.x + 9, 5 * place.z + 4 * place.y) - 0.4f * (rise - 0.5f);
        if (bush->flowering > 0 && drift < bush->flowering) {
            leaves.sprite = bush->flower;
            leaves.albedo = glms_vec3_scale(bush->flower_colour, between(builder, 0.8f, 1));
            place = glms_vec3_muladds(normal, 0.03f, place);
            radius *= 0.75f;
        }
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_card(builder, place, radius, normal, glms_vec3_scale(normal, 0.8f), leaves);
    }
    add_bush_masses(builder, bush);
    plant_begin_part(builder, 1.3f * LEAVES_FROM);
    plant_add_mound(builder, glms_vec3_scale(bush->size, 0.9f - 0.5f * bush->lumpiness),
                    bush->squareness,
                    (PlantMaterial){SPRITE_NONE, glms_vec3_scale(bush->colour, 0.6f), 0.5f, 0});
}

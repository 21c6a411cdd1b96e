/* How trees grow. Their leaves are cards that face the camera, and each is lit
 * as a part of the bough and the crown that it belongs to, which is what makes them look round. */
#include "render/foliage/species.h"

#define LEAF_TRANSLUCENCY 0.6f
#define TRUNK_RANK 0.022f /* and its largest limbs' */

static const vec3s brown_bark = {{0.23f, 0.155f, 0.1f}};

/* --- Trees whose limbs fork, and end in boughs of leaves. */

typedef struct {
    Sprite sprite;
    vec3s colour, top_colour; /* of the lowest leaves, and of those in the sun */
    float card_radius;
    vec3s heart, radii; /* of the crown */
    float lowest, gap;  /* for the boughs */
    float taper;        /* by which the crown is narrower at the top */
    vec3s bough_radii;
    int cards; /* in a bough */
    int masses;
    int inner_cards; /* of deep shade, which keep the sky from showing through */
    vec3s fork;
    float twig_radius;
    vec3s bark;
    bool weeps, turns_gold, is_scarred;
} Crown;

/* clang-format off */
static const Crown crowns[] = {
    [PLANT_OAK] = {SPRITE_OAK_LEAVES, {{0.065f, 0.16f, 0.048f}}, {{0.19f, 0.3f, 0.05f}},
        .card_radius = 0.06f,
        .heart = {{0, 0.44f, 0}}, .radii = {{0.41f, 0.39f, 0.41f}}, .lowest = 0.27f, .gap = 0.16f,
        .bough_radii = {{0.085f, 0.035f, 0.085f}}, .cards = 8, .masses = 6, .inner_cards = 12,
        .fork = {{0.012f, 0.17f, 0}}, .twig_radius = 0.0052f},
    [PLANT_BIRCH] = {SPRITE_BOX_LEAVES, {{0.1f, 0.2f, 0.04f}}, {{0.25f, 0.34f, 0.06f}},
        .card_radius = 0.046f,
        .heart = {{0, 0.58f, 0}}, .radii = {{0.19f, 0.38f, 0.19f}}, .lowest = 0.28f, .gap = 0.125f,
        .taper = 0.45f, .bough_radii = {{0.05f, 0.06f, 0.05f}}, .cards = 7, .masses = 6,
        .fork = {{0.015f, 0.36f, 0}}, .twig_radius = 0.0028f, .bark = {{0.52f, 0.46f, 0.35f}},
        .is_scarred = true},
    [PLANT_MAPLE] = {SPRITE_MAPLE_LEAVES, {{0.24f, 0.025f, 0.04f}}, {{0.6f, 0.115f, 0.045f}},
        .card_radius = 0.055f,
        .heart = {{0.03f, 0.52f, 0}}, .radii = {{0.48f, 0.42f, 0.48f}}, .lowest = 0.36f,
        .gap = 0.2f,
        .taper = 0.2f, .bough_radii = {{0.125f, 0.028f, 0.125f}}, .cards = 13, .masses = 7,
        .fork = {{-0.03f, 0.16f, 0.01f}}, .twig_radius = 0.0048f, .bark = {{0.17f, 0.125f, 0.1f}},
        .turns_gold = true},
    [PLANT_CHERRY] = {SPRITE_BLOSSOM, {{0.6f, 0.19f, 0.25f}}, {{0.86f, 0.5f, 0.52f}},
        .card_radius = 0.054f,
        .heart = {{0, 0.56f, 0}}, .radii = {{0.5f, 0.38f, 0.5f}}, .lowest = 0.4f, .gap = 0.16f,
        .bough_radii = {{0.09f, 0.05f, 0.09f}}, .cards = 9, .masses = 8,
        .fork = {{0.03f, 0.22f, 0}}, .twig_radius = 0.0046f, .bark = {{0.14f, 0.085f, 0.07f}}},
    [PLANT_PINE] = {SPRITE_SHOOTS, {{0.035f, 0.1f, 0.055f}}, {{0.1f, 0.2f, 0.075f}},
        .card_radius = 0.05f,
        .heart = {{0, 0.58f, 0}}, .radii = {{0.34f, 0.38f, 0.34f}}, .lowest = 0.36f, .gap = 0.23f,
        .taper = 0.55f, .bough_radii = {{0.125f, 0.028f, 0.125f}}, .cards = 20, .masses = 8,
        .fork = {{0.06f, 0.33f, 0.02f}}, .twig_radius = 0.0068f, .bark = {{0.27f, 0.14f, 0.09f}}},
    [PLANT_WILLOW] = {SPRITE_OAK_LEAVES, {{0.1f, 0.2f, 0.05f}}, {{0.2f, 0.31f, 0.07f}},
        .card_radius = 0.058f,
        .heart = {{0, 0.62f, 0}}, .radii = {{0.36f, 0.32f, 0.36f}}, .lowest = 0.58f, .gap = 0.17f,
        .bough_radii = {{0.07f, 0.04f, 0.07f}}, .cards = 6,
        .fork = {{0.04f, 0.3f, 0}}, .twig_radius = 0.0075f, .weeps = true},
    [PLANT_ACACIA] = {SPRITE_OAK_LEAVES, {{0.14f, 0.21f, 0.055f}}, {{0.25f, 0.32f, 0.08f}},
        .card_radius = 0.045f,
        .heart = {{0, 0.6f, 0}}, .radii = {{0.46f, 0.14f, 0.42f}}, .lowest = 0.56f, .gap = 0.17f,
        .bough_radii = {{0.11f, 0.014f, 0.11f}}, .cards = 13,
        .fork = {{-0.015f, 0.14f, 0}}, .twig_radius = 0.0048f},
};
/* clang-format on */

enum { BOUGH_CAPACITY = 64 };

/* Dart throwing, in the outer part of the crown. */
static int place_boughs(PlantBuilder *builder, const Crown *crown, vec3s *boughs) {
    int count = 0;
    for (int tries = 0; tries < 400 && count < BOUGH_CAPACITY; tries++) {
        vec3s way = tries ? any_direction(builder) : GLMS_YUP;
        way = glms_vec3_scale(way, tries ? between(builder, 0.66f, 1.03f) : 0.95f);
        way.x *= 1 - crown->taper * way.y;
        way.z *= 1 - crown->taper * way.y;
        vec3s place = glms_vec3_muladd(way, crown->radii, crown->heart);
        bool is_free = place.y > crown->lowest;
        for (int i = 0; is_free && i < count; i++)
            is_free = glms_vec3_distance(place, boughs[i]) > crown->gap;
        if (is_free) boughs[count++] = place;
    }
    return count;
}

static PlantMaterial bark_of(const Crown *crown, float openness) {
    return (PlantMaterial){crown->is_scarred ? SPRITE_NONE : SPRITE_BARK,
                           crown->bark.x > 0 ? crown->bark : brown_bark, openness, 0};
}

/* As Leonardo saw, a limb's cross-section is the sum of those that it forks into. */
static float limb_radius(const Crown *crown, int boughs) {
    return crown->twig_radius * sqrtf((float)boughs);
}

typedef struct {
    vec3s start, way;
    int first, count; /* the boughs that it has to reach */
} Limb;

static vec3s middle_of(const vec3s *places, int count) {
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < count; i++) sum = glms_vec3_add(sum, places[i]);
    return glms_vec3_divs(sum, (float)count);
}

/* Parts them across the line to the most outlying one, and returns how many come first. */
static int split_boughs(vec3s *boughs, int count) {
    vec3s middle = middle_of(boughs, count), axis = glms_vec3_zero();
    for (int i = 0; i < count; i++)
        if (glms_vec3_distance2(boughs[i], middle) > glms_vec3_norm2(axis))
            axis = glms_vec3_sub(boughs[i], middle);
    int first_count = 0;
    for (int i = 0; i < count; i++) {
        vec3s bough = boughs[i];
        if (glms_vec3_dot(glms_vec3_sub(bough, middle), axis) <= 0) continue;
        boughs[i] = boughs[first_count];
        boughs[first_count++] = bough;
    }
    return first_count;
}

/* Each limb grows a part of the way to its boughs, and forks to share them out. */
static void add_limbs(PlantBuilder *builder, const Crown *crown, vec3s *boughs, int count) {
    Limb limbs[2 * BOUGH_CAPACITY] = {{crown->fork, GLMS_YUP, 0, count}};
    for (int next = 0, limb_count = 1; next < limb_count; next++) {
        Limb limb = limbs[next];
        vec3s end = limb.start, way = limb.way;
        if (next > 0) {
            float share = limb.count == 1 ? 1 : between(builder, 0.33f, 0.5f);
            end = glms_vec3_lerp(limb.start, middle_of(boughs + limb.first, limb.count), share);
            float length = glms_vec3_distance(limb.start, end),
                  radius = limb_radius(crown, limb.count);
            vec3s bend = glms_vec3_muladds(any_direction(builder), 0.3f, limb.way);
            Curve curve = {glms_vec3_muladds(limb.way, -radius, limb.start),
                           glms_vec3_muladds(bend, 0.4f * length, limb.start), end};
            way = glms_vec3_normalize(glms_vec3_sub(end, curve.control));
            /* Masses hide all but the first fork. */
            float least = crown->masses > 0 && next > 2 ? LEAVES_FROM : TRUNK_RANK;
            plant_begin_part(builder,
                             glm_clamp(limb.count > 6 ? 0 : 0.7f / (float)limb.count, least, 1));
            bool is_thick = limb.count > 4;
            plant_add_tube(builder,
                           (Tube){curve, 1.08f * radius, 0.88f * radius, is_thick ? 6 : 3,
                                  .segments = is_thick ? 3 : 2},
                           bark_of(crown, 0.6f));
        }
        if (limb.count == 1) continue;
        int half = split_boughs(boughs + limb.first, limb.count);
        limbs[limb_count++] = (Limb){end, way, limb.first, half};
        limbs[limb_count++] = (Limb){end, way, limb.first + half, limb.count - half};
    }
}

static Curve trunk_to(vec3s top) {
    return (Curve){{{0, -0.02f, 0}}, {{-0.3f * top.x, 0.5f * top.y, 0}}, top};
}

/* A birch's smooth bark has black scars, which crowd to its foot. Each is a ring that is set off
 * to one side, so that only a crescent shows. */
static void add_scars(PlantBuilder *builder, vec3s top, float radius) {
    enum { SCARS = 22 };
    const PlantMaterial black = {SPRITE_BARK, {{0.07f, 0.06f, 0.055f}}, 0.8f, 0};
    plant_begin_part(builder, 0.7f);
    for (int i = 0; i < SCARS; i++) {
        float up = ((float)i + between(builder, 0, 1)) / SCARS;
        vec3s low = out_and_up(curve_point(trunk_to(top), 0.16f + 0.84f * powf(up, 1.3f)),
                               spiral_direction(i), 0.3f * radius, 0);
        vec3s high = low;
        high.y += between(builder, 0.002f, 0.011f - 0.005f * up);
        float girth = (1.08f - 0.2f * up) * radius;
        plant_add_tube(
            builder,
            (Tube){{low, glms_vec3_lerp(low, high, 0.5f), high}, girth, girth, 6, .segments = 1},
            black);
    }
}

/* From afar it is a mere three-sided stick, which runs up into the heart of the crown. */
static void add_trunk(PlantBuilder *builder, vec3s top, vec3s heart, float radius,
                      PlantMaterial bark) {
    Curve curve = trunk_to(top);
    plant_begin_part(builder, TRUNK_RANK);
    plant_add_tube(
        builder,
        (Tube){curve, 1.2f * radius, 1.05f * radius, 9, 5, .flare = 0.65f, .is_domed = true}, bark);
    plant_begin_part(builder, RANK_MASS);
    plant_add_tube(
        builder, (Tube){{curve.start, top, heart}, 1.3f * radius, 0.15f * radius, 3, .segments = 1},
        bark);
}

/* A willow's shoots arch out of a bough, and hang nearly to the ground. */
static void add_hanging_shoots(PlantBuilder *builder, const Crown *crown, vec3s bough) {
    for (int i = 0; i < 11; i++) {
        vec3s out = glms_vec3_muladds(spiral_direction(i), 0.2f, (vec3s){{bough.x, 0, bough.z}});
        float drop = between(builder, 0.3f, 0.56f), reach = between(builder, 0.15f, 0.4f);
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_ribbon(builder,
                         (Curve){bough, out_and_up(bough, out, reach, 0.03f),
                                 out_and_up(bough, out, reach, -drop)},
                         (vec3s){{0.024f, 0.03f, 0.03f}}, 4,
                         (PlantMaterial){SPRITE_WITHY, varied(builder, crown->top_colour, 0.25f),
                                         0.7f, LEAF_TRANSLUCENCY});
    }
}

static void add_bough(PlantBuilder *builder, const Crown *crown, vec3s bough) {
    vec3s shade = varied(builder, glms_vec3_one(), 0.12f);
    if (crown->turns_gold) shade.y *= between(builder, 0.65f, 1.6f);
    float size = between(builder, 0.8f, 1.2f);
    for (int i = 0; i < crown->cards; i++) {
        /* A dome, which is open underneath. */
        float rise = 1 - 1.45f * ((float)i + 0.5f) / (float)crown->cards;
        vec3s way = out_and_up(glms_vec3_zero(), spiral_direction(i + builder->part_count % 3),
                               sqrtf(1 - rise * rise), rise);
        /* A small spray that strays from the rest keeps the outline ragged. */
        float stray = i % 4 == 3 ? 1.5f : 1;
        vec3s place =
            glms_vec3_muladd(glms_vec3_scale(way, stray * size * between(builder, 0.7f, 1.1f)),
                             crown->bough_radii, bough);
        vec3s outward = glms_vec3_div(glms_vec3_sub(place, crown->heart), crown->radii);
        float exposure =
            glm_clamp_zo(0.02f + 0.42f * glms_vec3_norm(outward) + 0.2f * outward.y + 0.36f * rise);
        vec3s normal = glms_vec3_normalize(glms_vec3_muladds(way, 0.8f, outward));
        vec3s colour =
            glms_vec3_mul(glms_vec3_lerp(crown->colour, crown->top_colour, exposure), shade);
        float radius = crown->card_radius * between(builder, 0.9f, 1.25f) / stray;
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_card(
            builder, place, radius, normal, glms_vec3_scale(way, 0.5f),
            (PlantMaterial){crown->sprite, colour, 0.35f + 0.65f * exposure, LEAF_TRANSLUCENCY});
    }
    if (crown->weeps) add_hanging_shoots(builder, crown, bough);
}

/* The boughs are gathered by k-means, and a card covers each group. */
static void add_masses(PlantBuilder *builder, const Crown *crown, const vec3s *boughs, int count) {
    struct Group {
        vec3s middle, sum;
        float count, squares;
    } groups[BOUGH_CAPACITY];
    for (int k = 0; k < crown->masses; k++) groups[k].middle = boughs[k];
    for (int round = 0; round < 6; round++) {
        for (int k = 0; k < crown->masses; k++)
            groups[k] = (struct Group){.middle = groups[k].middle};
        for (int i = 0; crown->masses > 0 && i < count; i++) {
            struct Group *nearest = groups;
            for (int k = 1; k < crown->masses; k++)
                if (glms_vec3_distance2(boughs[i], groups[k].middle) <
                    glms_vec3_distance2(boughs[i], nearest->middle))
                    nearest = &groups[k];
            nearest->sum = glms_vec3_add(nearest->sum, boughs[i]);
            nearest->squares += glms_vec3_distance2(boughs[i], nearest->middle);
            nearest->count++;
        }
        for (int k = 0; k < crown->masses; k++)
            if (groups[k].count > 0)
                groups[k].middle = glms_vec3_divs(groups[k].sum, groups[k].count);
    }
    for (const struct Group *group = groups; group < groups + crown->masses; group++) {
        vec3s outward = glms_vec3_div(glms_vec3_sub(group->middle, crown->heart), crown->radii);
        float exposure = glm_clamp_zo(0.6f + 0.35f * outward.y);
        float spread = sqrtf(group->squares / fmaxf(group->count, 1));
        plant_begin_part(builder, RANK_MASS);
        plant_add_card(builder, group->middle, 0.72f * spread + crown->bough_radii.x, outward,
                       glms_vec3_scale(outward, 0.25f),
                       (PlantMaterial){SPRITE_CROWN,
                                       glms_vec3_scale(glms_vec3_lerp(crown->colour,
                                                                      crown->top_colour, exposure),
                                                       MASS_BRIGHTNESS),
                                       0.35f + 0.65f * exposure, LEAF_TRANSLUCENCY});
    }
}

static void add_inner_shade(PlantBuilder *builder, const Crown *crown) {
    for (int i = 0; i < crown->inner_cards; i++) {
        vec3s way = out_and_up(GLMS_VEC3_ZERO, spiral_direction(i), 0.55f - 0.025f * (float)i,
                               0.055f * (float)i - 0.05f);
        plant_begin_part(builder, LEAVES_FROM);
        plant_add_card(builder, glms_vec3_muladd(way, crown->radii, crown->heart), 0.115f,
                       glms_vec3_scale(way, 0.5f), way,
                       (PlantMaterial){SPRITE_CROWN, crown->colour, 0.55f, LEAF_TRANSLUCENCY});
    }
}

static void grow_crown(PlantBuilder *builder, const Crown *crown) {
    vec3s boughs[BOUGH_CAPACITY];
    int count = place_boughs(builder, crown, boughs);
    for (int i = 0; i < count; i++) add_bough(builder, crown, boughs[i]);
    add_inner_shade(builder, crown);
    add_masses(builder, crown, boughs, count);
    add_trunk(builder, crown->fork, crown->heart, limb_radius(crown, count), bark_of(crown, 0.8f));
    add_limbs(builder, crown, boughs, count);
    if (crown->is_scarred) add_scars(builder, crown->fork, limb_radius(crown, count));
}

/* --- Trees with one stem. */

static void grow_spruce(PlantBuilder *builder) {
    enum { TIERS = 7, BOUGHS = 120 };
    const vec3s inner = {{0.03f, 0.085f, 0.04f}}, outer = {{0.095f, 0.2f, 0.065f}};
    for (int i = 0; i < TIERS; i++) {
        float down = (float)i / (TIERS - 1);
        plant_begin_part(builder, 0);
        plant_add_cone(
            builder, (vec3s){{0, 1.02f - 0.63f * down * (0.65f + 0.35f * down), 0}},
            0.055f + 0.225f * down, 0.18f + 0.13f * down,
            (PlantMaterial){SPRITE_WHORL, varied(builder, outer, 0.1f), 1 - 0.25f * down, 0.25f});
    }
    for (int i = 0; i < BOUGHS; i++) {
        float down = powf(((float)i + 0.5f) / BOUGHS, 0.72f);
        float length = (0.012f + 0.235f * down) * between(builder, 0.72f, 1.1f);
        vec3s out = spiral_direction(i), start = {{0, 0.99f - 0.76f * down, 0}};
        float exposure = between(builder, 0.6f, 1.1f) - 0.2f * down;
        vec3s colour = varied(builder, glms_vec3_lerp(inner, outer, exposure), 0.18f);
        plant_begin_part(builder, between(builder, 0.3f, 1));
        plant_add_card(builder, out_and_up(start, out, 0.85f * length, -0.34f * length),
                       0.022f + 0.04f * down,
                       glms_vec3_normalize(out_and_up(GLMS_VEC3_ZERO, out, 1, 0.55f)),
                       out_and_up(GLMS_VEC3_ZERO, out, 5, -4),
                       (PlantMaterial){SPRITE_NEEDLES, colour, 0.4f + 0.6f * exposure, 0.25f});
    }
    add_trunk(builder, (vec3s){{0, 0.25f, 0}}, (vec3s){{0, 0.6f, 0}}, 0.016f,
              (PlantMaterial){SPRITE_BARK, brown_bark, 0.6f, 0});
}

static void grow_palm(PlantBuilder *builder) {
    enum { RINGS = 20, FRONDS = 38 };
    const vec3s green = {{0.085f, 0.16f, 0.03f}}, dead = {{0.26f, 0.17f, 0.06f}};
    const Curve trunk = {{{0, -0.02f, 0}}, {{-0.06f, 0.3f, 0}}, {{0.035f, 0.68f, 0}}};
    PlantMaterial bark = {SPRITE_BARK, {{0.24f, 0.15f, 0.085f}}, 0.9f, 0};
    plant_begin_part(builder, 0);
    plant_add_tube(builder, (Tube){trunk, 0.022f, 0.016f, 5, .segments = 3}, bark);
    /* The stumps of old fronds make it a stack of cups. */
    plant_begin_part(builder, 0.3f);
    for (int i = 0; i < RINGS; i++) {
        float from = (float)i / RINGS, to = (float)(i + 1) / RINGS;
        float radius =
            0.018f + 0.01f * (1 - from) * (1 - from) + 0.008f * glm_smoothstep(0.8f, 1, to);
        Curve ring = {curve_point(trunk, from), curve_point(trunk, (from + to) / 2),
                      curve_point(trunk, to)};
        PlantMaterial stump = bark;
        stump.albedo = varied(builder, bark.albedo, 0.15f);
        plant_add_tube(builder, (Tube){ring, radius, 1.22f * radius, 7, .segments = 1}, stump);
    }
    for (int i = 0; i < FRONDS; i++) {
        float age = ((float)i + 0.5f) / FRONDS, rise = asinf(0.98f - 1.6f * age);
        float length = between(builder, 0.38f, 0.46f) * (1 - 0.2f * sinf(rise) * sinf(rise));
        vec3s out = spiral_direction(i);
        Curve rib = {
            trunk.end,
            out_and_up(trunk.end, out, 0.6f * length * cosf(rise), 0.6f * length * sinf(rise)),
            out_and_up(trunk.end, out, length * (0.85f * cosf(rise) + 0.12f),
                       length * (0.85f * sinf(rise) - 0.42f * cosf(rise)))};
        vec3s colour = varied(builder, age > 0.88f ? dead : green, 0.22f);
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_frond(builder, rib, glms_vec3_broadcast(0.054f), 0.85f, 5,
                        (PlantMaterial){SPRITE_PALM_FROND, colour, 0.4f, LEAF_TRANSLUCENCY});
    }
}

static void grow_cactus(PlantBuilder *builder) {
    static const struct {
        float from, to, reach;
    } arms[] = {{0.4f, 0.8f, 0.19f}, {0.3f, 0.66f, 0.2f}, {0.48f, 0.68f, 0.17f}};
    const PlantMaterial skin = {SPRITE_RIBS, {{0.2f, 0.32f, 0.12f}}, 1, 0};
    plant_begin_part(builder, 0);
    plant_add_tube(builder,
                   (Tube){{{{0, -0.03f, 0}}, {{-0.012f, 0.5f, 0}}, {{0.008f, 0.94f, 0}}},
                          0.056f,
                          0.06f,
                          8,
                          3,
                          .is_domed = true},
                   skin);
    for (int i = 0; i < 3; i++) {
        vec3s start = {{0, arms[i].from, 0}}, out = spiral_direction(i);
        Curve arm = {start, out_and_up(start, out, 1.15f * arms[i].reach, -0.05f),
                     out_and_up(start, out, arms[i].reach, arms[i].to - arms[i].from)};
        plant_add_tube(builder, (Tube){arm, 0.036f, 0.044f, 6, 5, .is_domed = true}, skin);
    }
}

void grow_tree(PlantBuilder *builder, PlantKind kind) {
    switch (kind) {
    case PLANT_SPRUCE: grow_spruce(builder); break;
    case PLANT_PALM: grow_palm(builder); break;
    case PLANT_CACTUS: grow_cactus(builder); break;
    default: grow_crown(builder, &crowns[kind]);
    }
}

/* How plants without wood grow: reeds, irises, ferns, tussocks and patches of flowers. */
#include "render/foliage/species.h"

#define BLADE_TRANSLUCENCY 0.7f
#define PETAL_TRANSLUCENCY 0.4f
/* Below this detail, flowers go without their stems, which would be thinner than a pixel. */
#define STEM_RANK 0.4f

static const vec3s stem_green = {{0.13f, 0.26f, 0.04f}};

static PlantMaterial plain(vec3s colour, float openness) {
    return (PlantMaterial){SPRITE_NONE, colour, openness, BLADE_TRANSLUCENCY};
}

/* The seeds of a sunflower: evenly over a disc, from the middle outwards. */
static vec3s spot_in_disc(PlantBuilder *builder, int number, int count, float radius) {
    float out = sqrtf(((float)number + between(builder, 0, 1)) / (float)count);
    vec3s jitter = glms_vec3_scale(random_in_ball(&builder->random), radius / sqrtf((float)count));
    jitter.y = -0.02f;
    return glms_vec3_muladds(spiral_direction(number), radius * out, jitter);
}

/* It starts upright, and leans ever more. */
static Curve arch(vec3s foot, vec3s direction, float height, float lean) {
    return (Curve){foot, out_and_up(foot, direction, 0.22f * lean * height, 0.7f * height),
                   out_and_up(foot, direction, lean * height, height * (1 - 0.75f * lean * lean))};
}

/* --- Clumps of blades. */

typedef struct {
    int count, segments;
    float radius, half_width;
    Span height, lean;
    vec3s colour;
    float dead; /* the share that is last year's */
} Blades;

static void add_blades(PlantBuilder *builder, Blades blades) {
    const vec3s withered = {{0.42f, 0.35f, 0.12f}};
    for (int i = 0; i < blades.count; i++) {
        vec3s foot = spot_in_disc(builder, i, blades.count, blades.radius);
        float outer = (float)i / (float)blades.count, chance = between(builder, 0, 1);
        float height =
            between(builder, blades.height.low, blades.height.high) * (1 - 0.25f * outer);
        float lean = glm_lerp(blades.lean.low, blades.lean.high, chance * (0.3f + 0.7f * outer));
        vec3s colour = between(builder, 0, 1) < blades.dead ? withered : blades.colour;
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_ribbon(builder, arch(foot, spiral_direction(i), height, lean),
                         (vec3s){{0.8f * blades.half_width, blades.half_width, 0}}, blades.segments,
                         plain(varied(builder, colour, 0.22f), 0.35f));
    }
}

static void add_stem(PlantBuilder *builder, Curve curve, float half_width, vec3s colour) {
    plant_add_ribbon(builder, curve, (vec3s){{half_width, half_width, 0.7f * half_width}}, 2,
                     plain(colour, 0.5f));
}

static void grow_cattails(PlantBuilder *builder) {
    enum { HEADS = 7 };
    const PlantMaterial velvet = {SPRITE_NONE, {{0.13f, 0.055f, 0.022f}}, 1, 0};
    add_blades(
        builder,
        (Blades){
            44, 3, 0.17f, 0.0095f, {0.6f, 1}, {0.05f, 0.75f}, {{0.115f, 0.22f, 0.045f}}, 0.08f});
    for (int i = 0; i < HEADS; i++) {
        vec3s foot = spot_in_disc(builder, i, HEADS, 0.14f);
        Curve stem = arch(foot, spiral_direction(i), between(builder, 0.82f, 1.08f), 0.09f);
        Curve head = {curve_point(stem, 0.7f), curve_point(stem, 0.78f), curve_point(stem, 0.86f)};
        plant_begin_part(builder, 0.03f + 0.075f * (float)i);
        plant_add_ribbon(builder, stem, (vec3s){{0.004f, 0.0035f, 0}}, 2,
                         plain((vec3s){{0.26f, 0.3f, 0.08f}}, 0.5f));
        plant_add_ribbon(builder, head, glms_vec3_broadcast(0.0105f), 1, velvet);
        plant_begin_part(builder, 0.65f);
        plant_add_tube(builder, (Tube){head, 0.0125f, 0.0125f, 5, 1, .is_domed = true}, velvet);
    }
}

/* Three petals hang, and three stand between them. */
static void add_iris_flower(PlantBuilder *builder, vec3s centre, vec3s colour, int turn) {
    const vec3s gold = {{0.95f, 0.68f, 0.05f}}, white = {{0.9f, 0.85f, 1}};
    for (int petal = 0; petal < 6; petal++) {
        vec3s out = glms_vec3_rotate(spiral_direction(turn), GLM_PIf * (float)petal / 3, GLMS_YUP);
        if (petal % 2) {
            plant_add_ribbon(builder,
                             (Curve){centre, out_and_up(centre, out, 0.05f, 0.04f),
                                     out_and_up(centre, out, 0.018f, 0.095f)},
                             (vec3s){{0.004f, 0.017f, 0.004f}}, 3,
                             plain(glms_vec3_lerp(colour, white, 0.2f), 0.7f));
            continue;
        }
        Curve fall = {centre, out_and_up(centre, out, 0.085f, 0.05f),
                      out_and_up(centre, out, 0.095f, -0.06f)};
        plant_add_frond(builder, fall, (vec3s){{0.003f, 0.032f, 0.011f}}, 0.25f, 4,
                        plain(colour, 0.8f));
        plant_add_ribbon(builder,
                         (Curve){out_and_up(centre, out, 0.02f, 0.016f),
                                 out_and_up(centre, out, 0.05f, 0.032f),
                                 out_and_up(centre, out, 0.073f, 0.018f)},
                         (vec3s){{0.004f, 0.007f, 0}}, 2, plain(gold, 1));
    }
}

static void grow_iris(PlantBuilder *builder) {
    enum { FLOWERS = 6 };
    const vec3s violet = {{0.14f, 0.085f, 0.46f}};
    add_blades(
        builder,
        (Blades){34, 3, 0.15f, 0.017f, {0.55f, 0.9f}, {0.08f, 0.6f}, {{0.085f, 0.21f, 0.065f}}, 0});
    for (int i = 0; i < FLOWERS; i++) {
        vec3s foot = spot_in_disc(builder, i, FLOWERS, 0.15f);
        Curve stem = arch(foot, spiral_direction(i), between(builder, 0.7f, 0.98f), 0.16f);
        vec3s colour = varied(builder, violet, 0.35f);
        /* From afar the flower is only its heart. */
        plant_begin_part(builder, 0.03f + 0.05f * (float)i);
        plant_add_card(builder, stem.end, 0.026f, GLMS_YUP, GLMS_VEC3_ZERO,
                       (PlantMaterial){SPRITE_CUP, colour, 0.9f, PETAL_TRANSLUCENCY});
        plant_begin_trimming(builder, 0.2f);
        add_stem(builder, stem, 0.005f, stem_green);
        plant_begin_part(builder, 0.4f + 0.05f * (float)i);
        add_iris_flower(builder, stem.end, colour, i);
    }
}

static void grow_fern(PlantBuilder *builder) {
    enum { FRONDS = 20 };
    const vec3s old = {{0.08f, 0.2f, 0.05f}}, young = {{0.2f, 0.33f, 0.06f}};
    for (int i = 0; i < FRONDS; i++) {
        float age = (float)i / FRONDS, length = between(builder, 0.85f, 1.15f);
        vec3s out = spiral_direction(i), foot = glms_vec3_scale(out, 0.04f);
        Curve rib = {
            foot, out_and_up(foot, out, 0.08f + 0.4f * age, length * (0.95f - 0.25f * age)),
            out_and_up(foot, out, length * (0.45f + 0.75f * age), length * (1 - 0.72f * age))};
        vec3s colour = varied(builder, glms_vec3_lerp(young, old, age), 0.12f);
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_frond(builder, rib, glms_vec3_broadcast(0.17f), 0.2f, 4,
                        (PlantMaterial){SPRITE_FERN_FROND, colour, 0.4f, BLADE_TRANSLUCENCY});
    }
}

/* --- Patches of flowers. */

typedef struct {
    Sprite sprite;
    vec3s colour;
    int count;
    float patch_radius, flower_radius, stem_half_width;
    Span height;
} Flowers;

static void add_flowers(PlantBuilder *builder, Flowers flowers) {
    for (int i = 0; i < flowers.count; i++) {
        vec3s foot = spot_in_disc(builder, i, flowers.count, flowers.patch_radius);
        vec3s out = spiral_direction(3 * i + 1);
        float height = between(builder, flowers.height.low, flowers.height.high);
        Curve stem = arch(foot, out, height, between(builder, 0.05f, 0.3f));
        float radius = flowers.flower_radius * between(builder, 0.75f, 1.15f);
        vec3s normal =
            glms_vec3_normalize(glms_vec3_muladds(out, between(builder, 0.3f, 1.2f), GLMS_YUP));
        PlantMaterial petals = {flowers.sprite, flowers.colour, 1, PETAL_TRANSLUCENCY};
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_disc(builder, out_and_up(stem.end, out, 0, 0.01f), radius, normal, petals);
        plant_begin_trimming(builder, STEM_RANK);
        add_stem(builder, stem, flowers.stem_half_width, stem_green);
    }
}

/* A low mound of leaves. */
static void add_leaves(PlantBuilder *builder, Sprite sprite, int count, float patch_radius,
                       float height, float card_radius) {
    const vec3s green = {{0.12f, 0.25f, 0.065f}};
    for (int i = 0; i < count; i++) {
        vec3s place = spot_in_disc(builder, i, count, patch_radius), out = spiral_direction(i);
        float outer = (float)i / (float)count;
        place.y = height * (1 - 0.55f * outer) * between(builder, 0.85f, 1.1f);
        vec3s normal = glms_vec3_normalize(glms_vec3_muladds(out, 0.6f * outer, GLMS_YUP));
        PlantMaterial leaves = {sprite, varied(builder, green, 0.15f), 0.95f - 0.25f * outer,
                                PETAL_TRANSLUCENCY};
        plant_begin_part(builder, RANK_EVENLY);
        if (sprite == SPRITE_CLOVER)
            plant_add_disc(builder, place, card_radius, normal, leaves);
        else
            plant_add_card(builder, place, card_radius, normal, normal, leaves);
    }
}

static void grow_lupins(PlantBuilder *builder) {
    enum { SPIKES = 8, WHORLS = 8 };
    const vec3s bud = {{0.6f, 0.58f, 0.55f}};
    const vec3s colours[] = {{{0.22f, 0.21f, 0.56f}},
                             {{0.38f, 0.25f, 0.55f}},
                             {{0.72f, 0.36f, 0.43f}},
                             {{0.3f, 0.3f, 0.6f}},
                             {{0.78f, 0.72f, 0.6f}}};
    for (int i = 0; i < SPIKES; i++) {
        vec3s foot = spot_in_disc(builder, i, SPIKES, 0.3f);
        float height = between(builder, 0.8f, 1.1f) - 0.025f * (float)i;
        Curve stem = arch(foot, spiral_direction(i), height, 0.1f);
        Curve spike = {curve_point(stem, 0.45f), curve_point(stem, 0.7f), stem.end};
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_ribbon(builder, spike, glms_vec3_broadcast(0.036f), 1,
                         (PlantMaterial){SPRITE_SPIKE, colours[i % 5], 0.8f, PETAL_TRANSLUCENCY});
        plant_begin_trimming(builder, 0.2f);
        add_stem(builder, (Curve){foot, curve_point(stem, 0.25f), curve_point(stem, 0.5f)}, 0.006f,
                 stem_green);
        /* Whorls of florets, which pale to buds at the top. */
        plant_begin_trimming(builder, 0.25f);
        for (int whorl = 0; whorl < WHORLS; whorl++) {
            float up = (float)whorl / WHORLS;
            vec3s out = spiral_direction(whorl),
                  colour = glms_vec3_lerp(colours[i % 5], bud, up * up);
            plant_add_card(builder,
                           out_and_up(curve_point(spike, up * (1.2f - 0.2f * up)), out, 0.012f, 0),
                           0.066f - 0.046f * up,
                           glms_vec3_normalize(out_and_up(GLMS_VEC3_ZERO, out, 0.5f, 1)), out,
                           (PlantMaterial){SPRITE_TRUSSES, varied(builder, colour, 0.15f),
                                           0.7f + 0.3f * up, PETAL_TRANSLUCENCY});
        }
    }
    add_leaves(builder, SPRITE_MAPLE_LEAVES, 16, 0.3f, 0.3f, 0.19f);
}

static void strew_litter(PlantBuilder *builder) {
    enum { PIECES = 70 };
    for (int i = 0; i < PIECES; i++) {
        vec3s place =
            glms_vec3_scale(spot_in_disc(builder, i, PIECES, 1.9f), between(builder, 0.5f, 1));
        place.y = between(builder, 0.04f, 0.07f);
        vec3s normal =
            glms_vec3_normalize(glms_vec3_muladds(any_direction(builder), 0.5f, GLMS_YUP));
        plant_begin_part(builder, RANK_EVENLY);
        plant_add_disc(builder, place, 0.03f, normal,
                       (PlantMaterial){SPRITE_CUP, varied(builder, GLMS_VEC3_ONE, 0.15f), 0.8f,
                                       PETAL_TRANSLUCENCY});
    }
}

/* clang-format off */
static const Blades
    rushes = {60, 3, 0.13f, 0.007f, {0.6f, 1.05f}, {0.05f, 0.6f}, {{0.13f, 0.23f, 0.04f}}, 0.1f},
    tussock = {60, 3, 0.25f, 0.016f, {0.65f, 1.15f}, {0.15f, 0.95f}, {{0.11f, 0.2f, 0.04f}}, 0.08f},
    straw = {44, 3, 0.14f, 0.011f, {0.6f, 1.1f}, {0.15f, 0.95f}, {{0.55f, 0.46f, 0.2f}}, 0.4f};
static const Flowers
    poppies = {SPRITE_CUP, {{0.72f, 0.075f, 0.035f}}, 16, 0.65f, 0.085f, 0.007f, {0.6f, 1}},
    daisies = {SPRITE_DAISY, {{0.74f, 0.74f, 0.74f}}, 26, 1.7f, 0.092f, 0.009f, {0.65f, 1.05f}},
    buttercups = {SPRITE_CUP, {{0.95f, 0.66f, 0.03f}}, 28, 1.6f, 0.068f, 0.008f, {0.65f, 1.1f}},
    cranesbill = {SPRITE_CUP, {{0.6f, 0.2f, 0.42f}}, 9, 1.7f, 0.11f, 0.01f, {0.9f, 1.2f}};
/* clang-format on */

void grow_herb(PlantBuilder *builder, PlantKind kind) {
    switch (kind) {
    case PLANT_CATTAILS: grow_cattails(builder); break;
    case PLANT_IRIS: grow_iris(builder); break;
    case PLANT_FERN: grow_fern(builder); break;
    case PLANT_LUPINS: grow_lupins(builder); break;
    case PLANT_RUSHES: add_blades(builder, rushes); break;
    case PLANT_TUSSOCK: add_blades(builder, tussock); break;
    case PLANT_STRAW: add_blades(builder, straw); break;
    case PLANT_DAISIES: add_flowers(builder, daisies); break;
    case PLANT_BUTTERCUPS: add_flowers(builder, buttercups); break;
    case PLANT_POPPIES:
        add_flowers(builder, poppies);
        add_leaves(builder, SPRITE_SHOOTS, 9, 0.5f, 0.3f, 0.3f);
        break;
    case PLANT_CLOVER:
        add_flowers(builder, cranesbill);
        add_leaves(builder, SPRITE_CLOVER, 12, 1.7f, 0.6f, 0.4f);
        break;
    default: strew_litter(builder);
    }
}

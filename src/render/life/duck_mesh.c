#include "base/array.h"
#include "render/life/models.h"
#include "sim/direction.h"

enum { BODY_SECTIONS = 10, HEAD_SLICES = 11, BILL_SECTIONS = 6, TAIL_PAIRS = 5 };

typedef struct {
    vec4s body[BODY_SECTIONS], bill[BILL_SECTIONS]; /* as for a Loft */
    vec4s head[HEAD_SLICES];                        /* height, front, back and half width */
    Dome eye;
} Figure;

/* clang-format off */
static const Figure adult = {
    {{{0.372f, 0.04f, 0.04f, 0}}, {{0.348f, 0.12f, -0.04f, 0.085f}}, {{0.28f, 0.168f, -0.09f, 0.142f}},
     {{0.18f, 0.182f, -0.125f, 0.177f}}, {{0.05f, 0.196f, -0.135f, 0.197f}}, {{-0.1f, 0.194f, -0.12f, 0.19f}},
     {{-0.24f, 0.178f, -0.065f, 0.156f}}, {{-0.35f, 0.17f, 0.025f, 0.106f}}, {{-0.425f, 0.178f, 0.11f, 0.062f}},
     {{-0.475f, 0.183f, 0.178f, 0}}},
    {{{0.35f, 0.398f, 0.316f, 0.032f}}, {{0.4f, 0.371f, 0.314f, 0.033f}}, {{0.445f, 0.339f, 0.305f, 0.034f}},
     {{0.495f, 0.319f, 0.296f, 0.038f}}, {{0.528f, 0.31f, 0.29f, 0.029f}}, {{0.541f, 0.293f, 0.289f, 0}}},
    {{{0.06f, 0.352f, 0.03f, 0.14f}}, {{0.135f, 0.342f, 0.085f, 0.112f}}, {{0.195f, 0.322f, 0.15f, 0.078f}},
     {{0.245f, 0.308f, 0.176f, 0.06f}}, {{0.285f, 0.318f, 0.176f, 0.06f}}, {{0.312f, 0.366f, 0.172f, 0.071f}},
     {{0.345f, 0.396f, 0.17f, 0.079f}}, {{0.385f, 0.39f, 0.174f, 0.073f}}, {{0.422f, 0.364f, 0.19f, 0.06f}},
     {{0.447f, 0.328f, 0.22f, 0.038f}}, {{0.456f, 0.274f, 0.274f, 0}}},
    {{{0.057f, 0.397f, 0.322f}}, {{1, 0.25f, 0.36f}}, 0.0135f, 0.009f, BONE_HEAD},
};

static const Figure duckling = {
    {{{0.36f, 0.06f, 0.06f, 0}}, {{0.335f, 0.16f, -0.04f, 0.11f}}, {{0.26f, 0.23f, -0.11f, 0.19f}},
     {{0.15f, 0.265f, -0.15f, 0.24f}}, {{0.03f, 0.28f, -0.16f, 0.26f}}, {{-0.1f, 0.275f, -0.145f, 0.25f}},
     {{-0.22f, 0.25f, -0.09f, 0.205f}}, {{-0.32f, 0.235f, 0.01f, 0.135f}}, {{-0.39f, 0.25f, 0.13f, 0.065f}},
     {{-0.45f, 0.275f, 0.265f, 0}}},
    {{{0.39f, 0.47f, 0.365f, 0.055f}}, {{0.45f, 0.445f, 0.368f, 0.055f}}, {{0.5f, 0.412f, 0.364f, 0.054f}},
     {{0.55f, 0.395f, 0.358f, 0.056f}}, {{0.588f, 0.385f, 0.355f, 0.042f}}, {{0.604f, 0.364f, 0.358f, 0}}},
    {{{0.08f, 0.34f, -0.02f, 0.18f}}, {{0.17f, 0.335f, 0.03f, 0.16f}}, {{0.235f, 0.325f, 0.08f, 0.13f}},
     {{0.28f, 0.335f, 0.1f, 0.122f}}, {{0.32f, 0.385f, 0.09f, 0.145f}}, {{0.37f, 0.435f, 0.075f, 0.168f}},
     {{0.43f, 0.455f, 0.068f, 0.174f}}, {{0.5f, 0.44f, 0.078f, 0.16f}}, {{0.565f, 0.402f, 0.11f, 0.126f}},
     {{0.607f, 0.342f, 0.165f, 0.078f}}, {{0.622f, 0.255f, 0.255f, 0}}},
    {{{0.127f, 0.482f, 0.335f}}, {{1, 0.15f, 0.6f}}, 0.031f, 0.021f, BONE_HEAD},
};
/* clang-format on */

static const Figure *figure_of(DuckKind kind) {
    return kind == DUCK_DUCKLING ? &duckling : &adult;
}

/* --- The body */

static vec3s on_body(const Figure *figure, float angle, float share) {
    return loft_at(&(Loft){figure->body, BODY_SECTIONS, 0}, angle, share);
}

static float body_joint(vec3s place) {
    return glm_lerp(BONE_TAIL, BONE_BODY, glm_smoothstep(-0.45f, DUCK_RUMP.z, place.z));
}

/* The uv runs round from the spine, and back from the breast. */
static SurfacePoint body_point(const void *figure, float u, float v, bool morphed) {
    (void)morphed;
    float angle = GLM_PIf * (2 * u - 1);
    vec3s place = on_body(figure, angle, v);
    /* The feathers of the flank make a pocket, which the folded wing lies in. */
    float pocket =
        glm_smoothstep(0.88f, 1.15f, fabsf(angle)) * (1 - glm_smoothstep(1.4f, 2.4f, fabsf(angle)));
    place.x *=
        1 + 0.13f * pocket * glm_smoothstep(0.2f, 0.4f, v) * (1 - glm_smoothstep(0.6f, 0.8f, v));
    return (SurfacePoint){
        place, {{2 * u - 1, 0.5f * v - 0.5f * place.z + 0.186f}}, body_joint(place)};
}

/* The neck and head are a stack of eggs. The uv runs round from the throat, and down. */
static SurfacePoint head_point(const void *shape, float u, float v, bool morphed) {
    (void)morphed;
    const Figure *figure = shape;
    vec4s slice = spline_at(figure->head, HEAD_SLICES, v);
    float angle = GLM_PIf * (2 * u - 1), taper = 0.2f * glm_smoothstep(0.35f, 0.55f, v);
    vec3s place = {{slice.w * sinf(angle) * (1 - taper * cosf(angle)), slice.x,
                    glm_lerp(slice.z, slice.y, 0.5f + 0.5f * cosf(angle))}};
    return (SurfacePoint){place,
                          {{2 * u - 1, 1 - v}},
                          glm_lerp(BONE_BODY, BONE_HEAD, glm_smoothstep(0.08f, 0.46f, v))};
}

static SurfacePoint bill_point(const void *shape, float u, float v, bool morphed) {
    (void)morphed;
    const Figure *figure = shape;
    float angle = GLM_PIf * (2 * u - 1);
    vec3s place = loft_at(&(Loft){figure->bill, BILL_SECTIONS, 0}, angle, 1 - v);
    place.x *= 1 - 0.3f * v * cosf(angle); /* a ridge, which flattens towards the tip */
    return (SurfacePoint){place, {{2 * u - 1, v}}, BONE_HEAD};
}

/* A thin, closed fan with three toes. The uv runs across it and along them. */
static SurfacePoint web_point(const void *shape, float u, float v, bool morphed) {
    (void)morphed;
    float across = 2 * fabsf(2 * u - 1) - 1, toe = fabsf(cosf(GLM_PIf * across));
    float reach = v * *(const float *)shape * (0.82f + 0.18f * toe * toe),
          thickness = (0.003f + 0.004f * toe * toe) * fminf(4 - 4 * v, 1);
    vec3s place = {{reach * sinf(0.72f * across), -0.105f - 0.85f * reach * cosf(0.72f * across),
                    0.5f * reach + (u < 0.5f ? -thickness : thickness)}};
    return (SurfacePoint){glms_vec3_add(place, DUCK_HEEL), {{across, v}}, BONE_LEFT_FOOT};
}

static void add_feet(Tessellator *mesh, DuckKind kind) {
    float toe_length = kind == DUCK_DUCKLING ? 0.27f : 0.18f;
    const float other_side = BONE_RIGHT_FOOT - BONE_LEFT_FOOT;
    vec3s heel = DUCK_HEEL;
    SplineTube leg = {{glms_vec4(heel, 0.022f),
                       {{heel.x, heel.y - 0.06f, heel.z - 0.004f, 0.011f}},
                       {{heel.x, heel.y - 0.105f, heel.z, 0.014f}},
                       {{heel.x, heel.y - 0.13f, heel.z + 0.006f, 0.003f}}},
                      4,
                      BONE_LEFT_FOOT};
    tessellate(mesh,
               &(Surface){tube_point, &leg, DUCK_FOOT, {{0}, {4, 3}, {8, 6}}, true, other_side});
    tessellate(
        mesh,
        &(Surface){web_point, &toe_length, DUCK_FOOT, {{0}, {8, 2}, {24, 4}}, true, other_side});
}

/* The neck and the breast are two surfaces. Near where they meet, both take the normals of a cone
 * that fits the join, so that no crease shows. */
static void smooth_neck(Tessellator *mesh, DuckKind kind) {
    vec3s middle = kind == DUCK_DUCKLING ? (vec3s){{0, 0.21f, 0.19f}} : (vec3s){{0, 0.15f, 0.22f}};
    float size = kind == DUCK_DUCKLING ? 1.5f : 1;
    for (MorphVertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        vec3s out = glms_vec3_divs(glms_vec3_sub(vertex->position, middle), size);
        float above = out.y + 0.3f * out.z;
        float share = (1 - glm_smoothstep(0.025f, 0.075f, fabsf(above))) *
                      (1 - glm_smoothstep(0.125f, 0.2f, glms_vec3_norm(out)));
        vec3s cone = vec3_direction((vec3s){{out.x, 0.085f - 0.35f * out.z, out.z}});
        vertex->normal = vertex->morph_normal =
            vec3_direction(glms_vec3_lerp(vertex->normal, cone, share));
    }
}

void duck_add_body(Tessellator *mesh, DuckKind kind) {
    const Figure *figure = figure_of(kind);
    tessellate(mesh,
               &(Surface){body_point, figure, DUCK_BODY, .squares = {{7, 5}, {18, 14}, {44, 36}}});
    tessellate(mesh,
               &(Surface){head_point, figure, DUCK_HEAD, .squares = {{5, 5}, {12, 15}, {32, 40}}});
    smooth_neck(mesh, kind);
    tessellate(mesh,
               &(Surface){bill_point, figure, DUCK_BILL, .squares = {{4, 1}, {8, 5}, {20, 15}}});
    tessellate(
        mesh,
        &(Surface){dome_point, &figure->eye, DUCK_EYE, {{0}, {6, 2}, {14, 6}}, .has_twin = true});
    add_feet(mesh, kind);
    SplineTube stub = {{{{0.12f, 0.17f, 0.17f, 0}},
                        {{0.185f, 0.165f, 0.11f, 0.06f}},
                        {{0.225f, 0.16f, 0.01f, 0.062f}},
                        {{0.24f, 0.175f, -0.08f, 0.036f}},
                        {{0.235f, 0.2f, -0.15f, 0}}},
                       5,
                       BONE_LEFT_ARM};
    if (kind == DUCK_DUCKLING)
        tessellate(mesh, &(Surface){tube_point,
                                    &stub,
                                    DUCK_STUB,
                                    {{0}, {5, 4}, {12, 14}},
                                    true,
                                    BONE_RIGHT_ARM - BONE_LEFT_ARM});
    if (kind != DUCK_DRAKE) return;
    SplineTube curl = {{{{0.008f, 0.17f, -0.35f, 0.012f}},
                        {{0.01f, 0.2f, -0.405f, 0.01f}},
                        {{0.012f, 0.238f, -0.41f, 0.008f}},
                        {{0.014f, 0.247f, -0.378f, 0.005f}},
                        {{0.015f, 0.226f, -0.368f, 0.001f}}},
                       5,
                       0.3f};
    tessellate(mesh,
               &(Surface){tube_point, &curl, DUCK_CURL, {{0}, {3, 4}, {6, 14}}, .has_twin = true});
}

/* --- Feathers */

/* A row of them, given by its first and last. Each is its root and then its tip: folded, as an
 * angle round the body and a share along it; and spread, as X and Z. */
typedef struct {
    int part, count;
    float width, lift; /* the second is how far its tip stands off the body */
    vec4s folded[2], spread[2];
} FeatherRow;

/* clang-format off */
static const FeatherRow feather_rows[] = {
    {DUCK_PRIMARY, 8, 0.042f, 0.026f, {{{0.9f, 0.58f, 0.82f, 0.75f}}, {{0.8f, 0.6f, 0.2f, 0.915f}}},
     {{{0.33f, 0.1f, 0.46f, -0.17f}}, {{0.45f, 0.17f, 0.83f, 0.07f}}}},
    {DUCK_SECONDARY, 7, 0.04f, 0.014f, {{{0.8f, 0.54f, 0.8f, 0.69f}}, {{1.06f, 0.52f, 1.08f, 0.66f}}},
     {{{0.13f, 0.07f, 0.14f, -0.15f}}, {{0.33f, 0.09f, 0.41f, -0.16f}}}},
    {DUCK_TERTIAL, 3, 0.066f, 0.036f, {{{0.72f, 0.52f, 0.68f, 0.725f}}, {{0.25f, 0.54f, 0.24f, 0.79f}}}, {{{0}}}},
    {DUCK_COVERT, 8, 0.052f, 0.022f, {{{0.6f, 0.42f, 0.62f, 0.57f}}, {{0.98f, 0.43f, 1.02f, 0.56f}}},
     {{{0.1f, 0.15f, 0.12f, -0.01f}}, {{0.42f, 0.18f, 0.58f, 0.09f}}}},
    {DUCK_COVERT, 7, 0.055f, 0.024f, {{{0.55f, 0.33f, 0.6f, 0.47f}}, {{0.9f, 0.35f, 0.98f, 0.48f}}},
     {{{0.06f, 0.19f, 0.13f, 0.08f}}, {{0.36f, 0.205f, 0.52f, 0.165f}}}},
    {DUCK_TERTIAL, 3, 0.064f, 0.038f, {{{0.62f, 0.46f, 0.58f, 0.63f}}, {{0.12f, 0.47f, 0.12f, 0.66f}}}, {{{0}}}},
    {DUCK_TERTIAL, 4, 0.058f, 0.037f, {{{0.72f, 0.39f, 0.72f, 0.535f}}, {{0.03f, 0.4f, 0.03f, 0.56f}}}, {{{0}}}},
    {DUCK_COVERT, 4, 0.054f, 0.03f, {{{0.7f, 0.3f, 0.66f, 0.45f}}, {{0.13f, 0.33f, 0.13f, 0.47f}}}, {{{0}}}},
};
/* clang-format on */

typedef struct {
    const FeatherRow *row;
    float share; /* of the way along its row */
    float width;
    float stagger; /* along the body, so that folded ones do not line up */
} Feather;

/* Half the width of a vane, from its root to its tip. */
static float vane(float along) {
    return 0.5f * (0.6f + 0.4f * fminf(3 * along, 1)) *
           sqrtf(fmaxf(1 - powf(along, 3.5f), 0) + 1e-4f);
}

/* More rows of vertices go to the tip, where the outline curves. */
static float towards_tip(float v) {
    return v * (2 - v) * 0.75f + 0.25f * v;
}

static SurfacePoint feather_point(const void *shape, float u, float v, bool spread) {
    const Feather *feather = shape;
    const FeatherRow *row = feather->row;
    float along = towards_tip(v), across = 2 * u - 1, out = across * vane(along) * feather->width;
    /* It is arched, and lies a little over its neighbour. */
    float lift =
        row->lift * glm_smoothstep(-0.25f, 0.9f, along) - 0.004f + 0.09f * out - 2.2f * out * out;
    SurfacePoint point = {.uv = {{across, along}}, .joint = BONE_BODY};

    vec4s line = glms_vec4_lerp(row->spread[0], row->spread[1], feather->share);
    vec2s root = {{line.x, line.y}}, shaft = {{line.z - line.x, line.w - line.y}};
    vec2s flat = glms_vec2_muladds(left_of(vec2_direction(shaft)), -1.9f * out,
                                   glms_vec2_muladds(shaft, along, root));
    bool is_on_wing = line.x > 0;
    if (is_on_wing)
        point.joint = glm_lerp(BONE_LEFT_ARM, BONE_LEFT_HAND, glm_smoothstep(0.25f, 0.55f, flat.x));
    if (spread && is_on_wing) {
        float camber = 0.9f * (flat.y - 0.1f) * (flat.y - 0.1f),
              layer = row->part == DUCK_COVERT ? 0.008f : 0;
        point.position =
            (vec3s){{flat.x, DUCK_SHOULDER.y + 0.25f * lift + layer - 0.5f * camber, flat.y}};
        return point;
    }

    line = glms_vec4_lerp(row->folded[0], row->folded[1], feather->share);
    float share = glm_lerp(line.y, line.w, along) + feather->stagger,
          angle = glm_lerp(line.x, line.z, along);
    angle += out / fmaxf(spline_at(adult.body, BODY_SECTIONS, share).w, 0.08f);
    point.position = glms_vec3_muladds((vec3s){{sinf(angle), cosf(angle), 0}}, lift,
                                       on_body(&adult, angle, share));
    return point;
}

static SurfacePoint tail_feather_point(const void *shape, float u, float v, bool morphed) {
    (void)morphed;
    float fan = *(const float *)shape, along = towards_tip(v), across = 2 * u - 1;
    vec2s way = {{sinf(0.5f * fan), -cosf(0.5f * fan)}};
    vec2s flat = glms_vec2_muladds(way, along * (0.175f - 0.055f * fan * fan),
                                   (vec2s){{0.045f * fan, -0.37f + 0.02f * fan}});
    flat = glms_vec2_muladds(left_of(way), -0.042f * across * vane(along), flat);
    vec3s place = {{flat.x,
                    0.158f + (0.052f - 0.012f * fan) * along - 0.028f * fan - 0.002f * across,
                    flat.y}};
    return (SurfacePoint){place, {{across, along}}, body_joint(place)};
}

/* A wisp of a duckling's down, which is shaded as the skin that it grows from. */
static void add_wisp(Tessellator *mesh, const MorphVertex *root, int number) {
    const bool is_fine = mesh->detail == LOD_FINE;
    const float length = (is_fine ? 0.034f : 0.036f) * (0.5f + scattered(number));
    const float width = is_fine ? 0.007f : 0.012f;
    vec3s stray = {{scattered(3 * number) - 0.5f, scattered(3 * number + 1) - 0.5f,
                    scattered(3 * number + 2) - 1.6f}};
    vec3s way = vec3_direction(glms_vec3_muladds(stray, 1.1f, root->normal));
    vec3s side = vec3_with_length(glms_vec3_cross(way, (vec3s){{stray.y, stray.x, 0.3f}}), width);
    const vec3s corners[] = {side, glms_vec3_negate(side), glms_vec3_scale(way, length)};
    for (int i = 0; i < 3; i++) {
        MorphVertex corner = *root;
        corner.position = corner.morph_position = glms_vec3_add(root->position, corners[i]);
        mesh->indices[mesh->index_count++] = (uint16_t)mesh->vertex_count;
        mesh->vertices[mesh->vertex_count++] = corner;
    }
}

enum { WISPS = 4200, MEDIUM_WISPS = 1500 };
_Static_assert(3 * WISPS <= TESSELLATOR_VERTICES, "the down must fit");

static void add_down(Tessellator *mesh) {
    const int wisps = mesh->detail == LOD_FINE     ? WISPS
                      : mesh->detail == LOD_MEDIUM ? MEDIUM_WISPS
                                                   : 0;
    for (int i = 0; i < wisps; i++) {
        bool on_head = i % 5 < 2;
        Surface skin = {on_head ? head_point : body_point, &duckling,
                        .part = on_head ? DUCK_HEAD : DUCK_BODY};
        float u = scattered(7 * i), v = scattered(7 * i + 3);
        MorphVertex root =
            on_head ? surface_vertex(&skin, u, 0.2f + 0.78f * v) : surface_vertex(&skin, u, v);
        /* Its face is smooth. */
        root.normal =
            vec3_direction(glms_vec3_muladds(GLMS_YUP, scattered(5 * i) - 0.35f, root.normal));
        root.morph_normal = root.normal;
        if (!on_head || root.position.z < 0.27f || root.position.y > 0.56f)
            add_wisp(mesh, &root, i);
    }
}

void duck_add_feathers(Tessellator *mesh, DuckKind kind) {
    if (kind == DUCK_DUCKLING) {
        add_down(mesh);
        return;
    }
    for (const FeatherRow *row = feather_rows; row < feather_rows + ARRAY_COUNT(feather_rows);
         row++) {
        bool is_on_wing = row->spread[0].x > 0;
        /* From far off, a few broad ones do for a row. */
        int count = mesh->detail == LOD_FINE     ? row->count
                    : mesh->detail == LOD_MEDIUM ? (row->count + 1) / 2
                                                 : 3 * is_on_wing;
        for (int i = 0; i < count; i++) {
            Feather feather = {row, (float)i / (float)(count - 1),
                               row->width * sqrtf((float)row->count / (float)count),
                               row->part == DUCK_COVERT ? 0.024f * (float)(i % 3 - 1) : 0};
            tessellate(mesh, &(Surface){feather_point,
                                        &feather,
                                        row->part,
                                        {{1, 2}, {1, 4}, {4, 9}},
                                        true,
                                        is_on_wing ? BONE_RIGHT_ARM - BONE_LEFT_ARM : 0});
        }
    }
    for (int i = 0; i < TAIL_PAIRS; i++)
        tessellate(mesh, &(Surface){tail_feather_point,
                                    &(float){((float)i + 0.5f) / (TAIL_PAIRS - 0.5f)},
                                    DUCK_TAIL_FEATHER,
                                    {{0}, {1, 2}, {2, 8}},
                                    .has_twin = true});
}

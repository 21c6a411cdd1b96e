#include "base/array.h"
#include "render/life/models.h"

#include <string.h>

/* clang-format off */
/* Metres behind the lips for a fish 1 m long, top, bottom and half width. It starts in the throat. */
static const vec4s sections[] = {
    {{0.030f, -0.018f, -0.018f, 0}},
    {{0.003f, -0.010f, -0.026f, 0.014f}},
    {{0.003f, -0.001f, -0.035f, 0.025f}},
    {{0.022f,  0.015f, -0.040f, 0.036f}},
    {{0.055f,  0.039f, -0.053f, 0.054f}},
    {{0.105f,  0.063f, -0.068f, 0.071f}},
    {{0.170f,  0.087f, -0.081f, 0.085f}},
    {{0.245f,  0.109f, -0.091f, 0.095f}},
    {{0.335f,  0.117f, -0.097f, 0.097f}},
    {{0.435f,  0.109f, -0.094f, 0.088f}},
    {{0.535f,  0.089f, -0.080f, 0.070f}},
    {{0.630f,  0.065f, -0.059f, 0.054f}},
    {{0.715f,  0.047f, -0.042f, 0.036f}},
    {{0.785f,  0.042f, -0.038f, 0.02f}},
    {{0.835f,  0.030f, -0.028f, 0}},
};
/* clang-format on */
static const Loft body = {sections, ARRAY_COUNT(sections), 0};

#define MOUTH_HEIGHT (-0.018f)

static vec3s behind_lips(float x, float y, float back) {
    return (vec3s){{x, y, KOI_PIVOT - back}};
}

/* The uv runs round from the spine, to 1 or -1 at the belly, and back from the lips. */
static SurfacePoint skin_point(const void *first_share, float u, float v, bool gaping) {
    v = glm_lerp(*(const float *)first_share, 1, v);
    vec3s place = loft_at(&body, GLM_PIf * (2 * u - 1), v);
    float back = place.z;
    /* A carp's back is narrower than its belly. */
    place.x *= 1 - 0.13f * cosf(GLM_PIf * (2 * u - 1)) * glm_smoothstep(0.05f, 0.3f, back);
    if (gaping) {
        /* Its lips push out into a round tube. */
        float share = 1 - glm_smoothstep(0.13f, 0.27f, v);
        place.x *= 1 + 0.3f * share;
        place.y += (place.y - MOUTH_HEIGHT) * share *
                   (v < 0.1f ? 1.7f : glm_lerp(1.7f, 0.6f, fminf(v / 0.04f - 2.5f, 1)));
        place.z -= 0.018f * share;
    }
    bool is_inside = v < 1.0f / (ARRAY_COUNT(sections) - 1);
    return (SurfacePoint){behind_lips(place.x, place.y, place.z),
                          .uv = {{2 * u - 1, is_inside ? -back : back}}};
}

void koi_add_body(Tessellator *mesh) {
    /* From far off it needs no throat. */
    float first_share = mesh->detail == LOD_COARSE ? 0.09f : 0;
    tessellate(mesh, &(Surface){skin_point, &first_share, KOI_SKIN,
                                .squares = {{5, 6}, {14, 21}, {32, 56}}});
    Dome eye = {
        behind_lips(0.0535f, 0.014f, 0.074f), {{1, 0.4f, 0.36f}}, 0.0135f, .height = 0.009f};
    tessellate(mesh,
               &(Surface){dome_point, &eye, KOI_EYE, {{0}, {6, 2}, {14, 6}}, .has_twin = true});
    for (int i = 0; i < 2; i++) {
        float length = i == 0 ? 0.042f : 0.02f;
        vec3s root =
            i == 0 ? behind_lips(0.025f, -0.024f, 0.014f) : behind_lips(0.021f, -0.008f, 0.011f);
        SplineTube barbel = {
            {glms_vec4(root, 0.0032f),
             {{root.x + 0.55f * length, root.y - 0.15f * length, root.z, 0.002f}},
             {{root.x + length, root.y - 0.55f * length, root.z - 0.5f * length, 0.0005f}}},
            .count = 3};
        tessellate(
            mesh,
            &(Surface){tube_point, &barbel, KOI_BARBEL, {{0}, {0}, {5, 5}}, .has_twin = true});
    }
}

/* A fan of rays. Each key is a root's distance behind the lips, its height, and the ray's angle
 * from straight back and its length. */
typedef struct {
    int part;
    int squares[LOD_COUNT][2];
    vec4s rays[7];
    int count;
    float side;   /* how far out a paired fin's root is */
    float droop;  /* and how far below level it points */
    float folded; /* the share of its angles that is left when it is laid back */
} Fin;

/* clang-format off */
static const Fin fins[] = {
    {KOI_TAIL, {{2, 1}, {8, 4}, {24, 10}},
     {{{0.775f, 0.04f, 0.6f, 0.27f}}, {{0.79f, 0.027f, 0.45f, 0.31f}}, {{0.8f, 0.013f, 0.24f, 0.24f}},
      {{0.805f, 0, 0, 0.17f}}, {{0.8f, -0.013f, -0.24f, 0.235f}}, {{0.79f, -0.025f, -0.45f, 0.3f}},
      {{0.775f, -0.036f, -0.6f, 0.26f}}}, 7, 0, 0, 0.85f},
    {KOI_UPRIGHT_FIN, {{0}, {6, 2}, {20, 5}}, /* dorsal */
     {{{0.3f, 0.11f, 0.95f, 0.085f}}, {{0.35f, 0.112f, 0.85f, 0.115f}}, {{0.44f, 0.104f, 0.72f, 0.085f}},
      {{0.54f, 0.084f, 0.6f, 0.075f}}, {{0.63f, 0.06f, 0.2f, 0.07f}}}, 5, 0, 0, 0.55f},
    {KOI_UPRIGHT_FIN, {{0}, {2, 2}, {8, 5}}, /* anal */
     {{{0.59f, -0.064f, -0.95f, 0.1f}}, {{0.62f, -0.056f, -0.7f, 0.12f}}, {{0.67f, -0.045f, -0.3f, 0.07f}}}, 3, 0, 0, 0.7f},
    {KOI_PAIRED_FIN, {{2, 1}, {6, 2}, {16, 8}}, /* pectoral */
     {{{0.185f, -0.044f, 1.38f, 0.175f}}, {{0.196f, -0.045f, 1.17f, 0.228f}}, {{0.207f, -0.046f, 0.88f, 0.22f}},
      {{0.218f, -0.047f, 0.58f, 0.185f}}, {{0.23f, -0.048f, 0.28f, 0.11f}}}, 5, 0.072f, 0.24f, 0.55f},
    {KOI_PAIRED_FIN, {{0}, {3, 2}, {10, 6}}, /* pelvic */
     {{{0.42f, -0.074f, 0.95f, 0.125f}}, {{0.435f, -0.075f, 0.65f, 0.145f}}, {{0.455f, -0.075f, 0.25f, 0.1f}}}, 3, 0.048f, 0.5f, 0.5f},
};
/* clang-format on */

#define RAYS_TO_A_KEY 3.5f

/* The uv counts rays, and runs out along them. */
static SurfacePoint fin_point(const void *shape, float u, float v, bool spread) {
    const Fin *fin = shape;
    vec4s ray = spline_at(fin->rays, fin->count, u);
    /* Rays curve back as they go. */
    float angle = ray.z * (spread ? 1 : fin->folded) * (1.12f - 0.24f * v);
    float out = v * ray.w * sinf(angle), back = ray.x + v * ray.w * cosf(angle);
    vec3s place = fin->side > 0 ? behind_lips(fin->side + out * cosf(fin->droop),
                                              ray.y - out * sinf(fin->droop), back)
                                : behind_lips(0, ray.y + out, back);
    return (SurfacePoint){place, .uv = {{u * RAYS_TO_A_KEY * (float)(fin->count - 1), v}}};
}

void koi_add_fins(Tessellator *mesh) {
    /* From the lowest up, since they are blended and mostly seen from above. */
    for (const Fin *fin = fins + ARRAY_COUNT(fins); fin-- > fins;) {
        Surface surface = {fin_point, fin, fin->part, .has_twin = fin->side > 0};
        memcpy(surface.squares, fin->squares, sizeof fin->squares);
        tessellate(mesh, &surface);
    }
}

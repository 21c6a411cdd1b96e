#include "base/array.h"
#include "render/life/models.h"

/* Half the angle of a pad's notch, at its rim. */
#define NOTCH 0.13f

/* It is flat here, and lily.vert curls it. The uv is the angle from its tip, with the notch at 1
 * and -1, and the share of the way out. */
static SurfacePoint pad_point(const void *shape, float u, float v, bool morphed) {
    (void)shape, (void)morphed;
    /* More vertices go to the rim, and to the two lobes beside the notch. */
    float out = 1 - v * v, turn = 2 * u - 1;
    turn += 0.5f * turn * turn * turn * (1 - turn * turn);
    float angle = turn * (GLM_PIf - NOTCH * (0.35f + 0.65f * out * out));
    float radius = out * (0.97f + 0.05f * cosf(angle) + 0.03f * cosf(2 * angle)) *
                   (1 - 0.1f * powf(fabsf(turn), 60));
    return (SurfacePoint){{{radius * sinf(angle), 0, radius * cosf(angle)}}, .uv = {{turn, out}}};
}

void lily_add_pad(Tessellator *mesh) {
    tessellate(mesh, &(Surface){pad_point, NULL, LILY_LEAF, .squares = {{9, 1}, {24, 3}, {64, 8}}});
}

void lily_add_stem(Tessellator *mesh) {
    SplineTube stem = {{{{0, 0, 0, 1}}, {{0, -1, 0, 1}}}, .count = 2};
    tessellate(mesh,
               &(Surface){tube_point, &stem, LILY_STEM, .squares = {{3, 3}, {3, 7}, {6, 14}}});
}

/* A ring of petals. Their angles are from the level, at the root and at the tip. */
typedef struct {
    int part, count;
    float length, width, root_radius;
    vec2s open, shut;
    Lod least_detail;
} Whorl;

/* clang-format off */
static const Whorl whorls[] = {
    {LILY_SEPAL,  4,  1.02f, 0.26f, 0.1f,  {{0.0f, 0.16f}},  {{0.5f, 2.68f}}, LOD_MEDIUM},
    {LILY_PETAL,  8,  1.05f, 0.21f, 0.1f,  {{0.1f, 0.5f}},   {{0.66f, 2.5f}}, LOD_COARSE},
    {LILY_PETAL,  8,  0.96f, 0.2f,  0.1f,  {{0.32f, 0.95f}}, {{0.8f, 2.35f}}, LOD_MEDIUM},
    {LILY_PETAL,  6,  0.82f, 0.18f, 0.1f,  {{0.5f, 1.4f}},   {{0.95f, 2.2f}}, LOD_COARSE},
    {LILY_PETAL,  7,  0.64f, 0.13f, 0.1f,  {{0.7f, 1.65f}},  {{1.1f, 2.1f}},  LOD_FINE},
    {LILY_STAMEN, 20, 0.48f, 0.026f, 0.12f, {{0.95f, 1.6f}}, {{1.4f, 1.9f}},  LOD_FINE},
    {LILY_STAMEN, 14, 0.42f, 0.024f, 0.09f, {{1.1f, 2.1f}},  {{1.5f, 1.9f}},  LOD_FINE},
};
/* clang-format on */

typedef struct {
    const Whorl *whorl;
    float turn, stray;
    bool is_triangle; /* from far off */
} Petal;

/* A boat-shaped blade along an arc. Its front is its inside; the uv runs across it and along. */
static SurfacePoint petal_point(const void *shape, float u, float v, bool shut) {
    const Petal *petal = shape;
    const Whorl *whorl = petal->whorl;
    vec2s angles = shut ? whorl->shut : glms_vec2_adds(whorl->open, 0.16f * petal->stray);
    float curl = angles.y - angles.x, angle = angles.x + curl * v, across = 1 - 2 * u;
    float radius = whorl->length * (1 + 0.1f * petal->stray) / curl;
    float half = whorl->width * (0.25f * (1 - v) + 0.9f * sinf(GLM_PIf * v) * (1.05f - 0.15f * v));
    if (petal->is_triangle) half = 1.4f * whorl->width * (1.001f - v);
    float cup = 0.45f * half * across * across;
    float out = whorl->root_radius + radius * (sinf(angle) - sinf(angles.x)) - cup * sinf(angle);
    float up = 0.06f + radius * (cosf(angles.x) - cosf(angle)) + cup * cosf(angle);
    /* A bud is taller than the arcs make it. */
    vec3s place = {{half * across, shut ? 1.35f * up : up, out}};
    return (SurfacePoint){glms_vec3_rotate(place, petal->turn, GLMS_YUP), .uv = {{across, v}}};
}

void lily_add_flower(Tessellator *mesh) {
    for (int ring = 0; ring < ARRAY_COUNT(whorls); ring++) {
        const Whorl *whorl = &whorls[ring];
        for (int i = 0; i < whorl->count && mesh->detail >= whorl->least_detail; i++) {
            float turn = 2 * GLM_PIf * ((float)i + 0.5f * (float)ring) / (float)whorl->count;
            float stray = scattered(31 * ring + i) - 0.5f;
            int columns = whorl->part == LILY_STAMEN ? 1 : 4;
            tessellate(mesh, &(Surface){petal_point,
                                        &(Petal){whorl, turn + 0.12f * stray, stray,
                                                 mesh->detail == LOD_COARSE},
                                        whorl->part, .squares = {{1, 1}, {2, 3}, {columns, 8}}});
        }
    }
    Dome heart = {{{0, 0.2f, 0}},
                  {{0, 1, 0}},
                  mesh->detail == LOD_FINE ? 0.15f : 0.22f,
                  .height = mesh->detail == LOD_FINE ? 0.08f : 0.25f};
    tessellate(mesh,
               &(Surface){dome_point, &heart, LILY_STAMEN, .squares = {{4, 1}, {6, 2}, {10, 3}}});
}

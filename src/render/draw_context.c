#include "render/draw_context.h"

/* The surface is never farther than this from its calm height, in metres. */
#define HIGHEST_WAVE 0.25f

bool sphere_in_view(const DrawContext *context, vec3s centre, float radius) {
    float wave = context->has_swell ? HIGHEST_WAVE : 0;
    if (context->variant == VARIANT_AIR && centre.y + radius < -wave) return false;
    if (context->variant == VARIANT_SUBMERGED) {
        if (centre.y - radius > wave) return false;
        if (!context->from_below) radius += fmaxf(-centre.y, 0); /* refraction lifts it */
    }
    /* With no branch for each side, which a scattered crowd of plants would mispredict. */
    float nearest = INFINITY;
    for (const vec4s *side = context->frustum; side < context->frustum + 4; side++)
        nearest = glm_min(nearest, glms_vec3_dot(glms_vec3(*side), centre) + side->w);
    return nearest >= -radius;
}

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
    for (int side = 0; side < 4; side++)
        if (glms_vec4_dot(context->frustum[side], glms_vec4(centre, 1)) < -radius) return false;
    return true;
}

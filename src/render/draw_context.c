#include "render/draw_context.h"

/* The surface is never farther than this from its calm height, in metres. */
#define HIGHEST_WAVE 0.25f

bool sphere_in_frustum(const DrawContext *context, vec3s centre, float radius) {
    /* With no branch for each side, which a scattered crowd of plants would mispredict. */
    float nearest = INFINITY;
    for (const vec4s *side = context->frustum; side < context->frustum + 4; side++)
        nearest = glm_min(nearest, glms_vec3_dot(glms_vec3(*side), centre) + side->w);
    return nearest >= -radius;
}

bool sphere_in_view(const DrawContext *context, vec3s centre, float radius) {
    float wave = context->has_swell ? HIGHEST_WAVE : 0;
    if (context->variant == VARIANT_AIR && centre.y + radius < -wave) return false;
    if (context->variant == VARIANT_SUBMERGED) {
        if (centre.y - radius > wave) return false;
        if (context->is_refracted) radius += fmaxf(-centre.y, 0); /* refraction lifts it */
    }
    return sphere_in_frustum(context, centre, radius);
}

static float swell_at(const Frame *frame, float x, float z) {
    RippleSample sample = ripple_sample(frame->world->swell, x, z);
    return sample.height - frame_lag(frame) * sample.rise;
}

vec3s on_surface(const Frame *frame, vec2s place) {
    float land = terrain_height(&frame->world->terrain, place.x, place.y);
    return (vec3s){{place.x, fmaxf(swell_at(frame, place.x, place.y), land), place.y}};
}

vec3s water_round(const Frame *frame, vec3s centre, float size) {
    float step = 0.3f * size;
    float east = swell_at(frame, centre.x + step, centre.z),
          west = swell_at(frame, centre.x - step, centre.z),
          south = swell_at(frame, centre.x, centre.z + step),
          north = swell_at(frame, centre.x, centre.z - step);
    return (vec3s){{(east + west + south + north) / 4, (east - west) / (2 * step),
                    (south - north) / (2 * step)}};
}

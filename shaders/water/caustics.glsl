// Reads the map of caustics, which src/render/water/caustics.c draws.
#include "breeze.glsl"
#include "surface.glsl"

uniform sampler2D caustics_texture;

vec2 caustics_uv(vec2 place) {
    vec3 point = vec3(place, 1.0);
    return vec2(dot(caustics_u, point), dot(caustics_v, point)) / dot(caustics_w, point);
}

// What the water makes of the sunlight at a point that is `depth` under it: 1 if it is calm.
float caustics_under(vec2 place, float depth) {
    const float HALF_FOCUSED = 0.07; // metres down
    vec2 entry = place + sun_slant * depth;
    vec2 uv = QUALITY == LOW ? entry * (1.0 / BREEZE_TILE) : caustics_uv(entry);
#if defined(SMOOTH_CAUSTICS) && QUALITY == HIGH
    // The sharpest lines are thinner than a texel, and one tap would show them as beads.
    vec2 offset = 0.42 / vec2(textureSize(caustics_texture, 0));
    float texel = 0.5 * (textureLod(caustics_texture, uv - offset, 0.0).r +
                         textureLod(caustics_texture, uv + offset, 0.0).r);
#else
    float texel = textureLod(caustics_texture, uv, 0.0).r;
#endif
    float focus = texel * (255.0 / CAUSTICS_CALM);
    float sunshine = water_light * (1.0 - 0.75 * overcast);
    return 1.0 + (focus - 1.0) * sunshine * min(1.1 * depth / (depth + HALF_FOCUSED), 1.0);
}

float caustics_at(vec3 position) {
#ifdef SUBMERGED
    // Far off its lines are thinner than a pixel, and would sparkle.
    const float HALF_FADED_SQUARED = 130.0; // square metres
    vec3 away = position - eye;
    float range_squared = dot(away, away) * (REFRACTED == 1 ? 1.0 : 3.0);
    return mix(1.0, caustics_under(position.xz, max(-position.y, 0.0)),
               min(1.15 * HALF_FADED_SQUARED / (HALF_FADED_SQUARED + range_squared), 1.0));
#else
    return 1.0;
#endif
}

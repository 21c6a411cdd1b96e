// The fine texture of the land, which only its own shaders have.
#include "art.glsl"
#include "ground.glsl"

uniform sampler2D detail_texture;

// Red and green are the grass's brightness and dryness, and blue is the sand's grain.
vec3 detail_at(vec2 place) {
    const mat2 TO_TILE = mat2(0.42, -0.19, 0.19, 0.42);
    return texture(detail_texture, place * TO_TILE, GROUND_MIP_BIAS).rgb;
}

// What it multiplies the land's colour by.
vec3 turf_detail(vec3 detail) {
    float brightness = mix(0.4 + 1.1 * detail.r, 0.2 + 1.6 * detail.b, desert);
    return brightness * vec3(1.0 + 0.4 * (detail.g - 0.5) * (1.0 - desert), 1.0, 1.0);
}

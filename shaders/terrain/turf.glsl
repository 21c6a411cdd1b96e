// The fine texture of the land, which only its own shaders have.
#include "art.glsl"
#include "ground.glsl"

uniform sampler2D detail_texture;

// Red and green are the grass's brightness and dryness, and blue is the sand's grain.
vec3 detail_at(vec2 place) {
    const mat2 TO_TILE = mat2(0.42, -0.19, 0.19, 0.42);
    return texture(detail_texture, place * TO_TILE, GROUND_MIP_BIAS).rgb;
}

// Of a square of a grid, from 0 to 1.
float scramble(vec2 cell) {
    float mixed = fract(dot(cell, vec2(0.7549, 0.5698)));
    return fract(mixed * (mixed * 61.0 + cell.x * 0.37));
}

// The same by arithmetic, which in software costs a fraction of a texture's read: tufts with zigzag
// edges, and grains on wind ripples. Each fades out as a pixel grows to its size, in metres.
vec3 drawn_detail(vec2 place, float pixel_size, float wander) {
    const mat2 TO_TUFTS = mat2(8.5, -3.0, 3.5, 7.5);
    const float GRAINS_A_METRE = 170.0;
    vec2 at = place * TO_TUFTS;
    at += vec2(1.7, 1.5) * abs(fract(at.yx * vec2(0.43, 2.7)) - 0.5);
    float tuft = (scramble(floor(at)) - 0.5) * 0.42 + (0.5 - fract(at.y)) * 0.16;
    float grain = scramble(floor(place * GRAINS_A_METRE)) - 0.5;
    float ripple = abs(fract(dot(place, vec2(2.0, 5.5)) + 4.5 * wander) - 0.5) - 0.25;
    vec2 shown = clamp(vec2(1.15, 1.2) - pixel_size * vec2(26.0, 55.0), 0.0, 1.0);
    return 0.5 + vec3(tuft, tuft, ripple * (0.1 + 0.3 * desert)) * shown.x +
           vec3(0.0, 0.0, 0.24 * grain * shown.y);
}

// What it multiplies the land's colour by.
vec3 turf_detail(vec3 detail) {
    float brightness = mix(0.4 + 1.1 * detail.r, 0.2 + 1.6 * detail.b, desert);
    return brightness * vec3(1.0 + 0.4 * (detail.g - 0.5) * (1.0 - desert), 1.0, 1.0);
}

uniform sampler2D noise_texture;

// The noise that the shadow map has too, but sharper, and with a fine grain in blue.
vec3 land_noise(vec2 place) {
    vec2 uv = place * (1.0 / LAND_NOISE_SIZE) + LAND_NOISE_OFFSET;
    return texture(noise_texture, uv, GROUND_MIP_BIAS).rgb;
}

// At most one flower in each square of a grid, in a `share` of them. Where they are smaller than a
// pixel, they fade to a faint wash.
float flower_heads(vec2 place, float share) {
    const mat2 TO_SQUARES = mat2(4.6, -1.9, 1.9, 4.6);
    const float RADIUS = 0.2, WASH = 0.11; // the first in squares
    vec2 at = place * TO_SQUARES;
    float chance = scramble(floor(at)), pixel = fwidth(at.x);
    vec2 apart = fract(at) - 0.2 - 0.6 * fract(chance * vec2(17.0, 43.0));
    float head = saturate((RADIUS - length(apart)) / (pixel + 1e-4) + 0.5) * float(chance < share);
    return mix(head, WASH * share, saturate(1.3 * pixel - 0.7));
}

// Where the blades and flowers are too far off to be drawn, the ground stands in for them, with
// tussocks, and drifts of buttercups, clover and daisies. `wild` is how much of that shows.
vec3 distant_meadow(vec3 albedo, vec2 place, vec3 noise, float wild) {
    const vec3 BUTTERCUP = vec3(0.85, 0.66, 0.04), CLOVER = vec3(0.66, 0.26, 0.48),
               DAISY = vec3(0.8, 0.8, 0.7);
    albedo *= 1.0 + wild * (noise.b - 0.55) * vec3(0.55, 0.4, 0.2);
#if QUALITY == HIGH
    // Emboss bump mapping, for hummocks and drifts of sand that are too small for the mesh.
    const float STEP = 0.3;
    vec3 drop = noise - land_noise(place + STEP * sun_direction.xz);
    albedo *= 1.0 + wild * dot(drop, vec3(2.4, 0.25, 0.1)) +
              desert * clamp(dot(drop.rg, vec2(5.0, 0.7)), -0.4, 0.14) * vec3(0.85, 1.0, 1.05);
#endif
    vec2 lanes = abs(fract(place * mat2(0.043, 0.027, -0.019, 0.051) + 0.5 * noise.r) - 0.5);
    float drift = 0.7 * saturate(6.0 * (noise.g + lanes.x - 0.88));
    vec3 flower = lanes.y < 0.27 ? BUTTERCUP : lanes.y < 0.39 ? DAISY : CLOVER;
    return mix(albedo, flower, wild * flower_heads(place, drift));
}

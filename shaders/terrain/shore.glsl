// Rippled sand with drifts of half-buried pebbles: the pond's bed, and the beach that it rises to.
#include "art.glsl"
#include "ground.glsl"

// Red and green are the pebbles' brightness and warmth, alpha their height, and blue the sand's.
uniform sampler2D pebbles_texture;

// Triangle waves bend the tile and the drifts, which hides the repeats of both.
vec2 bent(vec2 place) {
    return place + 0.9 * abs(fract(place.yx * 0.17 + 0.2) - 0.5);
}

vec4 pebbles_at(vec2 place) {
    const mat2 TO_TILE = mat2(0.33, 0.2, -0.2, 0.33);
    return texture(pebbles_texture, bent(place) * TO_TILE, GROUND_MIP_BIAS);
}

// How high the sand lies among the pebbles, at `height` above the water: 1 buries them all. Waves
// wash it out of the shallows.
float sand_level(vec2 place, float height) {
    vec2 at = bent(place);
    vec3 drifts = abs(fract(at.x * vec3(0.19, -0.13, 0.41) + at.y * vec3(0.08, 0.23, -0.33)) - 0.5);
    float washed = saturate(1.0 - 6.0 * abs(height + 0.06));
    return max(dot(drifts, vec3(2.0, 2.0, 1.0)) - 0.42 - 0.4 * washed + 3.0 * max(height, 0.0), 0.1);
}

struct Shore {
    vec3 albedo;
    float pebble; // 1 on one, and 0 on sand
    float height; // metres above the sand
};

// `sand` is its colour before the ripples, which only form under water.
Shore shore_from(vec4 texel, float level, vec3 sand, float rippled) {
    const vec3 COOL = vec3(0.38, 0.44, 0.46), WARM = vec3(0.9, 0.6, 0.3);
    const float PEBBLE_METRES = 0.035;
    float exposed = texel.a - level;
    float contact = 0.42 * saturate(1.0 + 4.0 * exposed) * saturate(3.0 - 3.0 * level);
    sand *= 1.0 + 0.42 * rippled * (texel.b - 0.5) - contact;
    vec3 stone = mix(COOL, WARM, texel.g + 0.35 * desert) * (texel.r * (0.35 + texel.r));
    stone *= min(0.72 + 2.5 * exposed, 1.05); // it curves away where it meets the sand
    float pebble = saturate(22.0 * exposed);
    return Shore(mix(sand, stone, pebble), pebble, PEBBLE_METRES * max(exposed, 0.0));
}

// Deeper down the sand is clean and pale, and silt softens the pebbles.
vec3 bed_from(vec4 texel, float level, float depth) {
    const float SILT = 0.45; // darkening for each metre down
    const vec3 PALE_SAND = vec3(0.37, 0.31, 0.18);
    float deep = saturate(6.0 * depth);
    Shore shore = shore_from(texel, level, sand_colour, deep);
    vec3 clean = shore.albedo * mix(PALE_SAND / sand_colour, vec3(0.8, 0.8, 0.7), shore.pebble);
    return mix(soaked(shore.albedo, 1.0), clean, 0.7 * deep) * (1.0 - SILT * min(depth, 0.6));
}

vec3 bed_albedo(vec2 place, float depth) {
    return bed_from(pebbles_at(place), sand_level(place, -depth), depth);
}

// Emboss bump mapping: where the ground rises towards the sun it is in shade. It multiplies the
// sunlight, and costs one more read.
float shore_relief(vec2 place, vec4 texel, float level, float rippled) {
    const float STEP = 0.011, PEBBLE_RELIEF = 2.6, RIPPLE_RELIEF = 1.1;
    vec4 ahead = pebbles_at(place + STEP * sun_direction.xz);
    float on_sand = saturate(8.0 * (level - texel.a));
    return clamp(1.0 + PEBBLE_RELIEF * (max(texel.a, level) - max(ahead.a, level)) +
                     RIPPLE_RELIEF * rippled * on_sand * (texel.b - ahead.b), 0.25, 1.45);
}

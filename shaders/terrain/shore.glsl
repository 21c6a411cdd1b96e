// Rippled sand with drifts of half-buried pebbles: the pond's bed, and the beach that it rises to.
#include "art.glsl"
#include "ground.glsl"

// Red and green are the pebbles' brightness and warmth, alpha their height, and blue the sand's.
uniform sampler2D pebbles_texture;

// What water does to their colours.
const vec3 WET_SAND = vec3(0.43, 0.41, 0.33);
const float WET_PEBBLE = 0.58;

// Triangle waves bend the tile and the drifts, which hides the repeats of both.
vec2 bent(vec2 place) {
    return QUALITY == LOW ? place : place + 0.9 * abs(fract(place.yx * 0.17 + 0.2) - 0.5);
}

vec4 pebbles_at(vec2 place) {
    const mat2 TO_TILE = mat2(0.33, 0.2, -0.2, 0.33);
    return texture(pebbles_texture, bent(place) * TO_TILE, GROUND_MIP_BIAS);
}

// How high the sand lies among the pebbles: 1 buries them all. Waves wash it out of the shallows.
float sand_level(vec2 place, float depth) {
    vec2 at = bent(place);
    vec3 drifts = abs(fract(at.x * vec3(0.19, -0.13, 0.41) + at.y * vec3(0.08, 0.23, -0.33)) - 0.5);
    return max(dot(drifts, vec3(2.0, 2.0, 1.0)) + min(3.0 * depth - 1.0, -0.42), 0.1);
}

// `sand` is its colour, and `stone` tints the pebbles.
vec3 shore_albedo(vec4 texel, float level, vec3 sand, vec3 stone) {
    const vec3 COOL = vec3(0.48, 0.52, 0.5), WARM = vec3(1.35, 0.74, 0.3);
    const float CONTACT = 0.8; // how much darker the sand is against a pebble
    float exposed = texel.a - level;
    sand *= 1.0 - CONTACT * saturate(min(1.0 + 5.5 * exposed, 1.6 - 1.4 * level));
    // A pebble curves away where it meets the sand.
    stone *= texel.r * (0.2 + texel.r) * min(0.6 + 4.0 * exposed, 1.1);
    return mix(sand, mix(COOL, WARM, texel.g + 0.35 * desert) * stone, saturate(36.0 * exposed));
}

// From 0 to 1, as the eye rises to where it takes in the whole pond.
float aloft() {
    return saturate(0.1 * eye.y - 1.1);
}

// Ripples form in the sand only under water, and die out away from the drifts. From high up they
// would look like hatching.
float rippled(float depth, float level) {
    return saturate(min(8.0 * depth, 2.5 - 1.7 * level)) * (1.0 - aloft());
}

vec3 bed_albedo_from(vec4 texel, float level, float depth) {
    // How much paler it is for each metre down. From high up, darkness is all that shows the depth.
    float cleaner = mix(0.7, -0.85, aloft());
    float ripples = rippled(depth, level) * (0.8 * texel.b - 0.35);
    vec3 sand = sand_colour * (WET_SAND * max(1.0 + cleaner * depth + ripples, 0.2));
    return shore_albedo(texel, level, sand, WET_PEBBLE * deep_stone_tint(depth));
}

vec3 bed_albedo(vec2 place, float depth) {
    return bed_albedo_from(pebbles_at(place), sand_level(place, depth), depth);
}

// Emboss bump mapping: where the ground rises towards the sun it is in shade. It multiplies the
// sunlight. The slope comes from the neighbouring pixels, which is cheaper than a second read.
float shore_emboss(vec2 place, vec4 texel, float level, float depth) {
    const float STEP = 0.011, PEBBLE_BUMP = 3.6, RIPPLE_BUMP = 2.2;
    vec2 right = dFdx(place), up = dFdy(place), sunward = STEP * sun_direction.xz;
    float area = right.x * up.y - right.y * up.x;
    vec2 pixels =
        vec2(sunward.x * up.y - sunward.y * up.x, right.x * sunward.y - right.y * sunward.x) *
        (area / (area * area + 1e-20));
    vec2 heights = vec2(max(texel.a, level), texel.b);
    vec2 rise = dFdx(heights) * pixels.x + dFdy(heights) * pixels.y;
    float on_sand = saturate(8.0 * (level - texel.a));
    return clamp(1.0 - PEBBLE_BUMP * rise.x -
                     RIPPLE_BUMP * rippled(depth, level) * on_sand * rise.y,
                 0.25, 1.45);
}

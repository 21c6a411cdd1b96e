// What covers the land where, and its colours. The grass uses it too, so that they meet unseen.
#include "scene.glsl"
#include "shadow_map.glsl"

uniform sampler2D ground_texture; // the map that src/render/terrain/ground_map.c makes

struct Cover {
    float into_turf, off_path; // metres past their edges
    float earthiness, mown;
};

Cover cover_at(vec2 place) {
    vec4 texel = textureLod(ground_texture, place * (1.0 / GROUND_MAP_SIZE) + 0.5, 0.0);
    vec2 metres = GROUND_DISTANCE_RANGE * (texel.rg - 0.5);
    return Cover(metres.x, metres.y, texel.b, texel.a);
}

// The colour of the open land, from two scales of noise: broad washes of sunny and lush green, with
// patches of rank grass in the lushest, and of straw in the driest.
vec3 turf_colour(float broad, float fine) {
    const vec3 RANK = vec3(-0.28, -0.17, -0.05), STRAW = vec3(0.3, 0.06, 0.2);
    float dry = 1.9 * broad + 0.25 * fine - 0.62, patches = broad + 0.7 * fine;
    vec3 tint = RANK * saturate(6.2 - 8.0 * patches) + STRAW * saturate(7.0 * patches - 6.9);
    return mix(lush_colour, dry_colour, saturate(dry)) *
           (0.87 + 0.26 * fine + tint * (1.0 - desert));
}

// How far the ground must stand in for plants, which take over near the eye.
float wildness_at(vec3 position) {
    return ramp(7.0, 20.0, distance(eye, position)) * (1.0 - desert);
}

// The water takes so much red that every stone would be one blue, so the deeper they lie the warmer
// they are painted. From above, their light has twice as far to go.
vec3 deep_stone_tint(float depth) {
    float share = QUALITY == LOW ? 0.6 : REFRACTED == 1 ? 0.95 : 0.4;
    float red = QUALITY == LOW || REFRACTED == 0 ? 1.9 : 1.4 + 4.0 * depth;
    return 1.0 + depth * share * vec3(red, 0.52, 0.1);
}

// What covers the land where, and its colours. The grass uses it too, so that they meet unseen.
#include "scene.glsl"
#include "shadow_map.glsl"

uniform sampler2D ground_texture; // the map that src/render/terrain/ground_map.c makes

struct Cover {
    float into_turf, off_path; // metres past their edges
    float earthiness, mown;
};

Cover cover_at(vec2 place) {
    const float MAP_SIZE = 72.0, DISTANCE_RANGE = 2.0;
    vec4 texel = textureLod(ground_texture, place / MAP_SIZE + 0.5, 0.0);
    vec2 metres = DISTANCE_RANGE * (texel.rg - 0.5);
    return Cover(metres.x, metres.y, texel.b, texel.a);
}

// 1 on turf, and 0 on sand, a path or water. Grass is trodden short near its edge.
float turf_cover(vec2 place) {
    return ramp(-0.04, 0.3, cover_at(place).into_turf);
}

// The colour of the open land, from two scales of noise: broad washes of sunny and lush green, and
// a cooler one in the lushest hollows.
vec3 turf_colour(float broad, float fine) {
    const vec3 HOLLOW = vec3(-0.17, -0.08, 0.0);
    float dry = 1.9 * broad + 0.25 * fine - 0.62;
    return mix(lush_colour, dry_colour, saturate(dry)) *
           (0.87 + 0.26 * fine + HOLLOW * (saturate(0.7 - 1.5 * dry) * (1.0 - desert)));
}

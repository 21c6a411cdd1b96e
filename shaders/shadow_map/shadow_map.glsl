// The two maps that src/render/light/shadow_map.c draws.
#include "scene.glsl"

// --- The ground's shadow map holds the whole land from above: finest at the pond, and ever coarser
// towards the horizon. It has the shadows of what stands still.

uniform sampler2D shadow_map_texture;

// Where its spare channels read the noise texture, whose tile is this many metres wide.
const float LAND_NOISE_SIZE = 31.0;
const vec2 LAND_NOISE_OFFSET = vec2(0.31, 0.1);

struct Shadow {
    float sun, sky;    // how much of each gets past the props
    float broad, fine; // noise that never repeats, in the two spare channels
};

vec2 shadow_map_uv(vec2 place) {
    return 0.5 + 0.5 * place / (length(place) + SHADOW_MAP_FOCUS);
}

Shadow shadow_at_uv(vec2 uv) {
    vec4 texel = textureLod(shadow_map_texture, uv, 0.0);
    return Shadow(texel.r, texel.g, texel.b, texel.a);
}

Shadow shadow_at(vec2 place) {
    return shadow_at_uv(shadow_map_uv(place));
}

// --- The depth map is the pond and its banks as the sun sees them, with all that moves.

// Its texture coordinates and depth.
vec3 depth_map_point(vec3 position) {
    vec4 point = vec4(unrefracted(position), 1.0);
    return vec3(dot(depth_map_u, point), dot(depth_map_v, point),
                0.5 - dot(point.xyz, depth_map_light) * (1.0 / DEPTH_MAP_RANGE));
}

// 1 well inside it, and 0 outside.
float depth_map_coverage(vec3 point) {
    vec2 off_centre = abs(point.xy - 0.5);
    return saturate(12.0 - 24.0 * max(off_centre.x, off_centre.y));
}

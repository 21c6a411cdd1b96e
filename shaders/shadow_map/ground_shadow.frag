// Bakes a depth map into the ground's shadow map. From the sun, with a short reach, that gives soft
// shadows. From straight above, with a long one, it gives ambient occlusion.
#include "shadow_map.glsl"

uniform sampler2D source_texture; // the depth map
uniform sampler2D model_texture;  // the ground's height, laid out as the shadow map is
uniform sampler2D noise_texture;
uniform int taps;
uniform float reach;    // metres
uniform float strength; // how dark it is under a roof
uniform float airiness; // how soon that fades with the roof's height
uniform float paving;   // anything lower than this is itself the ground

in vec2 uv;

out vec4 result;

const float BIAS = 0.03; // metres
const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

// Metres from a point of the depth map to the thing that is nearest the light.
float cover_at(vec3 point) {
    return (point.z - textureLod(source_texture, point.xy, 0.0).r) * DEPTH_MAP_RANGE;
}

void main() {
    vec2 warped = uv * 2.0 - 1.0; // this undoes shadow_map_uv
    vec2 place = warped * SHADOW_MAP_FOCUS / max(1.0 - length(warped), 0.004);
    vec3 point = depth_map_point(vec3(place.x, textureLod(model_texture, uv, 0.0).r, place.y));
    float own = max(cover_at(point), 0.0), floor_height = BIAS + own * step(own, paving);

    vec2 per_metre = vec2(length(depth_map_u.xyz), length(depth_map_v.xyz)), way = vec2(1.0, 0.0);
    float hidden = 0.0;
    for (int i = 0; i < taps; i++, way = GOLDEN_TURN * way) {
        float radius = reach * (float(i) + 0.7) / float(taps);
        float height =
            max(cover_at(point + vec3(way * radius * per_metre, 0.0)) - floor_height, 0.0);
        // The horizon's sine. Light gets in under what is high, such as a crown.
        hidden +=
            height * inversesqrt(height * height + radius * radius) / (1.0 + airiness * height);
    }
    float open = 1.0 - strength * hidden / float(taps) * depth_map_coverage(point);
    vec2 pattern = textureLod(noise_texture, place / LAND_NOISE_SIZE + LAND_NOISE_OFFSET, 0.0).rg;
    result = vec4(open, open, pattern);
}

// The scene's values, and the few constants and functions that every pass of the range uses.
#if VERTEX_STAGE || !RELAY
#define EACH
layout(std140) uniform Scene {
#include "scene_values.glsl"
};
#undef EACH
#endif
#include "relay.glsl"

const float PI = 3.14159265;
const float POND_SIZE = 16.0;
const vec3 UP = vec3(0.0, 1.0, 0.0);

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// Like smoothstep, but it may also run downhill.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

// The shade map holds the whole land: finest at the pond, and ever coarser towards the horizon.
vec2 shade_map_uv(vec2 place) {
    return 0.5 + 0.5 * place / (length(place) + 14.0);
}

// How much of the sun reaches a point.
#include "caustics.glsl"
#include "scene.glsl"
#include "shadow_map.glsl"

// 1 in the open, 0 in shadow, and more than 1 where the water focuses the light.
float sunlight_at(vec3 position, vec3 normal) {
    vec2 fall = sun_direction.xz / max(sun_direction.y, 0.2);
    return shadow_at(position.xz - fall * max(position.y, 0.0)).sun * caustics_at(position);
}

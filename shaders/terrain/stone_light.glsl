// The diffuse light on a stone: per vertex on low, and otherwise per pixel.
#include "lighting.glsl"
#include "sunlight.glsl"

// `openness` is 0 where it meets the ground, and 1 or more well above.
vec3 stone_light(vec3 position, vec3 normal, float sunlit, float openness) {
    const float WRAP = 0.12, CONTACT = 0.6;
    float sun = max(dot(normal, sun_direction) + WRAP, 0.0) * min(0.5 + sun_direction.y, 0.95);
    float contact = CONTACT * saturate(1.0 - openness);
    return sun_colour * (sun * sunlit * (1.0 - 0.6 * contact)) +
           (1.15 * ambient(normal) + point_lights(position, normal, WRAP)) * (1.0 - contact);
}

#include "lighting.glsl"

// The light on a tree's crown. Both directions are in the card's own axes, with Z to the eye.
vec3 crown_light(vec3 normal, vec3 sun) {
    const float WRAP = 0.25, TRANSLUCENCY = 0.45, AMBIENT = 1.2;
    const vec3 THROUGH_LEAVES = vec3(1.0, 1.0, 0.4);
    float direct = max(0.85 * dot(normal, sun) + WRAP, 0.0);
    float rim = max(-sun.z, 0.0) * (1.1 - normal.z) * TRANSLUCENCY;
    return sun_colour * (direct + rim * THROUGH_LEAVES) + AMBIENT * ambient(normal);
}

// What grows on a structure, and where the pond wets it and lights it.
#include "scene.glsl"

const vec3 DARK_MOSS = vec3(0.02, 0.048, 0.008), BRIGHT_MOSS = vec3(0.12, 0.17, 0.018);
const vec3 ALGAE = vec3(0.07, 0.12, 0.025);
const float DRY_ABOVE = 0.075, WET_BELOW = 0.045; // metres above the calm water
const float WET_DARKENING = 0.55, RAIN_DARKENING = 0.35;

// It is thickest just under the surface, where there is most light.
float algae_cover(float height, float growth) {
    return saturate(0.55 + 0.8 * growth + 0.7 * height);
}

// Where the sunlight that the pond throws on a point has met the water.
vec2 bounce_point(vec3 position) {
    return position.xz + sun_direction.xz * (position.y / max(sun_direction.y, 0.5) + 0.25);
}

#define CLOUDS_PER_VERTEX
#define SMOOTH_CAUSTICS
#include "shore.glsl"
#include "sunlight.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 sunlight, skylight;

void main() {
    float depth = max(-position.y, 0.0), level = sand_level(position.xz, depth);
    vec4 pebbles = pebbles_at(position.xz);
    float sun = solid_sunlight_at(position, UP);
#if QUALITY == HIGH
    sun *= shore_emboss(position.xz, pebbles, level, depth);
#endif
    vec3 albedo = bed_albedo_from(pebbles, level, depth);
    // An eye in the water adapts to the sand, which would otherwise look olive.
    if (REFRACTED == 0) albedo *= vec3(0.95, 1.2, 1.7);
    result = output_surface(albedo * (sunlight * sun + skylight), position, 1.0);
}

#define CLOUDS_PER_VERTEX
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
    sun *= shore_relief(position.xz, pebbles, level, depth);
#endif
    vec3 albedo = bed_albedo_from(pebbles, level, depth);
    result = output_surface(albedo * (sunlight * sun + skylight), position, 1.0);
}

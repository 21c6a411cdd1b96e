#define CLOUDS_PER_VERTEX
#include "shore.glsl"
#include "sunlight.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 sunlight, skylight;

void main() {
    const vec3 ALGAE = vec3(0.62, 0.74, 0.45); // it grows round whatever shades the bed
    Shadow shadow = shadow_at(position.xz);
    float depth = max(-position.y, 0.0), level = sand_level(position.xz, depth);
    vec4 pebbles = pebbles_at(position.xz);
    float sun = solid_sunlight_at(position, UP);
#if QUALITY == LOW
    sun *= shadow.sun;
#elif QUALITY == HIGH
    sun *= shore_relief(position.xz, pebbles, level, depth);
#endif
    float algae =
        saturate(2.0 * (1.0 - shadow.sky) + 2.0 * (shadow.fine - 0.55)) * saturate(8.0 * depth);
    vec3 albedo = bed_albedo_from(pebbles, level, depth) * mix(vec3(1.0), ALGAE, algae);
    result = output_surface(albedo * (sunlight * sun + skylight * shadow.sky), position, 1.0);
}

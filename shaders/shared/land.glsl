// What the beach and the open land beyond it share.
#include "scene.glsl"
#include "output.glsl"
#include "shore.glsl"
#include "turf.glsl"

uniform sampler2D ground_texture;

in vec3 position;
in vec3 fill_light;
in float sunniness, steepness;
in vec4 haze;

// Red and green are the grass blades' brightness and dryness, and blue is the sand's grain.
vec3 ground_detail() {
    return texture(ground_texture, position.xz * mat2(0.52, -0.23, 0.23, 0.52)).rgb;
}

vec3 turf_albedo(Shade shade, vec3 detail) {
    vec3 blades = (0.15 + 1.7 * detail.r) * (1.0 + detail.g * vec3(0.6, 0.1, 0.3) - 0.1);
    vec3 turf = turf_colour(shade.broad, shade.fine) * mix(blades, vec3(0.35 + 1.3 * detail.b), desert);
    vec3 cliff = mix(vec3(0.07, 0.1, 0.05), vec3(0.36, 0.15, 0.07), desert) * (0.4 + 1.2 * shade.fine);
    return mix(turf, cliff, ramp(0.55, 0.85, steepness + shade.fine - 0.5));
}

vec3 lit_land(vec3 albedo, Shade shade, float grain) {
    float soot = 0.0;
    for (int i = 0; i < scorch_count; i++) soot = max(soot, cover(scorches[i], position.xz));
    albedo *= 1.0 - 0.92 * ramp(0.0, 0.7, soot * (0.3 + 1.4 * grain));
    return albedo * (sun_colour * sunniness * shade.sun + fill_light * shade.sky);
}

// What the ground is made of. The water and the grass use it too, so that they meet it unseen.
#include "scene.glsl"
#include "shadow_map.glsl"

// The colour of the open land, before its fine texture.
vec3 turf_colour(float broad, float fine) {
    float dry = saturate(1.7 * broad + 0.7 * fine - 0.7);
    return mix(lush_colour, dry_colour, dry) * (1.0 + (fine - 0.5) * (0.8 - 0.5 * desert));
}

vec3 sand_albedo(float grain) {
    return sand_colour * (0.35 + 1.3 * grain);
}

// Water darkens and deepens a colour.
vec3 soaked(vec3 albedo, float wet) {
    const float DARKENING = 0.58, SATURATION = 0.45;
    return albedo * (1.0 + wet * (SATURATION * albedo - DARKENING));
}

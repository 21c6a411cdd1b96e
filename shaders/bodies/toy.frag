#define POLISHED
#include "art.glsl"
#include "solid_fragment.glsl"
#include "underwater.glsl"

uniform sampler2D noise_texture;
uniform sampler2D model_texture;

in vec3 base_albedo;
in vec3 halo;
in vec2 grain_uv, paint_uv;
in float grain_strength, gloss, metal, painted;
in float above_water;

// In metres above the water. The submerged part overlaps the rest, or ripples would open a gap.
const float WET_BELOW = 0.012, DRY_ABOVE = 0.03, OVERLAP = 0.025;
const float PAINT_TRANSLUCENCY = 0.25;

void main() {
    vec3 grain = texture(noise_texture, grain_uv, MIP_BIAS).rgb - 0.5;
    vec3 albedo = base_albedo * max(1.0 + grain_strength * dot(grain, vec3(0.5, 1.0, 0.7)), 0.2);
#ifdef BOARD
    // The blast has chipped its paint.
    vec3 paint = to_linear(texture(model_texture, paint_uv, MIP_BIAS).rgb);
    albedo = mix(albedo, paint, painted * ramp(-0.2, -0.1, grain.g));
#endif
    // Wood and stone soak the water up, and paint hardly does.
    float wet = ramp(DRY_ABOVE, WET_BELOW, above_water + 0.02 * grain.r);
    albedo *= 1.0 - max(wet, 0.4 * wetness) * (0.62 - 0.5 * gloss);
#ifndef SUBMERGED
    if (above_water < 0.0) discard;
#endif
    vec3 normal = surface_normal * inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
    Material material = Material(max(gloss, 0.8 * wet), PAINT_TRANSLUCENCY * gloss, metal);
    result = output_surface(lit_material(albedo, normal, material) + halo, position, 1.0);
}

#include "art.glsl"
#include "solid_fragment.glsl"

uniform sampler2D noise_texture;

in vec3 base_albedo;
in float mossiness;

const float GRAIN_SCALE = 0.55;
const vec3 MOSS = vec3(0.1, 0.14, 0.025);
const float DRY_ABOVE = 0.06, WET_BELOW = 0.01; // metres above the water

vec3 noise_at(vec2 uv) {
    return texture(noise_texture, uv, MIP_BIAS).rgb;
}

void main() {
    vec3 normal = normalize(surface_normal), place = position * GRAIN_SCALE;
#if QUALITY == LOW
    vec3 grain = noise_at(place.xz + place.yy * vec2(0.9, -0.8)) - 0.5;
#else
    // Triplanar mapping, so a stone needs no seams.
    vec3 weight = normal * normal;
    vec3 grain = noise_at(place.zy) * weight.x + noise_at(place.xz) * weight.y +
                 noise_at(place.xy) * weight.z - 0.5;
#endif
    normal = normalize(normal + 0.9 * grain.gbr * vec3(1.0, 0.7, 0.5));

    vec3 albedo = base_albedo * (1.0 + 0.9 * grain.r + 0.7 * grain.g + grain.b);
    float moss =
        ramp(0.75, 1.0, normal.y * mossiness + 1.6 * grain.r + 0.8 * grain.b) * (1.0 - desert);
    albedo = mix(albedo, MOSS * (1.0 + 2.0 * grain.b), 0.85 * moss);
    float wet = max(ramp(DRY_ABOVE, WET_BELOW, position.y + 0.08 * grain.g), 0.5 * wetness);
    float gloss = 0.25 + 0.5 * wet * (1.0 - moss);
    result = output_surface(lit_solid(albedo * (1.0 - 0.5 * wet), normal, gloss), position, 1.0);
}

#include "art.glsl"
#include "shore.glsl"
#include "stone_light.glsl"
#include "underwater.glsl"
#include "wet.glsl"

uniform sampler2D noise_texture;

in vec3 position;
in vec3 surface_normal;
in vec3 base_albedo;
in float mossiness;
in float openness;
in float wet_height;
in vec3 vertex_light;

const vec3 DARK_MOSS = vec3(0.05, 0.1, 0.015), BRIGHT_MOSS = vec3(0.2, 0.27, 0.035);
const vec3 LICHEN = vec3(0.5, 0.5, 0.38), ALGAE = vec3(0.13, 0.17, 0.05);

vec3 noise_at(vec2 metres) {
    return texture(noise_texture, 0.42 * metres, MIP_BIAS).rgb - 0.5;
}

// Broad, middling and fine, each about 0.15 either side of nothing.
vec3 grain_at(vec3 normal) {
#if QUALITY == LOW || defined(SUBMERGED)
    return noise_at(position.xz + position.yy * vec2(0.9, -0.8));
#else
    // Triplanar mapping, so a stone needs no seams.
    vec3 weight = normal * normal;
    weight = normalize(weight * weight);
    return noise_at(position.zy) * weight.x + noise_at(position.xz) * weight.y +
           noise_at(position.xy) * weight.z;
#endif
}

// Bands of sediment, and pale rings of lichen.
vec3 rock_albedo(vec3 grain, float dry) {
    float strata = abs(fract(dot(position, vec3(1.1, 6.0, 0.7)) + 0.9 * grain.r) - 0.5) - 0.25;
    vec3 albedo = base_albedo * (1.0 + vec3(0.75, 0.6, 0.4) * grain.r + 0.3 * grain.g + 0.35 * grain.b +
                                 strata * mossiness * (0.3 + 0.5 * desert));
    float lichen = saturate(25.0 * (grain.g + 0.25 * grain.b - 0.5 * grain.r - 0.21));
    return mix(albedo, LICHEN, 0.6 * lichen * mossiness * dry * (1.0 - desert));
}

void main() {
    vec3 normal = normalize(surface_normal), grain = grain_at(normal);
    float above = position.y + 0.03 * grain.g;
    float splashed = saturate(90.0 * (wet_height - above));
    vec3 albedo = rock_albedo(grain, 1.0 - splashed);

    // Moss caps a boulder and creeps up from its foot. Under water, algae take its place.
    float growth = mossiness * max(normal.y, 1.0 - openness) + 1.5 * grain.r + 0.4 * grain.g + 0.3 * grain.b;
    float moss = saturate(14.0 * (growth - 0.72)) * (1.0 - desert) * (1.0 - splashed) * saturate(4.0 * mossiness);
    albedo = mix(albedo, mix(DARK_MOSS, BRIGHT_MOSS, saturate(1.7 * (growth - 0.7) + 1.6 * grain.b)), moss);
    albedo = mix(albedo, ALGAE, 0.6 * saturate(2.0 * growth - 0.5) * splashed);
    float wet = max(splashed, 0.8 * rain_soaking()) * (1.0 - 0.7 * moss);
    albedo = soaked(albedo, wet * (1.0 - 0.6 * saturate(-6.0 * above)));

#if QUALITY == LOW
    vec3 light = albedo * vertex_light * (0.4 + 0.6 * caustics_at(position));
#else
    normal = normalize(normal + grain.gbr * vec3(0.5, 0.35, 0.4) * (0.4 + mossiness + moss));
    float sunlit = solid_sunlight_at(position, normal);
    vec3 light = albedo * stone_light(position, normal, sunlit, openness);
#ifdef AIR
    light += wet_sheen(position, normal, sunlit).rgb * (wet * saturate(2.0 * openness));
#endif
#endif
    result = output_surface(light, position, 1.0);
}

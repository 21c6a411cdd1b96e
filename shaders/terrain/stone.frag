#define ONE_SHADOW_TAP
#include "art.glsl"
#include "stone.glsl"
#include "underwater.glsl"

uniform sampler2D noise_texture;

in vec3 position;
in vec3 surface_normal;
in vec3 base_albedo;
in float mossiness, openness;
in float past_crack, wet_height; // metres
in vec3 vertex_light;

const vec3 LICHEN = vec3(0.46, 0.46, 0.28), ALGAE = vec3(0.13, 0.17, 0.05);

vec3 noise_at(vec2 metres) {
    return texture(noise_texture, 0.42 * metres, MIP_BIAS).rgb - 0.5;
}

// Broad, middling and fine, each about 0.15 either side of nothing.
vec3 grain_at(vec3 normal) {
#if QUALITY != HIGH
    return noise_at(position.xz + position.yy * vec2(0.9, -0.8));
#else
    // Triplanar mapping, so a stone needs no seams.
    vec3 weight = normal * normal;
    weight = normalize(weight * weight);
    return noise_at(position.zy) * weight.x + noise_at(position.xz) * weight.y +
           noise_at(position.xy) * weight.z;
#endif
}

// Bands of sediment, and specks of lichen.
vec3 rock_albedo(vec3 grain, float dry) {
    float strata = abs(fract(dot(position, vec3(1.1, 6.0, 0.7)) + 0.9 * grain.r) - 0.5) - 0.25;
    vec3 albedo = base_albedo * (1.0 + vec3(0.75, 0.6, 0.4) * grain.r + 0.45 * grain.g +
                                 0.5 * grain.b + strata * mossiness * (0.3 + 0.5 * desert));
    if (QUALITY == LOW) return albedo;
    albedo *= 1.0 + (1.0 - mossiness) * (grain.g + 1.3 * grain.b); // a pebble is mottled instead
    float lichen = ramp(0.17, 0.27, 0.6 * grain.g + 0.6 * grain.b - 0.4 * grain.r);
    return mix(albedo, LICHEN, 0.5 * lichen * mossiness * dry * (1.0 - desert));
}

void main() {
    vec3 normal = normalize(surface_normal), grain = grain_at(normal);
    float above = position.y + 0.03 * grain.g;
    float splashed = saturate(90.0 * (wet_height - above));
    vec3 albedo = rock_albedo(grain, 1.0 - splashed);

    float from_crack = abs(past_crack + 0.07 * grain.r + 0.025 * grain.g);
    float crack = saturate(1.3 - from_crack / (0.006 + 0.03 * max(grain.r + 0.1, 0.0))) * mossiness;
    if (QUALITY == LOW) crack = 0.0;

    // Under water, algae take the place of moss.
    float growth = moss_growth(mossiness, normal, openness) + dot(grain, vec3(0.7, 0.35, 0.33)) +
                   (QUALITY == LOW ? 0.0 : 0.25 * mossiness * saturate(1.0 - 16.0 * from_crack));
    float moss = ramp(0.54, 0.72, growth) * (1.0 - desert) * (1.0 - splashed);
    vec3 moss_albedo = mix(DARK_MOSS, BRIGHT_MOSS, saturate(1.7 * (growth - 0.66) + 2.2 * grain.b));
    albedo = mix(albedo, moss_albedo, moss) * (1.0 - 0.6 * crack * (1.0 - 0.6 * moss));
    if (QUALITY != LOW) albedo = mix(albedo, ALGAE, 0.6 * saturate(2.0 * growth - 0.5) * splashed);

#if QUALITY == LOW
    vec3 light = wetted(albedo, position.y, splashed) * vertex_light;
#else
    float sunlit = solid_sunlight_at(position + 0.01 * normal, normal);
    normal = normalize(normal + grain.gbr * vec3(0.5, 0.35, 0.4) * (0.4 + mossiness + moss));
    vec3 light = lit_stone(albedo, position, normal, sunlit, openness, splashed);
#endif
    result = output_surface(light, position, 1.0);
}

#include "solid.glsl"

uniform sampler2D noise_texture;

void main() {
    vec3 normal = normalize(surface_normal), place = position * 0.55;
#if QUALITY == LOW
    vec3 grain = texture(noise_texture, place.xz + place.yy * vec2(0.9, -0.8)).rgb - 0.5;
#else
    // The grain is projected from above and from two sides, so a stone needs no seams.
    vec3 weight = normal * normal;
    vec3 grain = texture(noise_texture, place.zy).rgb * weight.x +
                 texture(noise_texture, place.xz).rgb * weight.y +
                 texture(noise_texture, place.xy).rgb * weight.z - 0.5;
#endif
    normal = normalize(normal + 0.9 * grain.gbr * vec3(1.0, 0.7, 0.5));

    vec3 albedo = colour.rgb * (1.0 + 0.9 * grain.r + 0.7 * grain.g + 1.0 * grain.b);
    float moss =
        ramp(0.75, 1.0, normal.y * colour.a + 1.6 * grain.r + 0.8 * grain.b) * (1.0 - desert);
    albedo = mix(albedo, vec3(0.1, 0.14, 0.025) * (1.0 + 2.0 * grain.b), 0.85 * moss);
    float wet = max(ramp(0.06, 0.01, position.y + 0.08 * grain.g), 0.5 * wetness);
    result = vec4(
        store(lit_solid(albedo * (1.0 - 0.5 * wet), normal, 0.25 + 0.5 * wet * (1.0 - moss))), 1.0);
}

// Stone, plaster, timber and ivy, weathered by where they stand.
#include "art.glsl"
#include "solid_fragment.glsl"

uniform sampler2D detail_texture; // height, its two slopes, and broad patches

in vec3 base_albedo;
in vec2 uv;
in vec4 finish;

const vec3 DARK_MOSS = vec3(0.035, 0.075, 0.012), BRIGHT_MOSS = vec3(0.17, 0.24, 0.03);
const vec3 LICHEN = vec3(0.5, 0.5, 0.38), ALGAE = vec3(0.07, 0.12, 0.025);
const vec3 CANDLELIGHT = vec3(7.0, 3.4, 1.1);
const float DRY_ABOVE = 0.075, WET_BELOW = 0.045; // metres above the calm water

void main() {
    float mossiness = finish.x, roughness = finish.y, gloss = finish.z, glow = finish.w;
    vec3 normal = normalize(surface_normal);
    vec4 grain = 2.0 * texture(detail_texture, uv, MIP_BIAS) - 1.0;
    vec3 albedo = base_albedo * (1.0 + roughness * (0.5 * grain.r + 0.12 * grain.g));

#if QUALITY == LOW
    float growth = grain.a;
#else
    // Growth spreads from one stone to the next, so it follows the place and not the stone.
    vec2 place = 0.45 * (position.xz + position.y * vec2(0.83, -0.67));
    float growth = 2.0 * texture(detail_texture, place, MIP_BIAS).a - 1.0 - 0.3 * grain.r;
    normal = normalize(normal + 0.3 * roughness * vec3(grain.g, grain.b - 0.5 * grain.g, grain.b));
    albedo = mix(albedo, LICHEN, saturate(2.0 * mossiness) * roughness * ramp(0.5, 0.58, grain.a + 0.2 * grain.b));
#endif
    float moss = ramp(0.0, 0.22, growth + 1.5 * mossiness - 0.75) * saturate(10.0 * mossiness);
    albedo = mix(albedo, mix(DARK_MOSS, BRIGHT_MOSS, saturate(0.5 + 0.6 * grain.r + 0.4 * grain.b)), 0.9 * moss);

    float height = position.y + 0.03 * growth;
    float wet = ramp(DRY_ABOVE, WET_BELOW, height);
#ifdef SUBMERGED
    // Algae is thickest just under the surface, where there is most light.
    albedo = mix(albedo, ALGAE * (1.0 + grain.r), saturate(0.62 + 0.7 * growth + 0.7 * height));
    gloss = 0.0;
#else
    albedo = mix(albedo, ALGAE, 0.6 * ramp(0.035, 0.0, height));
    albedo *= 1.0 - max(0.55 * wet, 0.35 * wetness * roughness);
    gloss = max(gloss, 0.8 * wet) * (1.0 - moss);
#endif

    vec3 light = lit_solid(albedo, normal, gloss);
    float dusk = saturate(night + ramp(0.2, 0.05, sun_direction.y) + 0.4 * overcast);
    light += base_albedo * CANDLELIGHT * (glow * dusk);
    result = output_surface(light, position, 1.0);
}

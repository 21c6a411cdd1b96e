#include "art.glsl"
#include "solid_fragment.glsl"

uniform sampler2D noise_texture;

in vec3 grain_place;
in float brokenness, above_water;
flat in vec3 colour;
flat in float paint, embers;

const vec3 RED = vec3(0.62, 0.025, 0.02), WHITE = vec3(0.8, 0.74, 0.62),
           CHAR = vec3(0.035, 0.022, 0.016);
const vec3 EMBER = vec3(3.0, 0.42, 0.02);
const float RINGS_A_METRE = 3.1;

void main() {
    vec2 uv = vec2(1.1 * (grain_place.x + grain_place.y), 0.09 * grain_place.z) + 9.0 * colour.r;
    vec3 grain = texture(noise_texture, uv, MIP_BIAS).rgb - 0.5;
    vec3 albedo = colour * (1.0 + 1.3 * grain.g + 0.6 * grain.b);
    // A slice of the bull's-eye, which the blast has chipped.
    float ring = sin(2.0 * PI * RINGS_A_METRE * length(grain_place.xz - vec2(0.15, 0.45)));
    float painted = paint * ramp(0.42, 0.38, abs(brokenness + 0.15) * 0.7 + 0.7 * grain.g);
    albedo = mix(albedo, mix(RED, WHITE, ramp(-0.15, 0.15, ring)), painted);
    float burnt = ramp(0.35, 0.95, brokenness + 0.9 * grain.g);
    albedo = mix(albedo, CHAR, 0.8 * burnt);
    float wet = ramp(0.02, 0.008, above_water);
    albedo *= 1.0 - 0.45 * wet;
    vec3 light = lit_solid(albedo, normalize(surface_normal), 0.25 + 0.5 * wet);
    result = output_surface(light + EMBER * (embers * burnt * burnt * burnt), position, 1.0);
}

// The wood of the target and the crates, whole or burst.
#define POLISHED
#include "art.glsl"
#include "solid_fragment.glsl"

uniform sampler2D model_texture;
uniform sampler2D noise_texture;
uniform float embers; // 1 just after a hit

in vec2 uv;
in float soot, lining, sky_visibility, broken_edge, metal;

const vec3 FRESH_WOOD = vec3(0.46, 0.26, 0.1), CHARCOAL = vec3(0.035, 0.028, 0.026);
const vec3 LINING = vec3(0.03, 0.018, 0.012), EMBER_GLOW = vec3(2.4, 0.3, 0.01);
const vec3 BROWNING = vec3(0.3, 0.45, 0.55); // what soot takes from the paint before it chars
const float PAINT_GLOSS = 0.42, METAL_GLOSS = 0.75, BURNT_GLOSS = 0.05;

void main() {
    vec2 along_grain = uv * vec2(0.16, 0.45) + 0.1 * (position.xz - position.y);
    vec3 blotches = texture(noise_texture, along_grain, MIP_BIAS).rgb - 0.5;
    vec3 albedo = mix(to_linear(texture(model_texture, uv, MIP_BIAS).rgb), FRESH_WOOD, broken_edge);
    float burn = soot * (1.0 - 0.75 * broken_edge);
    float charred =
        ramp(0.15, 0.95, burn * (1.0 + 1.5 * blotches.r + blotches.g + 0.6 * blotches.b));
    albedo =
        mix(albedo * (1.0 - burn * BROWNING), CHARCOAL * (1.0 + 2.0 * blotches.b), 0.93 * charred);

    float inside = lining * step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.5 - CRATE_FRAME);
    albedo = mix(albedo, LINING * (1.0 + 4.0 * blotches.g), inside);
    float gloss = mix(mix(PAINT_GLOSS, METAL_GLOSS, metal), BURNT_GLOSS, max(charred, inside));
    vec3 light = lit_material(albedo * sky_visibility, normalize(surface_normal),
                              Material(gloss, 0.0, metal));
    light += embers * inside * ramp(-0.1, 0.25, blotches.g) * EMBER_GLOW;
    result = output_surface(light, position, 1.0);
}

// A crate's wood, whole or burst. The vertex colour is not a colour: red is the soot, green marks
// the lining behind the planks, blue is the share of the sky seen, and alpha marks broken edges.
#include "solid.glsl"

uniform sampler2D model_texture;
uniform sampler2D noise_texture;
uniform float embers; // 1 just after a hit

const float FRAME = 0.125; // as tools/art/surfaces/crates.py paints it
const vec3 FRESH_WOOD = vec3(0.46, 0.3, 0.14), CHARCOAL = vec3(0.025);

void main() {
    vec3 blotches = texture(noise_texture, uv * vec2(0.16, 0.45) + 0.1 * (position.xz - position.y)).rgb - 0.5;
    vec3 albedo = mix(to_linear(texture(model_texture, uv).rgb), FRESH_WOOD, colour.a);
    float soot = colour.r * (1.0 - 0.6 * colour.a);
    float charred = ramp(0.15, 0.95, soot * (1.0 + 1.5 * blotches.r + blotches.g + 0.6 * blotches.b));
    albedo = mix(albedo * (1.0 - soot * vec3(0.3, 0.45, 0.55)), CHARCOAL * (1.0 + 2.0 * blotches.b), 0.93 * charred);

    float inside = colour.g * step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.5 - FRAME);
    albedo = mix(albedo, vec3(0.016, 0.011, 0.008) * (1.0 + 4.0 * blotches.g), inside);
    vec3 light = lit_solid(albedo * colour.b, normalize(surface_normal), 0.4 - 0.35 * max(charred, inside));
    light += embers * inside * ramp(-0.1, 0.25, blotches.g) * vec3(2.4, 0.3, 0.01);
    result = vec4(store(light), 1.0);
}

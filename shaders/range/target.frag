// The target's planks, which part and char as it bulges. Its vertex colour is not a colour: red
// is the soot, green the bulge in metres, and blue the share of the sky that it sees.
#include "solid.glsl"

uniform sampler2D model_texture;
uniform sampler2D noise_texture;
uniform float embers; // 1 just after a hit

// As tools/art/surfaces/crates.py paints them.
const float BATTEN = 0.095, PLANKS = 5.0;

void main() {
    float soot = colour.r, bulge = colour.g;
    vec3 albedo = to_linear(texture(model_texture, uv).rgb);
    float across = (uv.y - BATTEN) / (1.0 - 2.0 * BATTEN) * PLANKS, plank = floor(across);
    vec2 shift = vec2(0.37 * plank, 0.0) + 0.21 * (position.xz - position.y);
    vec3 fibres = texture(noise_texture, uv * vec2(0.07, 0.9) + 0.15 * shift).rgb - 0.5;
    vec3 blotches = texture(noise_texture, uv * vec2(0.3, 0.6) + 0.4 * shift).rgb - 0.5;

    // Gaps open between the planks, and each snaps once, along a line that its fibres make jagged.
    float to_seam = (0.5 - abs(fract(across) - 0.5)) / PLANKS + 0.03 * fibres.g;
    float to_snap = 0.55 * abs(uv.x - 0.25 - 0.5 * fract(0.618 * plank + 0.3) + 0.3 * fibres.g + 0.2 * fibres.b);
    float strain = 0.13 * sqrt(bulge * 0.25) * ramp(BATTEN, BATTEN + 0.05, 0.5 - max(abs(uv.x - 0.5), abs(uv.y - 0.5)));
    float to_crack = min(to_seam, to_snap + 0.006) - strain * (0.8 + 1.5 * blotches.r);
    float torn = saturate(150.0 * strain);
    albedo = mix(albedo, vec3(0.66, 0.48, 0.25), ramp(0.014, 0.0, to_crack) * torn * 0.75);

    float charred = ramp(0.25, 0.75, soot + (1.3 * blotches.g + 0.9 * fibres.b) * saturate(4.0 * soot));
    albedo = mix(albedo * (1.0 - 0.45 * soot), vec3(0.03, 0.026, 0.024) * (1.0 + 2.0 * fibres.b), 0.94 * charred);

    // Letting each triangle's own flatness show turns the bulges into creases.
    vec3 flat_normal = cross(dFdx(position), dFdy(position));
    flat_normal *= sign(dot(flat_normal, surface_normal)) * inversesqrt(dot(flat_normal, flat_normal) + 1e-24);
    vec3 normal = normalize(surface_normal + 0.45 * flat_normal);
    vec3 light = lit_solid(albedo * colour.b, normal, 0.35 + 0.25 * wetness - 0.3 * charred);

    vec3 inside = 0.02 * sky_light + embers * saturate(0.4 + 3.0 * blotches.g) * vec3(2.2, 0.3, 0.02);
    result = vec4(store(mix(light, inside, ramp(0.001, -0.004, to_crack) * torn)), 1.0);
}

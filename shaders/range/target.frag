// The target's planks, which part and char as it bulges. Its vertex colour is not a colour: red
// is the soot, green the bulge in metres, blue the share of the sky that it sees, and alpha how
// sharply the plank is bent there.
#include "solid.glsl"

uniform sampler2D model_texture;
uniform sampler2D noise_texture;
uniform float embers; // 1 just after a hit

// As tools/art/surfaces/crates.py paints them.
const float FRAME = 0.125, PLANKS = 4.0;

void main() {
    float soot = colour.r, bulge = colour.g;
    vec3 albedo = to_linear(texture(model_texture, uv).rgb);
    float across = (uv.y - FRAME) / (1.0 - 2.0 * FRAME) * PLANKS;
    vec2 shift = 0.1 * (position.xz - position.y);
    vec3 fibres = texture(noise_texture, uv * vec2(0.02, 0.36) + 0.1 * shift).rgb - 0.5;
    vec3 blotches = texture(noise_texture, uv * vec2(0.3, 0.4) + shift).rgb - 0.5;

    float charred =
        ramp(0.1, 0.95, soot * (1.0 + 1.5 * blotches.r + 0.7 * blotches.g + 0.5 * fibres.b));
    albedo = mix(albedo * (1.0 - soot * vec3(0.3, 0.45, 0.55)),
                 vec3(0.025) * (1.0 + 2.0 * blotches.b), 0.93 * charred);

    // Gaps open between the planks, and where one has snapped. Fresh wood shows along both.
    float torn = ramp(0.012, 0.04, bulge);
    float to_seam = (0.5 - abs(fract(across) - 0.5)) / PLANKS - 0.19 * min(bulge, 0.13);
    float splinters = abs(fract(uv.y * 26.0 + 3.0 * fibres.r) - 0.5) - 0.25;
    float to_snap = 0.05 * (1.0 - 62.0 * colour.a - 1.5 * fibres.g + 1.1 * splinters);
    float to_crack = min(to_seam, to_snap + 0.008);
    albedo = mix(albedo, vec3(0.62, 0.45, 0.24),
                 ramp(0.011, 0.004, min(to_seam + 0.003, 0.6 * to_snap)) * torn * 0.8);

    // Letting each triangle's own flatness show turns the bulges into creases.
    vec3 flat_normal = cross(dFdx(position), dFdy(position));
    flat_normal *=
        sign(dot(flat_normal, surface_normal)) * inversesqrt(dot(flat_normal, flat_normal) + 1e-24);
    vec3 normal = normalize(surface_normal + 0.8 * flat_normal);
    vec3 light = lit_solid(albedo * colour.b, normal, 0.35 + 0.25 * wetness - 0.3 * charred);

    vec3 inside = (0.012 + 0.05 * albedo * ramp(-0.02, 0.0, to_crack)) * (sky_light + sun_colour) *
                      vec3(1.0, 0.7, 0.5) +
                  embers * saturate(0.3 + 3.0 * blotches.g) * vec3(1.6, 0.16, 0.01);
    result = vec4(store(mix(light, inside, ramp(0.001, -0.004, to_crack) * torn)), 1.0);
}

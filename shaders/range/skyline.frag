// Lights the panorama, whose channels tools/art/skyline.py describes.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D skyline_texture;

in vec2 uv;
in vec2 sun_mix;
in vec3 air;
flat in vec3 tones[4];
flat in float murk;

void main() {
    vec4 land = textureLod(skyline_texture, uv, 0.0);
    float tone = 3.0 * land.b;
    vec3 albedo = tones[0] + tones[1] * min(tone, 1.0) + tones[2] * saturate(tone - 1.0) +
                  tones[3] * max(tone - 2.0, 0.0);
    vec3 light = sun_colour * dot(land.rg, sun_mix) + sky_light * (0.5 + 0.45 * (land.r + land.g));

    // The air thickens quickly as the nearness falls.
    float passed = land.a / (land.a + (1.2 - 0.45 * land.a) * murk * (2.0 - land.a));

    // The sky is land of no nearness, so an edge fades out through the colour of the air.
    result = vec4(store(mix(air, albedo * light, passed)), 1.0) * saturate(6.0 * land.a - 0.3);
}

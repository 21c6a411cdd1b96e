// Lights the panorama, whose channels tools/art/skyline.py describes.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D skyline_texture;

in vec2 uv;
in vec2 sun_mix;
in vec3 fog_colour;
flat in vec3 tones[4];
flat in float fog_depth;

void main() {
    vec4 land = textureLod(skyline_texture, uv, 0.0);
    float tone = 3.0 * land.b, nearness = land.a;
    vec3 albedo = tones[0] + tones[1] * min(tone, 1.0) + tones[2] * saturate(tone - 1.0) +
                  tones[3] * max(tone - 2.0, 0.0);
    vec3 light = sun_colour * dot(land.rg, sun_mix) + sky_light * (0.5 + 0.45 * (land.r + land.g));

    // The fog thickens quickly as the nearness falls.
    float transmittance =
        nearness / (nearness + (1.2 - 0.45 * nearness) * fog_depth * (2.0 - nearness));

    // The sky is land of no nearness, so an edge fades out through the colour of the fog.
    float opacity = saturate(6.0 * nearness - 0.3);
    result = vec4(encode(mix(fog_colour, albedo * light, transmittance)), 1.0) * opacity;
}

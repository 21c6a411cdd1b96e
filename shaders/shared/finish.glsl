// From light to the screen: bloom, a faint vignette, the tone curve and dithering.
#include "colour.glsl"

uniform sampler2D source_texture;
uniform sampler2D bloom_texture;

in vec2 uv;

out vec4 result;

vec4 finished(vec3 light) {
    light += 0.3 * textureLod(bloom_texture, uv, 0.0).rgb;
    light *= 1.0 - 0.36 * dot(uv - 0.5, uv - 0.5);
    return vec4(tone_curve(light) + pixel_noise(gl_FragCoord.xy) / 255.0, 1.0);
}

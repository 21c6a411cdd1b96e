// A round stain with a ragged edge. Foam breaks up into lace as it weakens.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D noise_texture;

in vec2 uv; // from -1 to 1
in vec2 place;
in vec4 colour;
flat in float lace;

void main() {
    vec3 grain = texture(noise_texture, mix(0.3, 0.13, lace) * place).rgb - 0.5;
    float body = colour.a * saturate(1.0 - dot(uv, uv));
    float opacity =
        ramp(0.0, 0.6, body - 3.0 * abs(grain.g) + 0.4 * grain.b) * mix(0.25, 0.85, lace) +
        mix(0.7, 0.1, lace) * body;
    result = vec4(store(colour.rgb), 1.0) * opacity * saturate(5.0 * body);
}

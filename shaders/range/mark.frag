// A round stain with a ragged edge. As it weakens, it breaks up into lace.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D noise_texture;

in vec2 uv; // from -1 to 1
in vec2 place;
in vec4 colour;

void main() {
    vec3 grain = texture(noise_texture, 0.3 * place).rgb - 0.5;
    float body = colour.a * saturate(1.0 - dot(uv, uv));
    float opacity = ramp(0.0, 0.7, body - 2.6 * abs(grain.g) + 0.9 * grain.b) * 0.6 + 0.35 * body;
    result = vec4(store(colour.rgb), 1.0) * opacity * saturate(5.0 * body);
}

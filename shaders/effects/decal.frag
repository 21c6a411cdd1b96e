// A round stain with a ragged edge. Foam breaks up into lace as it weakens.
#include "art.glsl"
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D noise_texture;

in vec2 uv; // from -1 to 1
in vec2 place;
in vec3 light;
in float strength;
flat in float foam;

// The scale of the noise, the opacity of the lace, and that of the film between it.
const vec3 STAIN = vec3(0.3, 0.25, 0.7), FOAM = vec3(0.13, 0.85, 0.1);

void main() {
    vec3 look = mix(STAIN, FOAM, foam);
    vec3 grain = texture(noise_texture, look.x * place, MIP_BIAS).rgb - 0.5;
    float body = strength * saturate(1.0 - dot(uv, uv));
    float lace = ramp(0.0, 0.6, body - 3.0 * abs(grain.g) + 0.4 * grain.b);
    result = vec4(encode(light), 1.0) * (lace * look.y + body * look.z) * saturate(5.0 * body);
}

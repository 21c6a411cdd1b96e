// A round stain with a ragged edge; or, with SHOCK, a band of ruffled water that foams.
#include "art.glsl"
#include "froth.glsl"
#include "output.glsl"

uniform sampler2D noise_texture;

in vec2 uv; // from -1 to 1
in vec2 place;
in float strength;
flat in vec3 light;

const vec3 RUFFLED = vec3(0.01, 0.07, 0.1);

void main() {
    float body = strength * saturate(1.0 - dot(uv, uv));
#ifdef SHOCK
    // A bright front, and behind it a dark cat's paw with a lace of foam.
    vec3 froth = QUALITY == LOW ? vec3(1.0, 0.5, 0.5) : froth_at(0.6 * place);
    float front = strength * ramp(0.8, 0.0, -uv.x) * ramp(0.22, 0.0, uv.x + 0.4 * froth.b - 0.2);
    result = mix(vec4(encode(RUFFLED * light), 1.0) * (0.5 * saturate(body)),
                 vec4(encode(light), 1.0), saturate(0.5 * front + lace(froth, 0.75 * body * body)));
#else
    vec3 grain = texture(noise_texture, 0.3 * place, MIP_BIAS).rgb - 0.5;
    float soot = ramp(0.0, 0.6, body - 3.0 * abs(grain.g) + 0.4 * grain.b);
    result = vec4(encode(light), 1.0) * (0.25 * soot + 0.7 * body) * saturate(5.0 * body);
#endif
}

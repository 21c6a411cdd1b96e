#include "art.glsl"
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D noise_texture;

in vec2 uv;
in vec3 light;
in float grazing;
flat in float tallness; // its height over its girth
flat in float age, seed;

const vec3 WATER = vec3(0.24, 0.5, 0.56), FOAM = vec3(0.92);
const float WATER_OPACITY = 0.38, FOAM_OPACITY = 0.93;
const float TEAR_WITH_HEIGHT = 0.72, TEAR_WITH_AGE = 0.55;

vec3 noise_at(float around, float up) {
    return texture(noise_texture, vec2(around, tallness * up) + seed, MIP_BIAS).rgb;
}

void main() {
    // Noise stretched upwards makes ribs. The sheet tears between them, from the rim down.
    vec3 froth = noise_at(uv.x, 0.3 * uv.y - 0.2 * age);
    vec3 ribs = noise_at(uv.x + 0.03 * froth.r, 0.04 * (uv.y - age));
    float body = 1.3 * ribs.g + 0.35 * (froth.g + froth.b) - 0.35 - TEAR_WITH_HEIGHT * uv.y -
                 TEAR_WITH_AGE * age * age;
    float foam = saturate(ramp(0.2, 0.0, body) + 2.5 * (froth.g - 0.5) + 0.5 * grazing * grazing);
    float opacity = ramp(0.0, 0.035, body) * mix(WATER_OPACITY, FOAM_OPACITY, foam) *
                    ramp(1.0, 0.9, uv.y) * ramp(1.0, 0.7, age);
    result = vec4(encode(light * mix(WATER, FOAM, foam)), 1.0) * opacity;
}

#include "scene.glsl"
#include "output.glsl"

uniform sampler2D noise_texture;
uniform vec4 splash;

in vec2 uv;
in vec3 light;
in float grazing;
flat in float tallness; // its height over its girth

void main() {
    // Noise stretched upwards makes ribs. The sheet tears between them, from the rim down.
    vec3 froth =
        texture(noise_texture, vec2(uv.x, tallness * (0.3 * uv.y - 0.2 * splash.z)) + splash.w).rgb;
    vec3 ribs = texture(noise_texture,
                        vec2(uv.x + 0.03 * froth.r, 0.04 * tallness * (uv.y - splash.z)) + splash.w)
                    .rgb;
    float body =
        1.3 * ribs.g + 0.35 * (froth.g + froth.b) - 0.35 - 0.72 * uv.y - 0.55 * splash.z * splash.z;
    float foam = saturate(ramp(0.2, 0.0, body) + 2.5 * (froth.g - 0.5) + 0.5 * grazing * grazing);
    float opacity = ramp(0.0, 0.035, body) * (0.38 + 0.55 * foam) * ramp(1.0, 0.9, uv.y) *
                    ramp(1.0, 0.7, splash.z);
    result = vec4(store(light * mix(vec3(0.24, 0.5, 0.56), vec3(0.92), foam)), 1.0) * opacity;
}

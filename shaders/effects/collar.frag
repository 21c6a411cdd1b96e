// The water round what floats: shade, and a soft meniscus that catches the light here and there,
// with a few bubbles clinging to it.
#include "froth.glsl"
#include "output.glsl"

in vec2 place;
in float from_hull;
flat in vec3 light;
flat in float strength;

void main() {
    const float MENISCUS = 0.17; // a share of the collar's width
    const vec3 SHADE = vec3(0.002, 0.022, 0.03), SHEEN = vec3(0.7, 0.95, 1.0);
    vec3 froth = froth_at(1.7 * place);
    float near = saturate(1.0 - from_hull), gleam = ramp(0.4, 0.9, froth.b);
    float width = max(MENISCUS, fwidth(from_hull));
    float meniscus = saturate(1.0 - abs(from_hull - 0.16 * froth.b) / width);
    float white = 0.3 * gleam * meniscus * meniscus * MENISCUS / width +
                  0.6 * lace(froth, (0.1 + 0.55 * gleam) * near * near * near);
    vec4 shade = vec4(encode(SHADE * light), 1.0) * (0.55 * near * near);
    result = strength * mix(shade, vec4(encode(light * SHEEN), 1.0), saturate(white));
}

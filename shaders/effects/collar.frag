// The water round what floats: a bright meniscus with bubbles clinging to it, shade, and the rings
// that its bobbing sends out.
#include "froth.glsl"
#include "output.glsl"

in vec2 place;
in vec2 from_hull;
flat in vec3 light;
flat in float strength;

void main() {
    const float MENISCUS = 0.007, RINGS_A_METRE = 17.0; // the first is metres wide
    const vec3 SHADE = vec3(0.002, 0.022, 0.03);
    vec3 froth = froth_at(1.3 * place);
    float metres = from_hull.x + 0.012 * (froth.b - 0.6), near = saturate(1.0 - from_hull.y);
    float pixel = fwidth(from_hull.x), width = max(MENISCUS, pixel);
    float meniscus = saturate(1.5 - abs(metres - MENISCUS) / width) * MENISCUS / width;
    float crest = abs(fract(RINGS_A_METRE * metres - 90.0 * breeze_phase) - 0.5);
    float ring = ramp(0.16, 0.0, crest) * near * saturate(2.0 - 4.0 * pixel * RINGS_A_METRE);
    float white = max(0.5 * meniscus + 0.3 * breeze * ring * froth.b,
                      lace(froth, (0.3 + froth.b) * near * near * near));
    vec4 shade = vec4(encode(SHADE * light), 1.0) * (0.6 * near * near);
    result = strength * mix(shade, vec4(encode(light * FOAM_ALBEDO), 1.0), saturate(white));
}

// Clear water shows by its edges, which reflect the sky, and by its highlight. Air in it is white.
#include "underwater.glsl"

in vec3 position;
in vec2 across;
flat in vec3 daylight, glint;
flat in vec2 highlight;
flat in float whiteness, opacity;
in float sparkle;

void main() {
    float edge = dot(across, across);
    float shine = ramp(0.3, 0.08, distance(across, highlight)) * sparkle;
    float cover = mix(0.1 + 0.55 * edge * edge, 0.85, max(whiteness, shine)) * ramp(1.0, 0.75, edge);
    vec3 light = mix(0.5 * (horizon + zenith), daylight, whiteness) + glint * shine * (1.0 - 0.8 * whiteness);
    result = output_surface(light, position, cover * opacity);
}

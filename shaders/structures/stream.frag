// Clear water shows by its edges, which reflect the sky, and by its highlight. Air in it is white.
#include "underwater.glsl"

in vec3 position;
in vec2 across;
flat in vec3 daylight, glint;
flat in vec2 highlight;
flat in float whiteness, opacity;
in float sparkle;
in float girth;

void main() {
    float edge = dot(across, across);
    float shine = ramp(0.3, 0.08, distance(across, highlight)) * sparkle;
    float cover =
        mix(0.1 + 0.55 * edge * edge, 0.85, max(whiteness, shine)) * ramp(1.0, 0.75, edge);
    float white = whiteness;
#if QUALITY != LOW
    // Froth is a raft of tiny bubbles, each a white ring round a clear middle.
    const float BUBBLES_ACROSS = 1.1;
    vec2 grid = BUBBLES_ACROSS * across + 23.0 * position.xz;
    grid.x += 0.5 * floor(grid.y);
    float ring = ramp(0.26, 0.04, abs(length(fract(grid) - 0.5) - 0.36));
    cover *= mix(1.0, (0.12 + 0.8 * ring) * (1.0 - 0.6 * edge), ramp(0.7, 1.0, whiteness));
    // A stream twists into strands, white and clear by turns, which follow its swellings down.
    float strand = ramp(0.32, 0.1, abs(fract(0.7 * across.x + 130.0 * girth) - 0.5));
    float stranded = ramp(0.0, 0.004, girth) * ramp(0.03, 0.14, whiteness);
    cover = mix(cover, (0.2 + 0.65 * strand) * ramp(1.0, 0.7, edge), stranded);
    white = mix(white, strand, stranded);
#endif
    vec3 light =
        mix(0.5 * (horizon + zenith), daylight, white) + glint * shine * (1.0 - 0.8 * whiteness);
    result = output_surface(light, position, cover * opacity);
}

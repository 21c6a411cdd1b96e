#include "solid_fragment.glsl"
#include "life.glsl"

in vec2 uv;
in vec3 colour;
flat in int part;

const int BODY = 0, EYE = 1, WING = 2;
const vec3 BLACK = vec3(0.01, 0.012, 0.015), MEMBRANE = vec3(0.8, 0.85, 0.9);

void main() {
    vec3 normal = normalize(gl_FrontFacing ? surface_normal : -surface_normal), albedo = colour;
    float opacity = 1.0, sharp = saturate(1.3 - 14.0 * fwidth(uv.y));
    if (part == WING) {
        // A film that shimmers, on a net of veins, with a dark cell near the tip.
        vec3 net =
            wobble(vec3(2.5 * uv.x + 0.25, 21.0 * uv.y + 0.4 * floor(2.5 * uv.x) + uv.x, 0.0));
        float vein = sharp * ramp(0.8, 1.0, max(net.x, net.y));
        float spot = ramp(0.07, 0.05, abs(uv.y - 0.83)) * ramp(0.45, 0.6, uv.x);
        albedo = mix(MEMBRANE + 0.2 * wobble(uv.y + 0.3 * uv.x + vec3(0.0, 0.33, 0.67)), BLACK,
                     max(0.6 * vein, spot));
        opacity = max(0.24 + 0.15 * vein + 0.3 * ramp(0.6, 1.0, uv.x), spot);
    } else if (part == BODY) {
        // Stripes run along its thorax, and rings round its abdomen.
        float phase = uv.y < 0.45 ? 3.0 * uv.x + 0.25 : 14.0 * uv.y + abs(uv.x);
        albedo = mix(colour, BLACK, ramp(0.2, 0.6, wobble(phase)) * max(sharp, 0.4));
    } else {
        albedo = 0.4 * colour + vec3(0.0, 0.06, 0.0);
    }
    // Nothing is sorted, so its far side is left out.
    if (part != WING && !gl_FrontFacing) opacity = 0.0;
    result = output_surface(lit_soft(albedo, normal, 0.85, 0.8), position, opacity);
}

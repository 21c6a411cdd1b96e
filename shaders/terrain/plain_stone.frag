#include "underwater.glsl"

in vec3 position;
in vec3 vertex_light;

// Crystals in the stone, which fade out before they are smaller than a pixel.
float speckle() {
    const float GRAINS_A_METRE = 120.0, CONTRAST = 0.6;
    vec2 at = GRAINS_A_METRE * (position.xz + position.yy * vec2(0.9, -0.8));
    float mixed = fract(dot(floor(at), vec2(0.7549, 0.5698)));
    return 1.0 + CONTRAST * (fract(61.0 * mixed * mixed) - 0.5) * saturate(1.3 - fwidth(at.x));
}

void main() {
    result = output_surface(vertex_light * (QUALITY == HIGH ? speckle() : 1.0), position, 1.0);
}

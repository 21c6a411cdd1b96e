#include "caustics.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 sunlit, shaded;
in vec2 bark;

// Ridges that wander along a branch, and break into plates.
float furrows() {
    vec2 wander = abs(
        fract(dot(position.xz, vec2(1.0, 0.6)) * vec2(7.0, 23.0) + bark.x * vec2(3.0, -5.0)) - 0.5);
    return 1.0 -
           0.7 * bark.y *
               saturate(1.2 -
                        4.5 * abs(fract(11.0 * bark.x + 1.2 * wander.x + 0.5 * wander.y) - 0.5));
}

void main() {
    result = output_surface((sunlit * caustics_at(position) + shaded) * furrows(), position, 1.0);
}

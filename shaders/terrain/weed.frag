#include "caustics.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 sunlit, shaded;

void main() {
    result = output_surface(sunlit * caustics_at(position) + shaded, position, 1.0);
}

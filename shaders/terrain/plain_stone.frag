#include "underwater.glsl"

in vec3 position;
in vec3 vertex_light;

void main() {
    result = output_surface(vertex_light, position, 1.0);
}

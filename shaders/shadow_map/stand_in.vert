// A box that casts the shadow of a launcher or a target.
#include "vertex.glsl"

in vec3 in_position;

void main() {
    gl_Position = project(in_position);
}

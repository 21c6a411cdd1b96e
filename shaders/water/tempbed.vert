#include "vertex.glsl"
in vec3 in_position;
out vec3 position;
void main() { position = in_position; position.y = -water_depth(position.xz); gl_Position = project(position); }

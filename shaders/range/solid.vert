#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

uniform mat4 placement;

out vec3 position;
out vec3 surface_normal;
out vec2 uv;
out vec4 colour;

void main() {
    position = (placement * vec4(in_position, 1.0)).xyz;
    surface_normal = mat3(placement) * in_normal;
    uv = in_uv;
    colour = in_colour;
    place_vertex(position);
}

#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"
#include "varnish.glsl"

uniform mat4 placement;
uniform float gloss;
uniform bool two_sided;

out vec3 position;
out vec3 surface_normal;
out vec2 uv;
out vec4 colour;
out vec3 corner_diffuse, corner_sheen;

void main() {
    position = (placement * vec4(in_position, 1.0)).xyz;
    surface_normal = mat3(placement) * in_normal;
    surface_normal *= inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
    if (two_sided && dot(surface_normal, eye - position) < 0.0) surface_normal = -surface_normal;
    Lighting light = solid_lighting(position, surface_normal, gloss);
    corner_diffuse = light.diffuse;
    corner_sheen = light.sheen;
    uv = in_uv;
    colour = in_colour;
    place_vertex(position);
}

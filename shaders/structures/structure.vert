#include "vertex.glsl"
#include "surface_lighting.glsl"

in vec3 in_position, in_normal, in_albedo;
in vec2 in_uv;
in vec4 in_finish;

out vec3 position, surface_normal;
out vec3 vertex_diffuse, vertex_specular;
out vec3 base_albedo;
out vec2 uv;
out vec4 finish; // mossiness, roughness, gloss and glow

void main() {
    position = in_position;
    surface_normal = in_normal * inversesqrt(dot(in_normal, in_normal) + 1e-20);
    base_albedo = in_albedo;
    uv = in_uv;
    finish = in_finish;
    finish.x *= 0.8 + 0.3 * surface_normal.y; // moss likes a ledge
    Lighting light = surface_lighting(position, surface_normal, in_finish.z);
    vertex_diffuse = light.diffuse;
    vertex_specular = light.specular;
    gl_Position = project(position);
}

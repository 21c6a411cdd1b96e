// What the vertex shaders of models and crates share.
#include "vertex.glsl"
#include "surface_lighting.glsl"

in vec3 in_position, in_normal;

uniform mat4 model_matrix;
uniform float gloss;
uniform bool two_sided;

out vec3 position;
out vec3 surface_normal;
out vec3 vertex_diffuse, vertex_specular;

void transform_and_light(float metal) {
    position = (model_matrix * vec4(in_position, 1.0)).xyz;
    surface_normal = mat3(model_matrix) * in_normal;
    surface_normal *= inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
    if (two_sided && dot(surface_normal, eye - position) < 0.0) surface_normal = -surface_normal;
    Lighting light = material_lighting(position, surface_normal, Material(gloss, 0.0, metal));
    vertex_diffuse = light.diffuse;
    vertex_specular = light.specular;
    gl_Position = project(position);
}

// What the vertex shaders of the creatures share.
#include "vertex.glsl"
#include "life.glsl"
#include "surface_lighting.glsl"

in vec3 in_position, in_normal, in_morph_position, in_morph_normal;
in vec2 in_uv;
in float in_joint, in_part;

out vec3 position;
out vec3 surface_normal;
out vec3 vertex_diffuse, vertex_specular;
out vec2 uv;
flat out int part;

// For low quality. What is thin is lit on the side that is seen.
void light_vertex(float gloss, float translucency, bool is_thin) {
    vec3 normal = normalize(surface_normal);
    if (is_thin && dot(normal, eye - position) < 0.0) normal = -normal;
    Lighting light = soft_lighting(position, normal, gloss, translucency);
    vertex_diffuse = light.diffuse;
    vertex_specular = light.specular;
}

// Its own left, up and ahead, rolled by a small angle to the left.
mat3 axes_along(vec3 forward, float roll) {
    vec3 left = normalize(cross(UP, forward));
    left = normalize(left - roll * cross(forward, left));
    return mat3(left, cross(forward, left), forward);
}

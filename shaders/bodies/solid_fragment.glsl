// What the fragment shaders of models, crates and stones share.
#include "output.glsl"
#include "surface_lighting.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 surface_normal;
in vec3 vertex_diffuse, vertex_specular;

// Low quality makes do with lighting per vertex.
vec3 lit_solid(vec3 albedo, vec3 normal, float gloss) {
#if QUALITY == LOW
    Lighting light = Lighting(vertex_diffuse, vertex_specular);
#else
    Lighting light = surface_lighting(position, normal, gloss);
#endif
    return albedo * light.diffuse + light.specular;
}

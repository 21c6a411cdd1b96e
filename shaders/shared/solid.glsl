// What the fragment shaders of solid things share.
#include "scene.glsl"
#include "output.glsl"
#include "light.glsl"
#include "varnish.glsl"

in vec3 position;
in vec3 surface_normal;
in vec2 uv;
in vec4 colour;
in vec3 corner_diffuse, corner_sheen;

// Low quality makes do with the light at the corners of each triangle.
vec3 lit_solid(vec3 albedo, vec3 normal, float gloss) {
    Lighting light = QUALITY == LOW ? Lighting(corner_diffuse, corner_sheen)
                                    : solid_lighting(position, normal, gloss);
    return albedo * light.diffuse + light.sheen;
}

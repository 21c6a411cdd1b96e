// What the fragment shaders of solids share.
#include "output.glsl"
#include "surface_lighting.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 surface_normal;
in vec3 vertex_diffuse, vertex_specular;

// Low quality makes do with lighting per vertex.
vec3 lit_material(vec3 albedo, vec3 normal, Material material) {
#if QUALITY == LOW
    Lighting light = Lighting(vertex_diffuse, vertex_specular);
#else
    Lighting light = material_lighting(position, normal, material);
#endif
#ifdef SUN_IS_LEFT_OUT
    light.diffuse +=
        sun_colour * (saturate(dot(normal, sun_direction)) * (0.8 - 0.65 * material.metal) *
                      solid_sunlight_at(position, normal));
#endif
    // Light that has wandered through a soft thing comes out deeper in colour.
    light.diffuse += (1.2 * material.translucency) * albedo * ground_light;
    return albedo * light.diffuse + light.specular;
}

vec3 lit_soft(vec3 albedo, vec3 normal, float gloss, float translucency) {
    return lit_material(albedo, normal, Material(gloss, translucency, 0.0));
}

vec3 lit_solid(vec3 albedo, vec3 normal, float gloss) {
    return lit_soft(albedo, normal, gloss, 0.0);
}

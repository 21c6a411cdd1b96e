// What the two vertex shaders of structures share.
#include "vertex.glsl"
#include "surface_lighting.glsl"

in vec3 in_position, in_normal, in_albedo;
in vec2 in_uv;
in vec4 in_finish; // mossiness, roughness, gloss and glow

// Its length is the area of the faces round it.
vec3 vertex_normal() {
    return in_normal * inversesqrt(dot(in_normal, in_normal) + 1e-20);
}

vec3 lantern_glow() {
    const vec3 CANDLELIGHT = vec3(4.0, 2.0, 0.7);
    return in_albedo * CANDLELIGHT * (in_finish.w * (lantern_power + 0.04));
}

// Moss likes a ledge.
float mossiness_on(vec3 normal) {
    return in_finish.x * (0.8 + 0.3 * normal.y);
}

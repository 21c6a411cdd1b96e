#include "plant_vertex.glsl"
#include "crown_lighting.glsl"

out vec2 uv;
out vec3 tint;
flat out vec3 card_sun;
flat out vec3 fog_light;

const float LEAN = 0.5;
const vec3 OUTLINES[8] = vec3[](
    vec3(0.95, 1.00, 0.85), vec3(0.65, 0.30, 1.00), vec3(0.70, 0.10, 1.00), vec3(1.00, 0.90, 0.80),
    vec3(1.00, 0.95, 1.00), vec3(0.70, 0.50, 1.00), vec3(0.90, 1.00, 0.70), vec3(1.00, 0.80, 0.60));

void main() {
    vec2 corner = card_corner(OUTLINES[int(in_atlas_cell)]);
    uv = atlas_uv(in_atlas_cell, corner);
    vec2 facing = normalize(eye.xz - in_foot.xz + 1e-3);
    card_sun = vec3(in_flip * dot(sun_direction.xz, vec2(facing.y, -facing.x)), sun_direction.y,
                    dot(sun_direction.xz, facing));
    vec4 fog = fog_to(in_foot);
    tint = in_tint * fog.a;
    fog_light = fog.rgb;
#if QUALITY == LOW
    // Lit as a plain ball, which saves reading the leaves' normals.
    tint *= crown_light(normalize(vec3(quad_corner(), 1.0)), card_sun);
#endif
    gl_Position = project(card_position(in_size, corner, LEAN));
}

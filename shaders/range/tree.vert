#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"
#include "card.glsl"
#include "crown.glsl"

out vec2 uv;
out vec3 tint;
flat out vec3 card_sun;
flat out vec3 air;

const vec3 OUTLINES[8] = vec3[](
    vec3(0.95, 1.00, 0.85), vec3(0.65, 0.30, 1.00), vec3(0.70, 0.10, 1.00), vec3(1.00, 0.90, 0.80),
    vec3(1.00, 0.95, 1.00), vec3(0.70, 0.50, 1.00), vec3(0.90, 1.00, 0.70), vec3(1.00, 0.80, 0.60));

void main() {
    float size = in_uv.x, cell = in_uv.y, flip = in_normal.x;
    vec2 corner = card_corner(OUTLINES[int(cell)]);
    uv = atlas_uv(cell, corner);
    vec2 facing = normalize(eye.xz - in_position.xz + 1e-3);
    card_sun = vec3(flip * dot(sun_direction.xz, vec2(facing.y, -facing.x)), sun_direction.y,
                    dot(sun_direction.xz, facing));
    vec4 haze = haze_to(in_position);
    tint = in_colour.rgb * haze.a;
    air = haze.rgb;
#if QUALITY == LOW
    // Lit as a plain ball, which saves reading the leaves' normals.
    tint *= crown_light(normalize(vec3(sprite_corner(), 1.0)), card_sun);
#endif
    place_vertex(card_position(size, corner, 0.5));
}

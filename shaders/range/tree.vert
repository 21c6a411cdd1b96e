#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"
#include "card.glsl"

out vec2 uv;
flat out vec3 card_sun; // the sun's direction in the card's own axes
flat out vec3 tint;
flat out vec3 fire;
flat out vec4 haze;

void main() {
    float size = in_uv.x, cell = in_uv.y, flip = in_normal.x;
    vec2 corner = sprite_corner();
    uv = atlas_uv(cell, corner * vec2(flip, 1.0));
    vec2 facing = normalize(eye.xz - in_position.xz + 1e-3);
    card_sun = vec3(flip * dot(sun_direction.xz, vec2(facing.y, -facing.x)), sun_direction.y,
                    dot(sun_direction.xz, facing));
    tint = in_colour.rgb;
    fire = firelight(in_position, vec3(0.0), 1.0);
    haze = haze_to(in_position);
    place_vertex(card_corner(in_position, size, corner, 0.5, in_normal.y));
}

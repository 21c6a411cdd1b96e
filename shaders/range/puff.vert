#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

out vec2 uv;
out float clearance; // above the ground and the water, in units of the distance it fades over
flat out vec3 puff_sun; // the sun's direction in the puff's own axes
flat out vec4 colour;
flat out vec3 fill_light;
flat out float heat;
out vec3 from_fire; // across the line of sight

void main() {
    float radius = in_uv.x, cell = in_uv.y, angle = in_normal.x;
    vec2 corner = sprite_corner() * 0.9; // the rim of a cell is empty
    vec3 right = cos(angle) * view_right + sin(angle) * view_up;
    vec3 up = cos(angle) * view_up - sin(angle) * view_right;
    vec3 to_eye = normalize(eye - in_position);
    vec3 position = in_position + radius * (corner.x * right + corner.y * up);

    uv = atlas_uv(cell, corner);
    clearance = (position.y - in_normal.z) / (0.6 * radius);
    puff_sun = vec3(dot(sun_direction, right), dot(sun_direction, up), dot(sun_direction, to_eye));
    colour = in_colour;
    heat = in_normal.y;
    from_fire = position - lamp_place.xyz;
    from_fire -= to_eye * dot(from_fire, to_eye);
    fill_light = mix(ground_light, sky_light, 0.85) * 1.25 + 0.25 * firelight(in_position, UP, 1.0);
    // It stands for a ball, so it takes the depth of the ball's near side and wraps round what is
    // inside it instead of being cut by it.
    float range = distance(eye, in_position);
    place_vertex(mix(position, eye, min(0.75 * radius / range, 0.8)));
}

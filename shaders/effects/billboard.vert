#include "vertex.glsl"
#include "lighting.glsl"

in vec3 in_centre, in_colour;
in float in_radius, in_angle, in_atlas_cell, in_opacity, in_heat;
in float in_floor_height; // of the ground or the water under it

out vec2 uv;
out float clearance; // above the floor, in units of the distance that it fades over
out vec3 from_fire;  // across the line of sight
flat out vec3 local_sun; // the sun's direction in the billboard's own axes
flat out vec3 colour, fill_light;
flat out float opacity, heat;

const float CELL_USED = 0.9;  // the rim of a cell is empty
const float SOFT_RADII = 0.6; // a soft particle: it fades over this height above its floor

void main() {
    vec2 corner = quad_corner() * CELL_USED;
    vec3 right = cos(in_angle) * view_right + sin(in_angle) * view_up;
    vec3 up = cos(in_angle) * view_up - sin(in_angle) * view_right;
    vec3 to_eye = normalize(eye - in_centre);
    vec3 position = in_centre + in_radius * (corner.x * right + corner.y * up);

    uv = atlas_uv(in_atlas_cell, corner);
    clearance = (position.y - in_floor_height) / (SOFT_RADII * in_radius);
    local_sun = sun_direction * mat3(right, up, to_eye);
    colour = in_colour;
    opacity = in_opacity;
    heat = in_heat;
    from_fire = position - light0_position;
    from_fire -= to_eye * dot(from_fire, to_eye);
    fill_light =
        mix(ground_light, sky_light, 0.85) * 1.25 + 0.25 * point_lights(in_centre, UP, 1.0);
    // It stands for a ball, so it takes the depth of the ball's near side and wraps round what is
    // inside it instead of being cut by it.
    float nearer = min(0.75 * in_radius / distance(eye, in_centre), 0.8);
    gl_Position = project(mix(position, eye, nearer));
}

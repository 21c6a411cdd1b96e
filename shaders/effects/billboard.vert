#include "lighting.glsl"
#include "vertex.glsl"

uniform sampler2D smoke_texture;

in vec2 in_corner;
in vec3 in_centre, in_colour;
in float in_radius, in_angle, in_atlas_cell, in_tallness, in_opacity, in_heat, in_tearing;
in float in_floor_height; // of the ground or the water under it
in vec2 in_churn;
in vec3 in_from_core;

out vec2 uv, churn_uv;
out vec2 from_core;      // of its fireball, across the line of sight
out float clearance;     // above the floor, in units of the distance that it fades over
out float upward;        // from -1 at its foot to 1 at its top
flat out vec3 local_sun; // the sun's direction in the billboard's own axes
flat out vec3 sunlit, shaded;
flat out float opacity, heat, tearing;
flat out float level; // of the mipmap: a whole one is read in half of the time

const float SOFT_RADII = 0.5; // a soft particle: it fades over this height above its floor
const float CHURN_SCALE = 0.055, CORE_RADIUS = 0.8;

void main() {
    vec2 corner = in_corner;
    vec3 right = cos(in_angle) * view_right + sin(in_angle) * view_up;
    vec3 up = cos(in_angle) * view_up - sin(in_angle) * view_right;
    vec3 to_eye = normalize(eye - in_centre);
    vec3 offset = corner.x * right + corner.y * up;
    upward = dot(offset, view_up);
    offset += (in_tallness - 1.0) * offset.y * (UP - to_eye.y * to_eye);
    vec3 position = in_centre + in_radius * offset;

    vec3 outward = in_from_core + in_radius * offset;
    from_core = vec2(dot(outward, view_right), dot(outward, view_up)) / CORE_RADIUS;
    uv = atlas_uv(in_atlas_cell, corner);
    churn_uv = CHURN_SCALE * corner + in_churn;
    clearance = (position.y - in_floor_height) / (SOFT_RADII * in_radius);
    local_sun = sun_direction * mat3(right, up, to_eye);
    float texels = 0.25 * float(textureSize(smoke_texture, 0).y) * pixel_angle *
                   distance(eye, in_centre) / in_radius;
    level = max(floor(log2(texels) + 0.3), 0.0);
    opacity = in_opacity;
    heat = in_heat;
    tearing = in_tearing;
    sunlit = in_colour * sun_colour;
    shaded = in_colour *
             (mix(ground_light, sky_light, 0.8) * 1.3 + 0.2 * point_lights(in_centre, UP, 1.0));
    // It stands for a ball, so it takes the depth of the ball's near side and wraps round what is
    // inside it instead of being cut by it.
    float nearer = min(0.75 * in_radius / distance(eye, in_centre), 0.8);
    gl_Position = project(mix(position, eye, nearer));
}

#include "vertex.glsl"
#include "lighting.glsl"
#include "sunlight.glsl"

in vec3 in_from, in_to;
in vec2 in_radii;
in float in_whiteness, in_opacity, in_roundness;

out vec3 position;
out vec2 across; // from -1 to 1; the second is 0 along a stream
flat out vec3 daylight, glint;
flat out vec2 highlight;
flat out float whiteness, opacity;
out float sparkle;
out float girth; // in metres

// As a stream falls and whitens, its necks pinch off and its swellings take up their water.
float beaded(float radius) {
    const float NECK = 0.007, SWELLING = 2.3; // the first in metres
    float parted = ramp(0.07, 0.28, in_whiteness) * (1.0 - in_roundness);
    return mix(radius, clamp(SWELLING * (radius - NECK), 0.0, 1.15 * radius), parted);
}

void main() {
    vec2 corner = quad_corner();
    bool at_end = corner.y > 0.0;
    position = at_end ? in_to : in_from;
    vec3 to_eye = eye - position;
    float range = length(to_eye);
    to_eye /= range;
    vec3 side = normalize(cross(in_to - in_from + 1e-4 * view_up, to_eye)),
         along = cross(to_eye, side);

    // Whatever is thinner than a pixel is drawn that wide, and fainter.
    float radius = beaded(at_end ? in_radii.y : in_radii.x);
    float drawn = max(radius, 0.8 * pixel_angle * range);
    opacity = in_opacity * mix(radius / drawn, 1.0, 0.3 * in_roundness);
    across = corner * vec2(1.0, in_roundness);
    position += drawn * (across.x * side + across.y * along);

    vec3 sunlight = sun_colour * solid_sunlight_at(in_from, UP);
    daylight = 0.3 * sunlight + 0.9 * sky_light + point_lights(in_from, UP, 1.0);
    glint = 0.9 * sunlight + horizon;
    highlight = 0.5 * vec2(dot(sun_direction, side), in_roundness * dot(sun_direction, along));
    whiteness = in_whiteness;
    girth = (1.0 - in_roundness) * (at_end ? in_radii.y : in_radii.x);
    // A stream catches the sun where it swells.
    sparkle = max(in_roundness, saturate(0.55 + 4.0 * (in_radii.y - in_radii.x) /
                                                    distance(in_from, in_to + 1e-4)));
    gl_Position = in_from.y < 0.0 ? project(position) : project_afloat(position);
}

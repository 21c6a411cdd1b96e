// A ball that is drawn on a quad.
#include "vertex.glsl"

in vec3 in_centre, in_stretch;
in vec2 in_wobble;
in float in_radius, in_opacity, in_is_mote;

out vec2 place; // in radii from its middle
flat out vec3 centre, along, across, to_eye;
flat out vec2 wobble;
flat out float pixels, opacity, is_mote;

const float LEAST_PIXELS = 1.2; // anything smaller is drawn this large and fainter
const float MARGIN = 1.25;      // for its wobble

void main() {
    float range = distance(eye, in_centre);
    to_eye = (eye - in_centre) / range;
    vec3 stretch = in_stretch - to_eye * dot(in_stretch, to_eye) + 1e-5 * view_up;
    along = normalize(stretch);
    across = cross(to_eye, along);
    float radius = max(in_radius, LEAST_PIXELS * range * pixel_angle);
    float longer = 1.0 + length(stretch);

    place = quad_corner() * MARGIN;
    centre = in_centre;
    wobble = in_wobble;
    pixels = radius / (range * pixel_angle);
    opacity = in_opacity * in_radius / radius;
    is_mote = in_is_mote;
    gl_Position = project(
        in_centre + radius * (along * place.x * longer + across * place.y * inversesqrt(longer)));
}

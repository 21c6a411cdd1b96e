// A rounded line from a point back along its trail: rain, sparks, spray, flames and glows.
#include "vertex.glsl"

in vec3 in_head, in_trail, in_colour;
in float in_radius, in_strength, in_solidity;

out vec2 place;             // in radii from the middle: along the streak, and across it
flat out float half_length; // of its straight part
flat out vec3 colour;
flat out float strength, solidity;

// In pixels. Anything thinner is drawn this wide and fainter, so that it does not flicker.
const float LEAST_RADIUS = 1.1;

void main() {
    vec3 middle = in_head - 0.5 * in_trail;
    vec3 to_eye = eye - middle;
    float range = length(to_eye);
    to_eye /= range;
    vec3 trail = in_trail - to_eye * dot(in_trail, to_eye) + 1e-5 * view_up;
    vec3 along = normalize(trail), across = cross(along, to_eye);

    float radius = max(in_radius, LEAST_RADIUS * range * pixel_angle);
    half_length = 0.5 * length(trail) / radius;
    place = quad_corner() * vec2(half_length + 1.0, 1.0);
    colour = in_colour;
    strength = in_strength * in_radius / radius;
    solidity = in_solidity;
    vec3 position = middle + radius * (along * place.x + across * place.y);
    gl_Position = project(mix(position, eye, min(radius / range, 0.8)));
}

#include "scene.glsl"
#include "vertex.glsl"

out vec2 place;       // in radii from the middle: along the streak, and across it
flat out float reach; // half the length of its straight part
flat out vec4 colour;
flat out float solidity;

// A rounded line from a point back along its trail: rain, sparks, spray, flames and glows.
void main() {
    vec3 middle = in_position - 0.5 * in_normal;
    vec3 to_eye = eye - middle;
    float range = length(to_eye);
    to_eye /= range;
    vec3 trail = in_normal - to_eye * dot(in_normal, to_eye) + 1e-5 * view_up;
    vec3 along = normalize(trail), across = cross(along, to_eye);

    // Anything thinner than a pixel is drawn a pixel wide and fainter, so it does not flicker.
    float radius = max(in_uv.x, 1.1 * range * pixel_angle);
    reach = 0.5 * length(trail) / radius;
    place = sprite_corner() * vec2(reach + 1.0, 1.0);
    colour = vec4(in_colour.rgb, in_colour.a * in_uv.x / radius);
    solidity = in_uv.y;
    vec3 position = middle + radius * (along * place.x + across * place.y);
    place_vertex(mix(position, eye, min(radius / range, 0.8)));
}

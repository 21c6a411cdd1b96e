#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

out vec2 uv;
out vec2 place;
out vec4 colour;
flat out float lace;

void main() {
    uv = in_uv;
    place = in_position.xz;
    lace = in_colour.r; // only what is white is foam
    colour = in_colour * vec4(sun_colour * ground_sunniness(UP) + sky_light, 1.0);
    // Drawn a little nearer than it is, so that neither the land nor a wave cuts it.
    place_vertex(mix(in_position, eye, 0.15 / (distance(eye, in_position) + 0.2)));
}

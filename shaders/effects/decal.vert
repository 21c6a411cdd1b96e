#include "lighting.glsl"
#include "vertex.glsl"

in vec3 in_position;
in vec2 in_uv;
in float in_whiteness, in_strength;

out vec2 uv;
out vec2 place;
out float strength;
flat out vec3 light;

// In metres. It is drawn this much nearer than it is, so that neither the land nor a wave cuts it.
const float DEPTH_BIAS = 0.15;

void main() {
    uv = in_uv;
    place = in_position.xz;
    light = in_whiteness * light_on_surface();
    strength = in_strength;
    gl_Position = project(mix(in_position, eye, DEPTH_BIAS / (distance(eye, in_position) + 0.2)));
}

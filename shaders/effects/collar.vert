#include "lighting.glsl"
#include "vertex.glsl"

in vec3 in_position;
in float in_from_hull, in_strength;

out vec2 place;
out float from_hull; // as a share of the collar's width
flat out vec3 light;
flat out float strength;

void main() {
    place = in_position.xz;
    from_hull = in_from_hull;
    light = light_on_surface();
    strength = in_strength;
    gl_Position = project_afloat(in_position);
}

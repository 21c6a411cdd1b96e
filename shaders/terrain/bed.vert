#include "vertex.glsl"
#include "lighting.glsl"
#include "sunlight.glsl"

in vec3 in_position, in_normal;

out vec3 position;
out vec3 sunlight, skylight; // before shadows

void main() {
    position = in_position;
    sunlight = sun_colour * (ground_diffuse(normalize(in_normal + UP)) * cloud_shadow_at(position));
    skylight = sky_light + point_lights(position, UP, 1.0);
    gl_Position = project(position);
}

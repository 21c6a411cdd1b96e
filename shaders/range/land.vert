#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

out vec3 position;
out vec3 fill_light;
out float sunniness, steepness;
out vec4 haze;

void main() {
    position = in_position;
    // Blades and grains stand up from the ground, so they catch even a grazing sun.
    sunniness = max(0.85 * dot(in_normal, sun_direction) + 0.12, 0.0);
    steepness = 2.0 * length(in_normal.xz) * ramp(60.0, 400.0, length(position.xz));
    fill_light = ambient(in_normal) + firelight(position, in_normal, 0.2);
    haze = haze_to(position);
    place_vertex(position);
}

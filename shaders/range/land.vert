#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

out vec3 position;
out float sunniness;
out vec3 fill_light;
out vec2 shade_uv;
out float from_water;
out vec4 haze;

void main() {
    position = in_position;
    from_water = in_uv.x;
    sunniness = ground_sunniness(in_normal);
    fill_light = sky_light + firelight(position, in_normal, 0.3);
    shade_uv = shade_map_uv(position.xz);
    haze = haze_to(position);
    place_vertex(position);
}

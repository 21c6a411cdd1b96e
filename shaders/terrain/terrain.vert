#include "vertex.glsl"
#include "lighting.glsl"
#include "shadow_map.glsl"

in vec3 in_position, in_normal;
in float in_from_water; // metres

out vec3 position;
out float diffuse;
out vec3 fill_light;
out vec2 shadow_uv;
out float from_water;
out vec4 fog;

void main() {
    const float WRAP = 0.3;
    position = in_position;
    from_water = in_from_water;
    diffuse = ground_diffuse(in_normal);
    fill_light = sky_light + point_lights(position, in_normal, WRAP);
    shadow_uv = shadow_map_uv(position.xz);
    fog = fog_to(position);
    gl_Position = project(position);
}

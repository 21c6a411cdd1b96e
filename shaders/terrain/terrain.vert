#include "vertex.glsl"
#include "sunlight.glsl"
#include "wet.glsl"

in vec3 in_position, in_normal;
in vec2 in_uv;          // the nearest place on the waterline
in float in_from_water; // metres

out vec3 position;
out vec3 sunlight, skylight; // before shadows
out vec4 fog;
out vec4 sheen; // of the ground, where it is wet
out vec2 shadow_uv;
out float from_water;
out vec2 waterline, swash;

void main() {
    const float WRAP = 0.3, SHEEN_SPREAD = 0.04;
    position = in_position;
    from_water = in_from_water;
    waterline = in_uv;
    swash = swash_at(waterline);
    sunlight = sun_colour * ground_diffuse(in_normal);
#if QUALITY == LOW
    sunlight *= cloud_shadow_at(position);
#endif
    skylight = sky_light + point_lights(position, in_normal, WRAP);
    sheen = wet_sheen(position, normalize(in_normal + UP), 1.0, SHEEN_SPREAD);
    shadow_uv = shadow_map_uv(position.xz);
    fog = fog_to(position);
    gl_Position = project(position);
}

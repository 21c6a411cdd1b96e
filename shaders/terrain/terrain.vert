#include "vertex.glsl"
#include "ground.glsl"
#include "sunlight.glsl"
#include "wet.glsl"

in vec3 in_position, in_normal;
in vec2 in_waterline;   // the nearest place on it
in float in_from_water; // metres, or on low quality as if its beach were of full width

out vec3 position;
out vec3 sunlight, skylight; // before shadows, and after the fog
out vec3 fog_light;
out vec4 sheen; // of the ground, where it is wet
out vec2 shadow_uv;
out float buried; // the pebbles sink out of sight before the next band takes over
out vec2 waterline, swash;
out float lapping, wildness, pixel_size;

void main() {
    const float WRAP = 0.3, SHEEN_SPREAD = 0.04;
    const float BURIED_PER_METRE = QUALITY == LOW ? 4.0 : 13.0; // above low, solid ones take over
    position = in_position;
    buried = BURIED_PER_METRE * max(position.y, 0.0) +
             saturate(6.0 * (in_from_water - BEACH_WIDTH) + 1.2);
    lapping = lapping_at(in_waterline);
    wildness = wildness_at(position) * (1.0 - cover_at(position.xz).mown);
    pixel_size = pixel_angle * distance(eye, position);
    waterline = in_waterline;
    swash = swash_at(waterline) * (QUALITY == LOW ? 0.55 : 1.0); // low has a narrower beach
    sunlight = sun_colour * (ground_diffuse(in_normal) * cloud_shadow_at(position));
    skylight = sky_light + point_lights(position, in_normal, WRAP);
    sheen = wet_sheen(position, normalize(in_normal + UP), 1.0, SHEEN_SPREAD);
    shadow_uv = shadow_map_uv(position.xz);
    vec4 fog = fog_to(position);
    fog_light = fog.rgb;
    sunlight *= fog.a;
    skylight *= fog.a;
    gl_Position = project(position);
}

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
out float run_up; // the height that a wave has reached

// The simulated waves die in the shallows. A real one climbs the beach to several times its height,
// so that is taken from a little way offshore.
float run_up_here() {
    const float OFFSHORE = 0.55, GAIN = 14.0, HIGHEST = 0.09;
    vec2 downhill = in_normal.xz / (length(in_normal.xz) + 1e-3);
    vec2 place = in_position.xz + downhill * (in_from_water + OFFSHORE);
    float height = GAIN * textureLod(swell_texture, place / POND_SIZE + 0.5, 0.0).r;
    return height / (1.0 + abs(height) / HIGHEST);
}

void main() {
    const float WRAP = 0.3;
    position = in_position;
    from_water = in_from_water;
#ifdef SWASH
    run_up = run_up_here();
#else
    run_up = 0.0;
#endif
    diffuse = ground_diffuse(in_normal);
    fill_light = sky_light + point_lights(position, in_normal, WRAP);
    shadow_uv = shadow_map_uv(position.xz);
    fog = fog_to(position);
    gl_Position = project(position);
}

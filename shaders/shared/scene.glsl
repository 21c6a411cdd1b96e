// What every pass of the range knows. It matches SceneBlock in src/render/range/scene_block.h.
struct Lamp {
    vec3 position;
    float radius_squared;
    vec3 colour;
};

layout(std140) uniform Scene {
    mat4 view_projection;
    vec3 eye;           float pixel_angle;
    vec3 view_right;    float sway_phase;
    vec3 view_up;       float cloud_turn;
    vec3 sun_direction; float night;        // at night the moon stands in for the sun
    vec3 sun_colour;    float overcast;
    vec3 sky_light;     float wetness;
    vec3 ground_light;  float haze_density;
    vec3 zenith;        float desert;
    vec3 horizon;       float ceiling_drift;
    vec3 sun_glow;      float water_light;
    vec3 cloud_light;   float ripple_cells;
    vec3 cloud_sun_mix;
    vec3 lush_colour, dry_colour, sand_colour;
    Lamp lamps[2];
};

const float PI = 3.14159265;
const float POND_SIZE = 16.0;
const vec3 UP = vec3(0.0, 1.0, 0.0);

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// Like smoothstep, but it may also run downhill.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

// The shade map holds the whole land: finest at the pond, and ever coarser towards the horizon.
vec2 shade_map_uv(vec2 place) {
    return 0.5 + 0.5 * place / (length(place) + 14.0);
}

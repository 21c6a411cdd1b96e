#include "vertex.glsl"
#include "stone_light.glsl"
#include "wet.glsl"

in vec3 in_position, in_normal;
in vec2 in_uv; // x grows towards an edge
in vec3 in_centre, in_size;
in vec2 in_turn;
in vec3 in_albedo;
in float in_mossiness, in_ground_height;

out vec3 position;
out vec3 surface_normal;
out vec3 base_albedo;
out float mossiness;
out float openness;   // 0 where it meets the ground
out float wet_height; // metres above the water
out vec3 vertex_light;

vec3 turned(vec3 v) {
    return vec3(in_turn.x * v.x - in_turn.y * v.z, v.y, in_turn.y * v.x + in_turn.x * v.z);
}

void main() {
    const float ALWAYS_WET = 0.02, WORN_EDGES = 0.5;
    position = in_centre + turned(in_position * in_size);
    surface_normal = normalize(turned(in_normal / in_size));
    base_albedo = in_albedo * (0.88 + WORN_EDGES * in_uv.x * (0.4 + in_mossiness));
    mossiness = in_mossiness;
    openness = (position.y - in_ground_height) / (0.8 * in_size.y);
    wet_height = ALWAYS_WET + 0.03 * in_mossiness + swash_at(in_centre.xz).y;
    vertex_light = stone_light(position, surface_normal, cloud_shadow_at(position), openness);
    gl_Position = project(position);
}

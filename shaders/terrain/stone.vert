// With PER_VERTEX the stone's colour is finished here. Its triangles are then a few pixels wide,
// and each input of the fragment shader would cost more than the pixels do.
#define ONE_SHADOW_TAP
#include "vertex.glsl"
#include "stone.glsl"

in vec3 in_position, in_normal;
in float in_edge_wear, in_past_crack;
in vec3 in_centre, in_size;
in vec2 in_turn;
in vec3 in_albedo;
in float in_mossiness, in_ground_height;

out vec3 position;
out vec3 vertex_light;
#ifndef PER_VERTEX
out vec3 surface_normal;
out vec3 base_albedo;
out float mossiness, past_crack, openness, wet_height;
#endif

vec3 turned(vec3 v) {
    return vec3(in_turn.x * v.x - in_turn.y * v.z, v.y, in_turn.y * v.x + in_turn.x * v.z);
}

void main() {
    const float ALWAYS_WET = 0.02, WORN_EDGES = 0.5;
    position = in_centre + turned(in_position * in_size);
    vec3 normal = normalize(turned(in_normal / in_size));
    vec3 albedo = in_albedo * (0.88 + WORN_EDGES * in_edge_wear * (0.4 + in_mossiness));
    float open = (position.y - in_ground_height) / (0.8 * in_size.y);
    float reach = ALWAYS_WET + 0.04 * in_mossiness + swash_at(in_centre.xz).y;
    float sunlit = solid_sunlight_at(position + 0.01 * normal, normal);
#if QUALITY == LOW
    sunlit *= cloud_shadow_at(position);
#endif
#ifdef PER_VERTEX
    float splashed = saturate(40.0 * (reach - position.y));
    float moss = saturate(5.0 * (moss_growth(in_mossiness, normal, open) - 0.6)) * (1.0 - desert);
    albedo = mix(albedo, mix(DARK_MOSS, BRIGHT_MOSS, 0.5), 0.7 * moss);
    vertex_light = lit_stone(albedo, position, normal, sunlit, open, splashed);
#else
    vertex_light = stone_light(position, normal, sunlit, open);
    surface_normal = normal;
    base_albedo = albedo;
    mossiness = in_mossiness;
    past_crack = in_past_crack * in_size.x;
    openness = open;
    wet_height = reach;
#endif
    gl_Position = project(position);
}

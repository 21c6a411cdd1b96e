// A plant is a card that stands on its foot, turns to the eye and sways in the breeze.
#include "vertex.glsl"

in vec3 in_foot, in_tint;
in float in_size, in_atlas_cell;
in float in_flip; // 1 or -1
in float in_sway;

// In the plant's square cell, from -1 to 1. Empty pixels cost as much to draw as leaves, so a card
// is cut to an outline: its width at the foot and at the top, and its height, as shares of the
// cell.
vec2 card_corner(vec3 outline) {
    vec2 corner = quad_corner();
    return corner.y < 0.0 ? vec2(corner.x * outline.x, -1.0)
                          : vec2(corner.x * outline.y, 2.0 * outline.z - 1.0);
}

// `lean` tips it back for an eye that looks down, which would otherwise see its edge.
vec3 card_position(float size, vec2 corner, float lean) {
    const float STEADY_WIND = 0.6, STORM_WIND = 1.5;
    vec3 to_eye = normalize(eye - in_foot + vec3(0.0, 0.0, 1e-3));
    vec3 right = normalize(vec3(to_eye.z, 0.0, -to_eye.x) + view_right);
    vec3 up = normalize(mix(UP, cross(to_eye, right), lean));
    // A slow wave that crosses the land, and a quick one that differs from plant to plant.
    float gust = sin(2.0 * sway_phase - 0.6 * in_foot.x + 0.3 * in_foot.z) +
                 0.5 * sin(5.0 * sway_phase + 7.0 * in_foot.x + 5.0 * in_foot.z);
    up.x += in_sway * (1.0 + STORM_WIND * overcast) * (STEADY_WIND + gust);
    return in_foot + 0.5 * size * (right * corner.x * in_flip + up * (corner.y + 1.0));
}

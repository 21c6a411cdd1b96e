// A plant is a card that stands on its foot, turns to the eye and sways in the breeze. Its
// "normal" holds its flip and how far it sways.

// In the plant's square cell, from -1 to 1. Empty pixels cost as much to draw as leaves, so a card
// is cut to an outline: its width at the foot and at the top, and its height, as shares of the
// cell.
vec2 card_corner(vec3 outline) {
    vec2 corner = sprite_corner();
    return corner.y < 0.0 ? vec2(corner.x * outline.x, -1.0)
                          : vec2(corner.x * outline.y, 2.0 * outline.z - 1.0);
}

// `lean` tips it back for an eye that looks down, which would otherwise see its edge.
vec3 card_position(float size, vec2 corner, float lean) {
    vec3 foot = in_position, to_eye = normalize(eye - foot + vec3(0.0, 0.0, 1e-3));
    vec3 right = normalize(vec3(to_eye.z, 0.0, -to_eye.x) + view_right);
    vec3 up = normalize(mix(UP, cross(to_eye, right), lean));
    float gust = sin(2.0 * sway_phase - 0.6 * foot.x + 0.3 * foot.z) +
                 0.5 * sin(5.0 * sway_phase + 7.0 * foot.x + 5.0 * foot.z);
    up.x += in_normal.y * (1.0 + 1.5 * overcast) * (0.6 + gust);
    return foot + 0.5 * size * (right * corner.x * in_normal.x + up * (corner.y + 1.0));
}

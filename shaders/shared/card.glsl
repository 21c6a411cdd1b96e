// A plant is a square card that stands on its foot, turns to the eye and sways in the breeze.
// `lean` tips it back for an eye that looks down, which would otherwise see its edge.
vec3 card_corner(vec3 foot, float size, vec2 corner, float lean, float sway) {
    vec3 to_eye = normalize(eye - foot + vec3(0.0, 0.0, 1e-3));
    vec3 right = normalize(mix(vec3(to_eye.z, 0.0, -to_eye.x), view_right, 0.5));
    vec3 up = normalize(mix(vec3(0.0, 1.0, 0.0), cross(to_eye, right), lean));
    float gust = sin(2.0 * sway_phase - 0.6 * foot.x + 0.3 * foot.z) +
                 0.5 * sin(5.0 * sway_phase + 7.0 * foot.x + 5.0 * foot.z);
    up.x += sway * (1.0 + 1.5 * overcast) * (0.6 + gust);
    return foot + 0.5 * size * (right * corner.x + up * (corner.y + 1.0));
}

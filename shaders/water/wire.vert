// Each instance is one wire of the wireframe: the even ones run along X, and the odd ones along Z.
#include "heights.glsl"

out vec3 colour; // sRGB

void main() {
    const vec3 CALM = vec3(0.16, 0.36, 0.46);
    const vec3 CREST = vec3(1.0, 0.8, 0.45), TROUGH = vec3(0.2, 0.5, 1.0);
    vec2 place = vec2(gl_VertexID, gl_InstanceID / 2) / vec2(WIRE_SEGMENTS, WIRES);
    if (gl_InstanceID % 2 == 1) place = place.yx;
#ifdef PICTURE
    // Seen from straight above no wire would bend, so a height moves it up the screen.
    const float MOST_LIFT = 0.03;
    place = 0.5 + (place - 0.5) * max(cells_in_view.x, cells_in_view.y) / cells_in_view; // square
    float level = height_level(height_at(0.5 + (place - 0.5) * cells_in_view / grid_cells));
    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y + MOST_LIFT * level, 0.0, 1.0);
#else
    float height = height_at(place), level = height_level(height);
    place = POND_SIZE * (place - 0.5);
    gl_Position = view_projection * vec4(place.x, height, place.y, 1.0);
#endif
    colour = mix(CALM, level < 0.0 ? TROUGH : CREST, abs(level));
}

// The water as a map of its heights, or as the dark ground of the wireframe.
#include "heights.glsl"

uniform bool wireframe;

vec3 colour_at(vec2 uv) {
    float level = height_level(height_at(uv));
    if (wireframe) return mix(BEHIND_WIRES, height_colour(sign(level)), 0.45 * abs(level));
    return height_colour(level);
}

#ifdef PICTURE
in vec2 water_uv;

out vec4 result;

void main() {
    result = vec4(colour_at(water_uv), 1.0);
}
#else
#include "output.glsl"

in vec3 position;

void main() {
    result = vec4(encode(inverse_tone_map(colour_at(position.xz / POND_SIZE + 0.5))), 1.0);
}
#endif

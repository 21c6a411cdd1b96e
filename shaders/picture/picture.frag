// The quick case: one picture, and cells too small to need smoothing.
#include "rained_on.glsl"

uniform sampler2D slide_texture;

flat in vec3 slide_fit;

Ripple surface() {
    return ripple_at(water_place);
}

vec3 picture_colour(vec2 seen) {
    return picture_at(slide_texture, slide_fit, seen);
}

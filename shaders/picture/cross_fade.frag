// The general case: two pictures, and cells of any size.
#include "rained_on.glsl"

uniform sampler2D slide_texture;
uniform sampler2D next_slide_texture;
uniform float fade;

flat in vec3 slide_fit, next_slide_fit;

Ripple surface() {
    return smooth_ripple_at(water_place, cells, vec2(0.0));
}

vec3 picture_colour(vec2 seen) {
    vec3 from = picture_at(slide_texture, slide_fit, seen);
    vec3 to = picture_at(next_slide_texture, next_slide_fit, seen);
    return sqrt(mix(from * from, to * to, fade)); // mixing light, not codes, avoids a dark dip
}

#include "rained_on.glsl"

uniform sampler2D slide_texture;
uniform sampler2D next_slide_texture;
uniform vec3 slide_fit, next_slide_fit;
uniform float fade;

vec3 picture_colour(vec2 place) {
    vec3 from = picture_at(slide_texture, slide_fit, place);
    vec3 to = picture_at(next_slide_texture, next_slide_fit, place);
    return sqrt(mix(from * from, to * to, fade)); // mixing light, not codes, avoids a dark dip
}

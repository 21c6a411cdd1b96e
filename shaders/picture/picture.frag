#include "rained_on.glsl"

uniform sampler2D slide_texture;
uniform vec3 slide_fit;

vec3 picture_colour(vec2 place) {
    return picture_at(slide_texture, slide_fit, place);
}

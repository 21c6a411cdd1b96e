#include "art.glsl"

uniform sampler2D plants_texture;

in vec2 uv;
flat in vec2 darkness;
flat in float is_card;

out vec4 result;

const float BLUR_LEVEL = 3.0; // the mipmap that softens a plant's outline

void main() {
    float leaves = textureLod(plants_texture, uv, BLUR_LEVEL + MIP_BIAS).a;
    result = vec4(darkness * mix(1.0, leaves, is_card), 0.0, 0.0);
}

uniform sampler2D plants_texture;

in vec2 uv;
flat in vec2 darkness;
flat in float is_card;

out vec4 result;

void main() {
    result = vec4(darkness * mix(1.0, textureLod(plants_texture, uv, 3.0).a, is_card), 0.0, 0.0);
}

// Blurs a smaller level while it is blended over a larger one.
uniform sampler2D source_texture;
uniform vec2 reach;

in vec2 uv;

out vec4 result;

vec3 at(float x, float y) {
    return textureLod(source_texture, uv + vec2(x, y) * reach, 0.0).rgb;
}

void main() {
    const float WIDE_SHARE = 0.6;
    result = vec4((at(-1.0, -0.4) + at(0.4, -1.0) + at(1.0, 0.4) + at(-0.4, 1.0)) / 4.0, 1.0) *
             WIDE_SHARE;
}

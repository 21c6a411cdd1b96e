// Blurs a smaller level while it is blended over a larger one.
uniform sampler2D source_texture;
uniform vec2 tap_offset;

in vec2 uv;

out vec4 result;

const float SMALLER_LEVEL_SHARE = 0.6;

vec3 tap(float x, float y) {
    return textureLod(source_texture, uv + vec2(x, y) * tap_offset, 0.0).rgb;
}

void main() {
    vec3 blurred = (tap(-1.0, -0.4) + tap(0.4, -1.0) + tap(1.0, 0.4) + tap(-0.4, 1.0)) / 4.0;
    result = vec4(blurred, 1.0) * SMALLER_LEVEL_SHARE;
}

// Shrinks the picture, keeping only the light above `threshold`.
uniform sampler2D source_texture;
uniform float threshold;
uniform vec2 tap_offset;

in vec2 uv;

out vec4 result;

const float FIREFLY_LIMIT = 12.0;

vec3 tap(float x, float y) {
    vec3 light = textureLod(source_texture, uv + vec2(x, y) * tap_offset, 0.0).rgb;
    return clamp(light - threshold, 0.0, FIREFLY_LIMIT);
}

void main() {
    result = vec4((tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) / 4.0, 1.0);
}

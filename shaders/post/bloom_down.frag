// Shrinks the picture, keeping only the light above `threshold`.
uniform sampler2D source_texture;
uniform float threshold;
uniform vec2 reach; // half a texel of the result

in vec2 uv;

out vec4 result;

vec3 bright(vec2 offset) {
    return clamp(textureLod(source_texture, uv + offset * reach, 0.0).rgb - threshold, 0.0, 12.0);
}

void main() {
    result = vec4(
        (bright(vec2(-1, -1)) + bright(vec2(1, -1)) + bright(vec2(-1, 1)) + bright(vec2(1, 1))) /
            4.0,
        1.0);
}

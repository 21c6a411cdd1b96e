// Softens the casters' outlines into the shade map, and adds the land's broad patterns.
uniform sampler2D source_texture;
uniform sampler2D noise_texture;

in vec2 uv;

out vec4 result;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(source_texture, 0));
    vec2 dark = vec2(0.0), offset = vec2(0.9, 0.4);
    for (int i = 0; i < 4; i++) {
        dark.r += textureLod(source_texture, uv + offset * texel, 0.0).r / 4.0;
        dark.g += textureLod(source_texture, uv + offset * 0.003, 0.0).g / 4.0;
        offset = vec2(-offset.y, offset.x);
    }

    vec2 warped = uv * 2.0 - 1.0, place = warped * 14.0 / max(1.0 - length(warped), 0.004);
    vec2 near = textureLod(noise_texture, place / 31.0 + vec2(0.31, 0.1), 0.0).rg;
    vec2 far = textureLod(noise_texture, place / 900.0, 0.0).rg;
    vec2 pattern = mix(near, far, smoothstep(25.0, 110.0, length(place)));
    pattern = mix(pattern, vec2(0.5), smoothstep(250.0, 700.0, length(place)));
    result = vec4(1.0 - dark.r, 1.0 - 0.75 * dark.g, pattern);
}

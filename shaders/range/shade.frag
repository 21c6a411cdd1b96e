// Softens the casters' outlines into the shade map, and adds the land's broad patterns.
uniform sampler2D source_texture;
uniform sampler2D noise_texture;

in vec2 uv;

out vec4 result;

// A patchwork of crops. Each fades to a dark margin a few texels wide, which hides their steps.
vec2 farmland(vec2 place) {
    const mat2 TO_FIELDS = mat2(0.8, 0.6, -0.6, 0.8) / 58.0;
    vec2 grid = TO_FIELDS * place, field = floor(grid);
    vec2 from_edge = (0.5 - abs(fract(grid) - 0.5)) / (fwidth(grid) + 1e-6);
    float crop = fract(dot(field, vec2(0.618, 0.27)) + 0.37 * field.x * field.y);
    return mix(vec2(0.25, 0.1), vec2(crop, 0.2 + 0.7 * crop),
               smoothstep(0.0, 2.2, min(from_edge.x, from_edge.y)));
}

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
    // The far noise stretches with distance, or perspective would squash it into streaks.
    vec2 far = textureLod(noise_texture, 2.6 * place / (length(place) + 110.0), 0.0).rg;
    far = mix(far, farmland(place + 2.0 * far.r), 0.7 * smoothstep(45.0, 80.0, length(place)));
    vec2 pattern = mix(near, far, smoothstep(25.0, 60.0, length(place)));
    result = vec4(1.0 - dark.r, 1.0 - 0.75 * dark.g, pattern);
}

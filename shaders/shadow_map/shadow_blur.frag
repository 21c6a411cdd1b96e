// Blurs the casters' outlines into the shadow map, and adds the land's broad patterns.
#include "shadow_map.glsl"

uniform sampler2D source_texture;
uniform sampler2D noise_texture;

in vec2 uv;

out vec4 result;

const float OCCLUSION_BLUR = 0.003, OCCLUSION_STRENGTH = 0.75;
// In metres.
const float FIELD_SIZE = 58.0, NEAR_NOISE_SIZE = 31.0;
const vec2 FAR_NOISE_STARTS = vec2(25.0, 60.0), FIELDS_START = vec2(45.0, 80.0);

// A patchwork of crops. Each fades to a dark margin a few texels wide, which hides their steps.
vec2 farmland(vec2 place) {
    const mat2 TO_FIELDS = mat2(0.8, 0.6, -0.6, 0.8) / FIELD_SIZE;
    const vec2 MARGIN = vec2(0.25, 0.1);
    const float MARGIN_TEXELS = 2.2;
    vec2 grid = TO_FIELDS * place, field = floor(grid);
    vec2 from_edge = (0.5 - abs(fract(grid) - 0.5)) / (fwidth(grid) + 1e-6);
    float crop = fract(dot(field, vec2(0.618, 0.27)) + 0.37 * field.x * field.y);
    return mix(MARGIN, vec2(crop, 0.2 + 0.7 * crop),
               smoothstep(0.0, MARGIN_TEXELS, min(from_edge.x, from_edge.y)));
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(source_texture, 0));
    vec2 dark = vec2(0.0), offset = vec2(0.9, 0.4); // four taps on a rotated grid
    for (int i = 0; i < 4; i++) {
        dark.r += textureLod(source_texture, uv + offset * texel, 0.0).r / 4.0;
        dark.g += textureLod(source_texture, uv + offset * OCCLUSION_BLUR, 0.0).g / 4.0;
        offset = vec2(-offset.y, offset.x);
    }

    vec2 warped = uv * 2.0 - 1.0; // this undoes shadow_map_uv
    vec2 place = warped * SHADOW_MAP_FOCUS / max(1.0 - length(warped), 0.004);
    float range = length(place);
    vec2 near = textureLod(noise_texture, place / NEAR_NOISE_SIZE + vec2(0.31, 0.1), 0.0).rg;
    // The far noise stretches with distance, or perspective would squash it into streaks.
    vec2 far = textureLod(noise_texture, 2.6 * place / (range + 110.0), 0.0).rg;
    far = mix(far, farmland(place + 2.0 * far.r),
              0.7 * smoothstep(FIELDS_START.x, FIELDS_START.y, range));
    vec2 pattern = mix(near, far, smoothstep(FAR_NOISE_STARTS.x, FAR_NOISE_STARTS.y, range));
    result = vec4(1.0 - dark.r, 1.0 - OCCLUSION_STRENGTH * dark.g, pattern);
}

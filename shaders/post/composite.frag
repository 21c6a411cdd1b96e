// Lays the blurred picture over the sharp one, which it anti-aliases in the manner of FXAA. Even a
// multisampled picture needs that, for the leaves and waterlines that are cut by `discard`.
#include "lens.glsl"

uniform sampler2D source_texture;
uniform sampler2D bloom_texture; // here, the blurred picture

in vec2 uv;
flat in vec2 tap_offset; // one pixel

out vec4 result;

const float FAINT = 0.045, STRONG = 0.15; // faint edges are texture, and stay sharp

vec4 tap(vec2 offset) {
    return textureLod(source_texture, uv + offset * tap_offset, 0.0);
}

float brightness(vec4 colour) {
    return 0.25 * colour.r + 0.75 * colour.g + 0.3 * colour.a;
}

// How far to blur along an edge, which is given as a direction as long as the edge is strong.
vec2 step_along(vec2 edge) {
    const float DIAGONAL_CUT = 0.62; // a nearly level or upright edge has the longest steps
    vec2 size = abs(edge);
    float contrast = max(size.x, size.y), scale = 1.0 / (contrast + 1e-5);
    float strength = clamp((contrast - FAINT) * (1.0 / (STRONG - FAINT)), 0.0, 1.0);
    return edge * (strength * scale) * (1.0 - DIAGONAL_CUT * scale * min(size.x, size.y));
}

#if QUALITY == HIGH

vec4 filter_edges() {
    const float SPECK_BLUR = 0.5;
    vec4 a = tap(vec2(-0.5, -0.5)), b = tap(vec2(0.5, -0.5));
    vec4 c = tap(vec2(-0.5, 0.5)), d = tap(vec2(0.5, 0.5));
    vec2 offset = step_along(vec2(brightness(a + b - c - d), brightness(b + d - a - c)));
    vec4 along = 0.5 * (tap(offset) + tap(-offset));
    // A blade thinner than a pixel has no edge to follow, and shows as specks unlike all round
    // them.
    vec4 around = (a + b + c + d) / 4.0;
    return mix(along, around,
               SPECK_BLUR * smoothstep(FAINT, STRONG, abs(brightness(along - around))));
}

#else

// Pixels are shaded in squares of four. Each reads its outer corner, and derivatives share them.
// One tap, half a pixel along the edge and a little across it, then blends four pixels.
vec4 filter_edges() {
    float corner = brightness(tap(vec2(ivec2(gl_FragCoord.xy) & 1) - 0.5));
    vec2 offset = step_along(vec2(-dFdy(corner), dFdx(corner)));
    return tap(0.5 * offset + 0.2 * vec2(offset.y, -offset.x));
}

#endif

void main() {
    vec4 blurred = textureLod(bloom_texture, uv, 0.0);
    vec4 sharp = filter_edges();
    float share = max(blurred_share(sharp.a), blurred.a);
    result = vec4(mix(sharp.rgb, blurred.rgb, share), 1.0);
}

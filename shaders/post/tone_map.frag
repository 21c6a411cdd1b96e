// From light to the screen: bloom, a faint vignette, tone mapping and dithering. EDGE_FILTER is
// anti-aliasing in the manner of FXAA, for a picture that was not multisampled.
#include "colour.glsl"

uniform sampler2D source_texture;
uniform sampler2D bloom_texture;
uniform vec2 tap_offset; // one pixel

in vec2 uv;

out vec4 result;

const float BLOOM_STRENGTH = 0.3, VIGNETTE = 0.36;

vec3 light_at(vec2 offset) {
    return textureLod(source_texture, uv + offset * tap_offset, 0.0).rgb;
}

vec3 neighbour(int x, int y) {
    ivec2 pixel = ivec2(gl_FragCoord.xy) + ivec2(x, y), last = ivec2(1.0 / tap_offset - 0.5);
    return texelFetch(source_texture, clamp(pixel, ivec2(0), last), 0).rgb;
}

float brightness(vec3 light) {
    float sum = 0.2 * light.r + light.g;
    return sum / (sum + 0.25);
}

// Finds the direction of an edge, and blurs along it.
vec3 filter_edges() {
    const float FAINT = 0.1, STRONG = 0.3;     // faint edges are texture, and stay sharp
    const float BLUR = 0.8, LEVEL_BLUR = 0.7; // a nearly level or upright edge has long steps
    float a = brightness(neighbour(-1, -1)), b = brightness(neighbour(1, -1));
    float c = brightness(neighbour(-1, 1)), d = brightness(neighbour(1, 1));
    vec2 along = vec2(a + b - c - d, b + d - a - c);
    float contrast = length(along);
    along *= smoothstep(FAINT, STRONG, contrast) / (contrast + 1e-5);
    along *= BLUR + LEVEL_BLUR * abs(along.x * along.x - along.y * along.y);
    // Averaging roots keeps a bright pixel from swamping its dark neighbours.
    vec3 root = sqrt(light_at(along)) + sqrt(light_at(-along)) + sqrt(neighbour(0, 0));
    return root * root / 9.0;
}

void main() {
#ifdef EDGE_FILTER
    vec3 light = filter_edges();
#else
    vec3 light = light_at(vec2(0.0));
#endif
    light += BLOOM_STRENGTH * textureLod(bloom_texture, uv, 0.0).rgb;
    light *= 1.0 - VIGNETTE * dot(uv - 0.5, uv - 0.5);
    result = vec4(tone_map(light) + dither(gl_FragCoord.xy), 1.0);
}

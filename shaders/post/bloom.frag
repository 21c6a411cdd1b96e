// The three steps of bloom: BRIGHT keeps the light above a threshold, the plain program shrinks a
// level, and SPREAD blurs a smaller level over a larger one.
#include "lens.glsl"
#include "output.glsl"

uniform sampler2D source_texture;
uniform sampler2D bloom_texture; // the larger level

in vec2 uv;
flat in vec2 tap_offset;

const float THRESHOLD = 1.0, SMALLER_LEVEL_SHARE = 0.62;

vec3 tap(float x, float y) {
    vec3 texel = textureLod(source_texture, uv + vec2(x, y) * tap_offset, 0.0).rgb;
#ifdef BRIGHT
    return clamp(decode(texel) - THRESHOLD, 0.0, BRIGHTEST_BLOOM);
#else
    return decode_bloom(texel);
#endif
}

void main() {
#ifdef SPREAD
    vec3 light = (tap(-1.0, -0.4) + tap(0.4, -1.0) + tap(1.0, 0.4) + tap(-0.4, 1.0)) / 4.0;
    vec3 own = decode_bloom(texelFetch(bloom_texture, ivec2(gl_FragCoord.xy), 0).rgb);
    light = mix(own, light, SMALLER_LEVEL_SHARE);
#else
    vec3 light = (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) / 4.0;
#endif
    result = vec4(encode_bloom(light), 1.0);
}

// How the range's render targets hold light: as it is, or else tone mapped into eight bits. That is
// for low quality, which has no post-processing, and for drivers that cannot draw on floats.
#include "colour.glsl"

out vec4 result;

const float BRIGHTEST = 60.0; // or one pixel of glint would bloom into a blot

// Multisampling extrapolates at a triangle's edge, which can make light negative.
vec3 encode(vec3 light) {
    return FLOAT_TARGETS == 0 ? tone_map(light) : clamp(light, 0.0, BRIGHTEST);
}

vec3 decode(vec3 encoded) {
    return FLOAT_TARGETS == 0 ? inverse_tone_map(encoded) : encoded;
}

// For smooth gradients, which would otherwise show bands.
vec3 encode_dithered(vec3 light) {
    return encode(light) + (FLOAT_TARGETS == 0 ? dither(gl_FragCoord.xy) : 0.0);
}

// With premultiplied alpha: `light` hides what is behind it, and `glow` only adds to it.
vec4 encode_blended(vec3 light, float opacity, vec3 glow) {
#if FLOAT_TARGETS == 0
    float share = min(opacity + luminance(glow), 1.0);
    return vec4(encode((light * opacity + glow) / max(share, 1e-3)), 1.0) * share;
#else
    return vec4(encode(light * opacity + glow), opacity);
#endif
}

#include "colour.glsl"

out vec4 result;

// Low quality has no later pass, so there each shader applies the tone curve itself.
vec3 store(vec3 light) {
    return QUALITY == LOW ? tone_curve(light) : min(light, 60.0);
}

// For smooth gradients, which would otherwise show bands.
vec3 store_dithered(vec3 light) {
    return store(light) + (QUALITY == LOW ? pixel_noise(gl_FragCoord.xy) / 255.0 : 0.0);
}

// Undoes store().
vec3 recall(vec3 stored) {
#if QUALITY == LOW
    return undo_tone_curve(stored);
#else
    return stored;
#endif
}

// For blending: the first colour hides what is behind it, and the second only adds to it.
vec4 store_layer(vec3 light, float opacity, vec3 glow) {
#if QUALITY == LOW
    float share = min(opacity + luminance(glow), 1.0);
    return vec4(store((light * opacity + glow) / max(share, 1e-3)), 1.0) * share;
#else
    return vec4(store(light * opacity + glow), opacity);
#endif
}

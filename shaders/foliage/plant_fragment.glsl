#include "output.glsl"

// The faintest pixels are dropped, so that they write no depth.
vec4 encode_leaves(vec3 light, float alpha) {
    const float ALPHA_CUTOFF = 0.14, SHARPENING = 1.9;
    if (alpha < ALPHA_CUTOFF) discard;
    return vec4(encode(light), 1.0) * min((alpha - ALPHA_CUTOFF) * SHARPENING, 1.0);
}

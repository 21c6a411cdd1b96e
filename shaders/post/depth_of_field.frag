// The blurred picture, at a smaller size. Each pixel gathers the neighbours whose circles of
// confusion reach it. Alpha is how much of it is foreground, which spills over what is sharp.
#include "lens.glsl"

uniform sampler2D source_texture;

in vec2 uv;
flat in vec2 tap_offset; // the widest blur's radius

out vec4 result;

const int TAPS = QUALITY == HIGH ? 7 : 4;
const float LEAST_REACH = 0.45;

// What is sharp is left out, or it would leave a halo on what is behind it. Averaging squares lets
// bright specks spread into discs, as they do through a lens.
vec4 weighted(vec3 colour, float confusion) {
    return vec4(colour * colour, 1.0) * clamp(6.0 * abs(confusion), 0.01, 1.0);
}

#ifdef SMOOTH

// So few taps leave a bright speck as a ring of dots, which this fills in.
void main() {
    result = (textureLod(source_texture, uv + tap_offset * vec2(1.0, 0.27), 0.0) +
              textureLod(source_texture, uv + tap_offset * vec2(-0.73, 0.73), 0.0) +
              textureLod(source_texture, uv + tap_offset * vec2(-0.27, -1.0), 0.0)) /
             3.0;
}

#else

void main() {
    vec4 centre = textureLod(source_texture, uv, 0.0);
    float own = decode_confusion(centre.a), foreground = 0.0;
    vec4 sum = weighted(centre.rgb, own);
    for (int i = 0; i < TAPS; i++) {
        float radius = pow((float(i) + 1.0) / float(TAPS), 0.7), angle = GOLDEN_ANGLE * float(i);
        vec4 tap = textureLod(source_texture,
                              uv + radius * vec2(cos(angle), sin(angle)) * tap_offset, 0.0);
        // The background spreads over this pixel little farther than the pixel's own blur.
        float confusion = decode_confusion(tap.a);
        float reach = max(-confusion, min(confusion, max(own, LEAST_REACH)));
        float weight = clamp(6.0 * (reach - radius) + 1.3, 0.0, 1.0);
        sum += weight * weighted(tap.rgb, confusion);
        foreground += weight * max(-confusion, 0.0);
    }
    result = vec4(sqrt(sum.rgb / sum.a), 3.0 * foreground / float(TAPS));
}

#endif

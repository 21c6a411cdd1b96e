#include "scene.glsl"
#include "output.glsl"

in vec2 corner;
in float height;
flat in vec2 softness; // the share of each half side over which it fades
flat in float roundness, darkness;

void main() {
    vec2 fading = mix(softness, vec2(1.0), roundness);
    float outside = length(max(abs(corner) - 1.0 + fading, 0.0) / fading);
    float shade = darkness * ramp(1.0, roundness * (1.0 - softness.y), outside);
#ifndef SUBMERGED
    // Low quality blends after tone mapping, which makes the same share darker.
    shade *= ramp(-0.02, 0.0, height) * (QUALITY == LOW ? 0.55 : 1.0);
#endif
    result = vec4(0.0, 0.0, 0.0, shade);
}

#include "scene.glsl"
#include "output.glsl"

in vec2 corner;
in float height;
flat in vec2 sharpness;
flat in float steepness, darkness;

void main() {
    float outside = length(max((abs(corner) - 1.0) * sharpness + 1.0, 0.0));
    float shade = darkness * ramp(0.0, 1.0, (1.0 - outside) * steepness);
#ifndef SUBMERGED
    // Low quality blends after tone mapping, which makes the same share darker.
    shade *= ramp(-0.02, 0.0, height) * (QUALITY == LOW ? 0.55 : 1.0);
#endif
    result = vec4(0.0, 0.0, 0.0, shade);
}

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
    shade *= ramp(-0.02, 0.0, height);
#endif
    // Low quality blends after tone mapping, which makes the same share darker.
    if (QUALITY == LOW && REFRACTED == 0) shade *= 0.55;
    result = vec4(0.0, 0.0, 0.0, shade);
}

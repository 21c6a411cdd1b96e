#include "output.glsl"
#include "scene.glsl"

in vec2 corner;
flat in vec3 glow;

void main() {
    float across = 1.0 - corner.x * corner.x;
    float along = ramp(-1.0, 1.0, corner.y) * ramp(1.0, 0.95, corner.y);
    // Eight bits are added after tone mapping, where the same light counts for less.
    result = vec4(glow * (across * across * along * (FLOAT_TARGETS == 0 ? 0.9 : 1.0)), 0.0);
}

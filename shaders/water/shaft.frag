#include "output.glsl"
#include "scene.glsl"

in vec2 corner;
flat in vec3 glow;
flat in float seed;

void main() {
    float across = 1.0 - corner.x * corner.x;
    // It is a sheaf of finer rays, which slide across it.
    vec2 rays = abs(fract(corner.x * vec2(1.1, 1.9) + vec2(seed, -seed)) - 0.5);
    if (QUALITY != LOW) across *= 0.6 + 1.5 * rays.x * (0.4 + 2.0 * rays.y) * across;
    float along = ramp(-1.1, 0.7, corner.y) * ramp(1.0, 0.35, corner.y);
    // Eight bits are added after tone mapping, where the same light counts for less.
    result = vec4(glow * (across * across * along * (FLOAT_TARGETS == 0 ? 0.8 : 1.0)), 0.0);
}

// What every pass of the range uses. src/render/programs.h lists the scene uniforms, such as `eye`
// and `sun_direction`, and programs.c the constants that come from C, such as QUALITY. Both are
// declared before a shader's first line.
const float PI = 3.14159265;
const vec3 UP = vec3(0.0, 1.0, 0.0);

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// Like smoothstep, but it may also run downhill. Here and in other busy places a constant
// divisor is inverted, which llvmpipe would not do by itself.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) * (1.0 / (to - from)));
    return t * t * (3.0 - 2.0 * t);
}

// Smooth, from -1 to 1, with a period of 1. It costs a fraction of a sine.
vec3 parabolic_wave(vec3 phase) {
    vec3 saw = 2.0 * fract(phase) - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

// Sunlight bends as it enters the water. This moves a point under the surface to where that light
// would be had it gone straight on, so that one straight depth map serves above and below.
vec3 unrefracted(vec3 position) {
    return position + depth_map_bend * max(-position.y, 0.0);
}

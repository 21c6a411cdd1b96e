// What every pass of the range uses. src/render/programs.h lists the scene uniforms, such as `eye`
// and `sun_direction`, and programs.c the constants that come from C, such as QUALITY. Both are
// declared before a shader's first line.
const float PI = 3.14159265;
const vec3 UP = vec3(0.0, 1.0, 0.0);

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// Like smoothstep, but it may also run downhill.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

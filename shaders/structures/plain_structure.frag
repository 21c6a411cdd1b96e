in vec4 shade;

out vec4 result;

void main() {
#ifdef SUBMERGED
    result = vec4(shade.rgb, 1.0);
#else
    const vec3 WET = vec3(0.56, 0.62, 0.52);
    result = vec4(shade.rgb * mix(WET, vec3(1.0), clamp(shade.a, 0.0, 1.0)), 1.0);
#endif
}

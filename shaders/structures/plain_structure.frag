#include "underwater.glsl"
#include "weathering.glsl"

in vec3 position;
in vec3 shade; // in the air it is ready encoded

void main() {
#ifdef SUBMERGED
    result = output_surface(shade, position, 1.0);
#else
    const vec3 WET = vec3(0.56, 0.62, 0.52);
    float dry = saturate((position.y - WET_BELOW) / (DRY_ABOVE - WET_BELOW));
    result = vec4(shade * mix(WET, vec3(1.0), dry), 1.0);
#endif
}

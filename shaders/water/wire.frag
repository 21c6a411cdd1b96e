#include "output.glsl"

in vec3 colour;

void main() {
#ifdef PICTURE
    result = vec4(colour, 1.0);
#else
    result = vec4(encode(inverse_tone_map(0.9 * colour)), 1.0);
#endif
}

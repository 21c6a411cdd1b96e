#include "output.glsl"

in vec3 light;

void main() {
    // Multisampling may ask for a value from outside so thin a triangle.
    result = vec4(encode(max(light, 0.0)), 1.0);
}

// A fair daytime sky. Most frames have one, and it needs neither stars nor a cloud ceiling.
#include "sky.glsl"

void main() {
    vec3 ray = normalize(direction);
    result = vec4(store(with_clouds(open_sky(ray), ray)), 1.0);
}

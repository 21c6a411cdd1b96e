// A fair daytime sky. Most frames have one, and it needs neither stars nor a cloud ceiling.
#include "sky.glsl"

void main() {
    result = vec4(store_dithered(with_clouds(open_sky())), 1.0);
}

#include "land.glsl"

void main() {
    Shade shade = shade_texel(shade_uv);
    result = vec4(
        store(turf_albedo(shade, ground_detail()) * land_light(shade) * haze.a + haze.rgb), 1.0);
}

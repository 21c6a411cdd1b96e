#include "land.glsl"

void main() {
    Shade shade = shade_at(position.xz);
    vec3 detail = ground_detail();
    vec3 albedo = soaked(turf_albedo(shade, detail), 0.6 * wetness);
    result = vec4(store(lit_land(albedo, shade, detail.r) * haze.a + haze.rgb), 1.0);
}

#include "land.glsl"
#include "light.glsl"

void main() {
    Shade shade = shade_at(position.xz);
    vec3 detail = ground_detail();
    Shore shore = shore_at(position.xz, position.y, shade, mix(0.5, detail.b, ramp(0.0, 0.03, position.y)));

    // Single blades cross the edge of the turf, which keeps it ragged.
    float inland = position.y + 0.14 * (shade.fine - 0.5) + 0.07 * (detail.r - 0.5) * (1.0 - desert);
    float turf = ramp(0.135 - 0.06 * desert, 0.15 + 0.05 * desert, inland);
    float lapped = ramp(0.075, 0.02, position.y + shore.proud + 0.07 * (shade.fine - 0.5));
    vec3 albedo = mix(shore.albedo, turf_albedo(shade, detail), turf);
    vec3 light = lit_land(soaked(albedo, max(lapped, 0.6 * wetness)), shade, detail.r);

    float sheen = lapped * (1.0 - 0.7 * shore.pebble) * fresnel(normalize(eye - position).y + 0.12);
    light = mix(light, horizon, 0.5 * sheen * shade.sky);
    result = vec4(store(light * haze.a + haze.rgb), 1.0);
}

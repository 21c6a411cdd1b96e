#include "sands.glsl"

const float WIDTH = 0.6; // where the verge takes over, as in src/render/range/land.c

void main() {
    Shade shade = shade_texel(shade_uv);
    vec3 detail = ground_detail();
    float grain = mix(0.5, detail.b, saturate(40.0 * position.y));
    Shore shore = shore_at(position.xz, position.y, shade, grain);
    float buried = saturate(6.0 * (from_water - WIDTH) + 1.0);
    shore = Shore(mix(shore.albedo, bare_sand(grain).albedo, buried), shore.proud * (1.0 - buried),
                  mix(shore.sunniness, 1.0, buried));
    result = sand_meeting_turf(shore, shade, detail);
}

#include "sands.glsl"

void main() {
    vec3 detail = ground_detail();
    result = sand_meeting_turf(bare_sand(detail.b), shade_texel(shade_uv), detail);
}

#define POLISHED
#include "solid_vertex.glsl"

in vec2 in_uv;
in float in_soot, in_lining, in_sky_visibility, in_broken_edge, in_metal;

out vec2 uv;
out float soot, lining, sky_visibility, broken_edge, metal;

void main() {
    uv = in_uv;
    soot = in_soot;
    lining = in_lining;
    sky_visibility = in_sky_visibility;
    broken_edge = in_broken_edge;
    metal = in_metal;
    transform_and_light(metal);
}

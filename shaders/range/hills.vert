// The distant land is many small triangles, so it is lit at their corners.
#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

out vec2 place;
out vec3 sun_light, fill_light, air;
out float steepness;

void main() {
    place = in_position.xz;
    steepness = 2.2 * length(in_normal.xz) * ramp(60.0, 400.0, length(place));
    vec4 haze = haze_to(in_position);
    sun_light = sun_colour * ground_sunniness(in_normal) * haze.a;
    fill_light = ambient(in_normal) * haze.a;
    air = haze.rgb;
    place_vertex(in_position);
}

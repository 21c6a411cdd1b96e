// The distant land is many small triangles, so it is lit at their corners. Its "uv" holds the
// phase of the dunes, and its "colour" the slope of their windward sides.
#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

out vec2 place;
out vec3 air;
out float passed, sunniness, dune_phase, dune_sunniness, calm, dune_depth;

void main() {
    place = in_position.xz;
    vec4 haze = haze_to(in_position);
    // Dry desert air is clearer, as it is in skyline.vert.
    haze = mix(haze, vec4(0.0, 0.0, 0.0, 1.0),
               0.62 * desert * (1.0 - overcast) * ramp(40.0, 120.0, length(place)));
    air = haze.rgb;
    passed = haze.a;
    // Slopes are exaggerated, or such low hills would look flat.
    sunniness =
        ground_sunniness(normalize(in_normal * mix(vec3(2.2, 1.0, 2.2), UP, 0.85 * desert)));
    dune_phase = in_uv.x;
    dune_depth = 1.0 - 0.8 * ramp(90.0, 200.0, length(place)); // farther shadows would be slivers
    dune_sunniness = -dot(in_colour.xy, sun_direction.xz) * dune_depth;
    calm = 2.0 * length(in_colour.xy); // dunes are clean sand, with no fields on them
    place_vertex(in_position);
}

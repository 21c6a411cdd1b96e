// The distant land is many small triangles, so it is lit per vertex.
#include "vertex.glsl"
#include "ground.glsl"
#include "lighting.glsl"
#include "sunlight.glsl"

in vec3 in_position, in_normal;
in float in_dune_phase;
in vec2 in_dune_slope; // of their windward sides

out vec2 place;
out float wildness;
out vec4 fog;
out float cloud_shadow, diffuse, dune_phase, dune_diffuse, dune_share, dune_contrast;

const vec3 SLOPE_BOOST = vec3(2.6, 1.0, 2.6); // or under a high sun they would look flat
const float DRY_AIR_CLEARING = 0.62;          // desert air is clearer

void main() {
    place = in_position.xz;
    float range = length(place);
    fog = mix(fog_to(in_position), vec4(0.0, 0.0, 0.0, 1.0),
              DRY_AIR_CLEARING * desert * (1.0 - overcast) * ramp(40.0, 120.0, range));
    diffuse = ground_diffuse(normalize(in_normal * mix(SLOPE_BOOST, UP, 0.85 * desert)));
    wildness = wildness_at(in_position);
    cloud_shadow = cloud_shadow_at(in_position);
    dune_phase = in_dune_phase;
    dune_contrast = 1.0 - 0.8 * ramp(90.0, 200.0, range); // farther shadows would be slivers
    dune_diffuse = -dot(in_dune_slope, sun_direction.xz) * dune_contrast;
    dune_share = 2.0 * length(in_dune_slope);
    gl_Position = project(in_position);
}

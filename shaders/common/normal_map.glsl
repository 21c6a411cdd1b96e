// The water's normal map, which the water library packs and its ripple.glsl reads.
#include "ripple.glsl"

uniform sampler2D normal_map_texture;

// An eye picks out faint rings on real water far better than on a screen, so gentle slopes are
// made steeper, and steep ones ease towards a limit.
vec2 boost_slope(vec2 slope, float gain, float limit) {
    return slope * inversesqrt(1.0 / (gain * gain) + dot(slope, slope) * (1.0 / (limit * limit)));
}

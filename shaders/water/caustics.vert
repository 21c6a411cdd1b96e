// A vertex of the grid of light: it enters the water, is refracted, and is put where it lands. It
// is for the POND in view, for a TILE of the breeze alone, or for the PICTURE.
#include "normal_map.glsl"

uniform vec2 squares;

out float area; // of its patch of light on the bed, over that on the surface; negative past a focus

#ifdef PICTURE
// In cells.
const float MARGIN = 0.02; // of the grid beyond the map, whose light may be bent into it

vec2 from_map(vec2 uv) {
    return (uv - 0.5) * cells_in_view;
}

vec2 to_map(vec2 place) {
    return place / cells_in_view + 0.5;
}

vec2 bending(vec2 place, float spacing) {
    // Young rings would focus far above the picture, and old ones far below it.
    const float GAIN = 1.6, LIMIT = 0.085;
    vec2 slope = ripple_surface(normal_map_texture, 0.5 + place / grid_cells).slope;
    return ripple_refraction(boost_slope(slope, GAIN, LIMIT), PICTURE_CAUSTIC_DEPTH);
}
#else
// In metres. The map is of where light would have entered calm water, so only the difference that
// a slope makes to its way is counted.
#include "breeze.glsl"
#include "caustics.glsl"

// The breeze is made this much steeper than it is seen, to focus at about this depth.
const float BREEZE_GAIN = 2.0, BREEZE_FOCUS = 0.7;

vec2 sideways_per_metre(vec2 slope) {
    vec3 sun = vec3(sun_direction.x, max(sun_direction.y, 0.05), sun_direction.z);
    vec3 bent = refract(-sun, ripple_normal(slope), 1.0 / RIPPLE_REFRACTIVE_INDEX);
    vec3 calm = refract(-sun, UP, 1.0 / RIPPLE_REFRACTIVE_INDEX);
    return calm.xz / calm.y - bent.xz / min(bent.y, -0.3);
}

#ifdef TILE
const float MARGIN = 0.05;

vec2 from_map(vec2 uv) {
    return uv * BREEZE_TILE;
}

vec2 to_map(vec2 place) {
    return place / BREEZE_TILE;
}

vec2 bending(vec2 place, float spacing) {
    return ripple_refraction(BREEZE_GAIN * breeze_tile_slope(place, BREEZE_WAVES), BREEZE_FOCUS);
}
#else
const float MARGIN = 0.01;

uniform sampler2D swell_normal_map_texture;

vec2 from_map(vec2 uv) {
    vec3 place = cross(caustics_u - uv.x * caustics_w, caustics_v - uv.y * caustics_w);
    return place.xy / place.z;
}

vec2 to_map(vec2 place) {
    return caustics_uv(place);
}

// Waves that are too short for the grid's spacing would alias, and fade out instead.
float resolved(float wavelength, float spacing) {
    return ramp(0.5 * wavelength, 0.25 * wavelength, spacing);
}

vec2 bending(vec2 place, float spacing) {
    const float RING = 0.14, SHORT_SWELL = 0.4, BREEZE_WAVE = 0.52; // wavelengths
    vec2 uv = pond_uv(place);
    vec2 simulated =
        resolved(RING, spacing) * ripple_surface(normal_map_texture, uv).slope +
        0.6 * resolved(SHORT_SWELL, spacing) * ripple_surface(swell_normal_map_texture, uv).slope;
    // The steepest would focus far above the bed, and leave only a fizz on it.
    const float STEEPEST_SQUARED = 0.016;
    float steep = dot(simulated, simulated) / STEEPEST_SQUARED;
    simulated *= inversesqrt(sqrt(1.0 + steep * steep));
    float depth = max(water_depth(place), 0.0);
    // The breeze is the stronger over shallows, so that they have their net too.
    vec2 blown = BREEZE_GAIN * resolved(BREEZE_WAVE, spacing) * breeze_slope(place, BREEZE_WAVES);
    return depth * sideways_per_metre(CAUSTIC_SLOPE_GAIN * simulated) +
           ripple_refraction(blown, BREEZE_FOCUS * (depth + 0.06) / (depth + 0.2) * 1.2);
}
#endif
#endif

void main() {
    int columns = int(squares.x) + 1;
    vec2 square = (1.0 + 2.0 * MARGIN) / squares;
    vec2 uv = vec2(gl_VertexID % columns, gl_VertexID / columns) * square - MARGIN;
    vec2 place = from_map(uv);
    vec2 across = from_map(uv + vec2(0.5 * square.x, 0.0)) - place;
    vec2 along = from_map(uv + vec2(0.0, 0.5 * square.y)) - place;
    float spacing = 2.0 * max(length(across), length(along));

    // The Jacobian's determinant, by central differences.
    vec2 left = bending(place - across, spacing), right = bending(place + across, spacing);
    vec2 near = bending(place - along, spacing), far = bending(place + along, spacing);
    area = determinant(mat2(across + 0.5 * (right - left), along + 0.5 * (far - near))) /
           determinant(mat2(across, along));
    gl_Position = vec4(2.0 * to_map(place + 0.25 * (left + right + near + far)) - 1.0, 0.0, 1.0);
}

// What lies over the whole of a view from below: the BACKGROUND of distant water, the same SPLIT by
// the waterline, or the WATERLINE itself, where the water climbs the lens.
#include "breeze.glsl"
#include "underwater.glsl"

uniform vec3 true_eye;
uniform float lens_distance;

in vec3 ray;

// Of this pixel's point on the lens, in metres. The breeze is scaled down to the lens's size.
float height_over_water() {
    const float SHRINK = 4.0, WOBBLE = 0.028;
    vec3 point = true_eye + lens_distance * ray;
    vec2 wave = breeze_tile_slope(SHRINK * point.xz, 3);
    return point.y - water_height(point.xz) - WOBBLE * (wave.x + wave.y);
}

void main() {
    vec3 water = distant_water(normalize(ray));
#if defined(BACKGROUND)
    result = vec4(encode_dithered(water), 1.0);
#elif defined(SPLIT)
    float under = step(height_over_water(), 0.0);
    result = vec4(encode(water), 1.0) * under;
    gl_FragDepth = under;
#else
    // The meniscus is a small cylindrical lens, which swells and thins along its length. Its top
    // holds the dark water upside down, and its belly the sky, which fades into a glow below.
    const float HALF_WIDTH = 0.0021, GLOW_DEPTH = 0.016;
    float along = lens_distance * dot(ray, view_right);
    vec2 wobble = breeze_tile_slope(vec2(13.0, 5.0) * along, 4) * 9.0;
    float height = height_over_water(), across = height / (HALF_WIDTH * (1.0 + 0.45 * wobble.x));
    float lit = luminance(light_on_surface());
    float belly = ramp(0.55, -0.1, across + 0.3 * wobble.y) * ramp(-1.3, -0.2, across);
    float glint = saturate(1.6 * wobble.y - 0.25) * ramp(0.22, 0.0, abs(across + 0.25 * wobble.x));
    vec3 light =
        mix(0.45 * water, vec3(0.16, 0.5, 0.56) * lit, belly * belly * (0.65 + 0.4 * wobble.y)) +
        2.0 * sun_colour * glint + 0.5 * horizon * ramp(0.6, 0.95, across);
    float opacity = 0.92 * ramp(1.0, 0.8, across) * ramp(-1.7, -0.4, across);

    // Small bubbles cling to the lens under it, one to a cell.
    const float CELL = 0.0045;
    vec2 cell = vec2(along, height) / CELL;
    vec3 chance = fract(sin(mat2x3(12.9, 39.3, 73.1, 78.2, 11.1, 52.2) * floor(cell)) * 437.585);
    float radius = 0.3 * chance.z + 0.085 * floor(cell.y) + 0.03 + 0.08 * wobble.x;
    vec2 place = (fract(cell) - 0.3 - 0.4 * chance.xy) / max(radius, 1e-3);
    float bubble =
        ramp(1.1, 0.85, length(place)) * (0.1 + 0.55 * dot(place, place) * saturate(0.5 + place.y));

    float under = step(height, 0.0), glow = 0.3 * ramp(-GLOW_DEPTH, 0.0, height);
    result = mix(vec4(encode(2.0 * water), 1.0) * glow,
                 vec4(encode(vec3(0.7, 0.95, 1.0) * lit), 1.0), bubble);
    result = mix(under * result, vec4(encode(light), 1.0), opacity);
#endif
}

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
    // The meniscus is a small cylindrical lens, which swells and thins along its length. It holds
    // the sky upside down.
    const float HALF_WIDTH = 0.0007, GLOW_DEPTH = 0.014;
    float along = lens_distance * dot(ray, view_right);
    vec2 wobble = breeze_tile_slope(vec2(19.0, 7.0) * along, 4) * 9.0;
    float height = height_over_water(), across = height / (HALF_WIDTH * (1.0 + 0.55 * wobble.x));
    float glint = saturate(0.3 + wobble.y) * ramp(0.45, 0.0, abs(across - 0.4));
    vec3 light =
        mix(0.6 * water, 1.3 * horizon, ramp(-0.4, 0.3, across)) + 1.2 * sun_colour * glint;
    float opacity = 0.9 * ramp(1.0, 0.65, abs(across));

    float glow = height < 0.0 ? 0.3 * ramp(-GLOW_DEPTH, 0.0, height) : 0.0;
    result = mix(vec4(encode(2.0 * water), 1.0) * glow, vec4(encode(light), 1.0), opacity);
#endif
}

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
    // The meniscus is a small cylindrical lens: bright with sky above, and dark below.
    const float HALF_WIDTH = 0.0011, GLOW_DEPTH = 0.012;
    float height = height_over_water(), across = height / HALF_WIDTH;
    float opacity = ramp(1.0, 0.6, abs(across));
    vec3 light = mix(0.5 * water, 1.5 * horizon + 0.25 * sun_colour, ramp(-0.2, 0.6, across));
    float glow = height < 0.0 ? 0.45 * ramp(-GLOW_DEPTH, 0.0, height) : 0.0;
    result = mix(vec4(encode(1.8 * water), 1.0) * glow, vec4(encode(light), 1.0), opacity);
#endif
}

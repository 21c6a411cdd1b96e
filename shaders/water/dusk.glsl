// What the pond shows only while the sun is low or gone: the sky's colour, and a path of glitter
// under the sun or the moon and under each lantern.
#include "underwater.glsl"
#include "waves.glsl"

// With little sun the bed is lost, and the water is dark teal, paler on each slope that leans away.
vec3 dusk_colour(Waves waves) {
    float low = saturate(1.0 - waves.to_eye.y + 4.0 * dot(waves.slope, waves.to_eye.xz));
    return luminance(sky_light) * mix(vec3(0.002, 0.085, 0.115), vec3(0.005, 0.1, 0.21), low * low);
}

// Wrinkles pull a light's image out towards the eye. This is how far the slope is from the one that
// would mirror it, from 1 up, for four lights at once. Their directions are given by axis.
vec4 off_glitter(Waves waves, vec2 slope, vec4 x, vec4 y, vec4 z) {
    const float ALONG = 14.0, ACROSS = 130.0;
    vec4 rise = y + waves.to_eye.y;
    x = (x + waves.to_eye.x) / rise + slope.x;
    z = (z + waves.to_eye.z) / rise + slope.y;
    vec2 way = normalize(waves.to_eye.xz + 1e-5);
    vec4 along = x * way.x + z * way.y, across = x * way.y - z * way.x;
    return 1.0 + ALONG * along * along + ACROSS * across * across;
}

// The slope with the breeze's finest wrinkles, which are too small to show in any other light.
vec2 wrinkled_slope(Waves waves) {
    const float WRINKLES = 3.1, WRINKLE_SLOPE = 0.8;
    vec2 place = WRINKLES * breeze_bend(position.zx + 0.15 * sin(3.7 * position.xz));
    return 0.7 * waves.slope + WRINKLE_SLOPE * breeze_tile_slope(place, QUALITY == HIGH ? 8 : 4);
}

vec3 lantern_paths(Waves waves, vec2 slope) {
    vec4 x = lantern_x - position.x, z = lantern_z - position.z;
    vec4 nearness = inversesqrt(x * x + z * z + lantern_height * lantern_height);
    vec4 off = off_glitter(waves, slope, x * nearness, lantern_height * nearness, z * nearness);
    return LANTERN_COLOUR * (1.5 * lantern_power * dot(nearness, 1.0 / (off * off)));
}

// Sparks in a broad sheen. Only the slopes that face it catch a light as low as this.
vec3 sun_path(Waves waves, vec2 slope) {
    const float SHEEN = 0.07, SPARKS = 1.6;
    float off = off_glitter(waves, 1.1 * slope, sun_direction.xxxx, max(sun_direction.yyyy, 0.2),
                            sun_direction.zzzz)
                    .x;
    float caught = ramp(0.0, 0.1, -dot(slope, waves.to_eye.xz));
    // Added to the water's blue, a red sun would be pink.
    vec3 colour = sun_colour * mix(vec3(1.8, 1.4, 0.15), vec3(1.1, 1.2, 1.2), night);
    return colour * (1.0 - overcast) * water_light * (SHEEN + SPARKS * caught / off) / off;
}

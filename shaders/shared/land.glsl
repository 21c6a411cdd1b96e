// What the beach and the meadow behind it share.
#include "scene.glsl"
#include "output.glsl"
#include "shade.glsl"
#include "turf.glsl"

uniform sampler2D ground_texture;

in vec3 position;
in float sunniness;
in vec3 fill_light;
in vec2 shade_uv;
in vec4 haze;

// Red and green are the grass blades' brightness and dryness, and blue is the sand's grain.
vec3 ground_detail() {
    return texture(ground_texture, position.xz * mat2(0.52, -0.23, 0.23, 0.52)).rgb;
}

vec3 turf_albedo(Shade shade, vec3 detail) {
    float brightness = mix(0.1 + 3.4 * detail.r * detail.r, 0.2 + 1.6 * detail.b, desert);
    return turf_colour(shade.broad, shade.fine) * brightness *
           vec3(0.9 + 0.5 * detail.g * (1.0 - desert), 1.0, 1.0);
}

vec3 land_light(Shade shade) {
    return sun_colour * (sunniness * shade.sun) + fill_light * shade.sky;
}

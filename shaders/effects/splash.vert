// A sheet of water thrown up round a splash. Each is an instance of a plain tube, which this bends.
#include "vertex.glsl"
#include "lighting.glsl"

in vec2 in_uv; // round the tube, and up it
in vec2 in_centre;
in vec3 in_radii; // at the foot, the waist and the rim
in float in_height, in_age, in_seed;

out vec2 uv;
out vec3 light;
out float grazing;
flat out float tallness, age, seed;

const float LOBE_SIZE = 0.07, WOBBLE_METRES = 0.02;
const float FOOT_DEPTH = 0.2; // under the water, so that no trough shows its edge

void main() {
    float up = in_uv.y, angle = 2.0 * PI * in_uv.x;
    float lobes = sin(5.0 * angle + 40.0 * in_seed) + sin(9.0 * angle + 17.0 * in_seed);
    float wobble = sin(14.0 * up + 3.0 * angle - 9.0 * in_age);
    float radius = mix(mix(in_radii.x, in_radii.y, up), mix(in_radii.y, in_radii.z, up), up) *
                   (1.0 + LOBE_SIZE * lobes * up + WOBBLE_METRES * wobble / in_radii.z);
    float height = up * in_height * (1.0 + LOBE_SIZE * lobes) - FOOT_DEPTH * (1.0 - up);
    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    vec3 position = vec3(in_centre.x, height, in_centre.y) + radius * outward;

    uv = in_uv;
    age = in_age;
    seed = in_seed;
    tallness = min(0.5 / in_radii.z, 3.0);
    grazing = 1.0 - abs(dot(outward, normalize(eye - position)));
    light = sun_colour * (0.42 + 0.38 * dot(outward, sun_direction)) + 1.3 * sky_light +
            point_lights(position, outward, 1.0);
    gl_Position = project(position);
}

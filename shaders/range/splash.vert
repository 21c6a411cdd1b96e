// A sheet of water thrown up round a splash. The mesh is a plain tube, which this bends.
#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

uniform vec4 splash; // x, z, its share of its life, and a seed
uniform vec4 shape;  // radius at the foot, waist and rim, and height

out vec2 uv;
out vec3 light;
out float grazing;
flat out float tallness;

void main() {
    float up = in_uv.y, angle = 2.0 * PI * in_uv.x;
    float lobes = sin(5.0 * angle + 40.0 * splash.w) + sin(9.0 * angle + 17.0 * splash.w);
    float radius =
        mix(mix(shape.x, shape.y, up), mix(shape.y, shape.z, up), up) *
        (1.0 + 0.07 * lobes * up + 0.02 * sin(14.0 * up + 3.0 * angle - 9.0 * splash.z) / shape.z);
    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    vec3 position =
        vec3(splash.x, up * shape.w * (1.0 + 0.07 * lobes) - 0.2 * (1.0 - up), splash.y) +
        radius * outward;

    uv = in_uv;
    tallness = min(0.5 / shape.z, 3.0);
    grazing = 1.0 - abs(dot(outward, normalize(eye - position)));
    light = sun_colour * (0.42 + 0.38 * dot(outward, sun_direction)) + 1.3 * sky_light +
            firelight(position, outward, 1.0);
    place_vertex(position);
}

// A shaft of sunlight: a billboard that turns about the refracted sun's way, from the surface to
// the bed. There is one in each cell of the pond that is near the eye, and each waxes and wanes.
#include "sunlight.glsl"
#include "vertex.glsl"

uniform int across;

out vec2 corner;
flat out vec3 glow;
flat out float seed;

const float CELL = 0.36; // metres
const vec3 COLOUR = vec3(0.05, 0.125, 0.155);

vec4 random_of(vec2 cell) {
    vec4 sums = mat3x4(127.1, 269.5, 419.2, 113.5, 311.7, 183.3, 371.9, 271.9, 1.0, 2.0, 3.0, 4.0) *
                vec3(cell, 1.0);
    return fract(sin(mod(sums, 2.0 * PI)) * 437.585);
}

void main() {
    float reach = 0.5 * CELL * float(across - 2);
    vec2 cell = floor(eye.xz / CELL) +
                vec2(gl_InstanceID % across - across / 2, gl_InstanceID / across - across / 2);
    vec4 chance = random_of(cell);
    vec2 place = (cell + chance.xy) * CELL;
    float depth = max(water_depth(place), 0.0);
    vec3 sunward = vec3(sun_slant.x, 1.0, sun_slant.y);
    vec3 middle = vec3(place.x, -0.5 * depth, place.y), top = middle + 0.5 * depth * sunward;

    float range = distance(place, eye.xz);
    float turns = floor(14.0 + 20.0 * chance.z) * breeze_phase + chance.w;
    float strength = breeze * ramp(-0.3, 1.0, sin(2.0 * PI * turns)) * ramp(0.15, 0.7, range) *
                     ramp(reach, 0.6 * reach, range) * ramp(0.15, 0.5, depth);
    // Water scatters light forwards.
    strength *= 1.0 + 0.9 * dot(normalize(middle - eye), normalize(sunward));
    glow = COLOUR * sun_colour * strength * sunlight_at(top + 0.03 * UP, UP) * (1.0 - overcast);

    seed = 9.0 * chance.x + 2.0 * turns;
    corner = quad_corner();
    vec3 side = normalize(cross(sunward, middle - eye) + 1e-5);
    float half_width = (0.05 + 0.13 * chance.z * chance.z) * (1.0 - 0.3 * corner.y);
    if (strength < 0.06) half_width = 0.0;
    gl_Position = project(middle + 0.5 * depth * corner.y * sunward + half_width * corner.x * side);
}

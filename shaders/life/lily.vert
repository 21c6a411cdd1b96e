// A water lily's pad, flower or stem.
#include "life_vertex.glsl"
#include "lily.glsl"

in vec3 in_centre, in_root;
in vec2 in_facing, in_slope;
in float in_radius, in_seed, in_shut;

out vec3 colour;
out vec4 leaf; // where it is on a pad, in metres; the pad's seed; and its radius
out vec3 outward;

const float STEM_RADIUS = 0.006;

// A stem leaves the bed upright, and sags on its way across.
void hang_stem(float surface) {
    float down = -in_position.y;
    vec3 top = vec3(in_centre.x, surface - 0.008, in_centre.z);
    position = mix(top, in_root, down * vec3(0.4 + 0.6 * down, 1.03, 0.4 + 0.6 * down));
    position.xz += STEM_RADIUS * in_position.xz +
                   0.12 * down * (1.0 - down) *
                       wobble(vec3(1.1, 0.8, 0.0) * down + in_seed * vec3(5.0, 9.0, 0.0)).xy;
    surface_normal = in_normal;
    colour = mix(vec3(0.2, 0.2, 0.035), vec3(0.16, 0.07, 0.03), fract(5.0 * in_seed));
}

// The rim rises in waves, and on some pads one side curls right up.
float rim_height(float turn) {
    vec3 swells = wobble(turn * vec3(0.5, 2.0, 4.5) + in_seed * vec3(3.0, 11.0, 23.0));
    float curl = max(swells.x, 0.0) * (0.3 + 0.55 * fract(17.0 * in_seed));
    return 0.085 + 0.055 * swells.y + 0.024 * swells.z + 0.36 * curl * curl;
}

void curl_pad(inout vec3 own, inout vec3 normal) {
    const vec3 GREEN = vec3(0.028, 0.115, 0.03), LIME = vec3(0.11, 0.2, 0.025),
               BRONZE = vec3(0.14, 0.06, 0.028);
    float out_share = in_uv.y, square = out_share * out_share, fifth = square * square * out_share;
    float rim = rim_height(in_uv.x), rise = (rim_height(in_uv.x + 0.01) - rim) / (0.01 * PI);
    own.y = rim * fifth * out_share;
    normal.xz = -fifth * (5.0 * rim * own.xz + rise * vec2(own.z, -own.x));
    // The smallest are young, and still bronze.
    float age = fract(29.0 * in_seed);
    colour = mix(mix(GREEN, LIME, age * age), BRONZE,
                 0.8 * ramp(0.15, 0.1, in_radius) * step(0.45, in_seed));
}

vec3 flower_colour() {
    const vec3 WHITE = vec3(0.92, 0.88, 0.8), PINK = vec3(0.95, 0.2, 0.38),
               GOLD = vec3(1.0, 0.5, 0.015);
    float along = in_uv.y, inner = ramp(0.95, 0.45, length(in_position.xz) + 0.9 * (1.0 - along));
    if (part == STAMEN) return GOLD * vec3(1.0, 0.75 + 0.4 * along, 1.0);
    if (part == SEPAL) return mix(vec3(0.1, 0.19, 0.03), vec3(0.36, 0.22, 0.12), along * along);
    float pinkness = fract(3.0 * in_seed) < 0.3 ? 0.06 : 0.5 + 0.5 * fract(11.0 * in_seed);
    vec3 petal = mix(WHITE, PINK, pinkness * saturate(0.35 + 0.65 * along * along + 0.4 * inner));
    // The stamens cast their gold on the petals' roots, where little else reaches.
    return petal * mix(vec3(0.8, 0.56, 0.2), vec3(1.0), ramp(0.05, 0.55, along));
}

vec2 swell_slope(vec2 place) {
    const vec2 STEP = vec2(0.1, 0.0);
    if (QUALITY == LOW) return vec2(0.0);
    return (vec2(water_height(place + STEP), water_height(place + STEP.yx)) - water_height(place)) /
           STEP.x;
}

void main() {
    part = int(in_part);
    uv = in_uv;
    vec2 facing = normalize(in_facing);
    mat3 axes = mat3(vec3(facing.y, 0.0, -facing.x), UP, vec3(facing.x, 0.0, facing.y));
    vec3 own = mix(in_position, in_morph_position, in_shut),
         normal = mix(in_normal, in_morph_normal, in_shut);
    if (part == LEAF)
        curl_pad(own, normal);
    else
        colour = flower_colour();
    vec3 offset = in_radius * axes * own;
    // A pad bends with the swell, and a flower rides it whole.
    float surface = water_height(in_centre.xz + (part == LEAF ? offset.xz : vec2(0.0)));
    vec2 slope = in_slope + swell_slope(in_centre.xz);
    if (part != LEAF)
        offset += vec3(-slope.x * offset.y, dot(slope, offset.xz), -slope.y * offset.y);
    else
        offset.y += 0.4 * dot(in_slope, offset.xz) + 0.003 + 0.004 * in_seed;
#ifdef SUBMERGED
    offset.y = 0.1 * offset.y - 0.012; // so that the surface does not hide it
#endif
    position = vec3(in_centre.x, surface, in_centre.z) + offset;
    surface_normal = axes * normal - normal.y * vec3(slope.x, 0.0, slope.y);
    outward = axes * vec3(own.x, 0.0, own.z);
    leaf = vec4(own.xz * in_radius, in_seed, in_radius);
    if (part == STEM) hang_stem(surface);
    light_vertex(part == LEAF ? 0.55 : 0.2, part == LEAF ? 0.5 : 0.9, part != STEM && part != LEAF);
    gl_Position = project_afloat(position);
}

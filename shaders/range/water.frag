// The pond: its bed seen through the ripples, mixed with the world mirrored in them.
#include "scene.glsl"
#include "output.glsl"
#include "light.glsl"
#include "ripples.glsl"
#include "shade.glsl"
#include "shore.glsl"

uniform sampler2D depth_texture;
uniform sampler2D mirror_texture;

in vec3 position;

const float AIR_TO_WATER = 1.0 / 1.333;
const vec3 ABSORPTION = vec3(1.7, 0.5, 0.48); // per metre
// What the water itself scatters back, when it is clear and when rain has stirred it up.
const vec3 MURK = vec3(0.004, 0.062, 0.066), STIRRED_MURK = vec3(0.03, 0.05, 0.055);

vec2 pond_uv(vec2 place) {
    return place / POND_SIZE + 0.5;
}

// The mirror holds what calm water reflects. A tilted ray is taken to meet something a few
// metres off, and reads the mirror where that point's image is. One that would dip into the
// next ripple is kept above it.
vec3 reflection(vec3 ray, float lowest) {
    vec4 image =
        view_projection * vec4(position + 2.6 * vec3(ray.x, -max(ray.y, lowest), ray.z), 1.0);
    return recall(textureLod(mirror_texture, 0.5 + 0.5 * image.xy / max(image.w, 0.1), 0.0).rgb);
}

vec3 bed_light(vec3 down, float depth, Ripple above, float sharpness) {
    float path = depth / max(-down.y, 0.3);
    vec2 bed = position.xz + down.xz * path;
    Shade shade = QUALITY == LOW ? NO_SHADE : shade_at(bed);
    Shore shore = shore_at(bed, -depth, shade, 0.5);

    // A ring focuses the sun on the bed, and also the sky's light along the line of sight.
    float lens = above.curvature;
    if (QUALITY != LOW)
        lens = 0.7 * (lens + ripple_at(pond_uv(bed + sun_direction.xz * depth)).curvature);
    vec3 sun = sun_colour * ground_sunniness(UP), fill = sky_light + firelight(position, UP, 1.0);
    float focus =
        caustic(lens * sharpness * water_light, 3.8 * (depth + 0.08) * ripple_cells / POND_SIZE);
    vec3 light =
        soaked(mix(shore.albedo, 0.62 * sand_colour, min(depth, 0.35)), 1.0) *
        (sun * (shade.sun * mix(shore.sunniness, 1.0, min(depth, 0.5)) * focus) + fill * shade.sky);

    vec3 absorbed = (ABSORPTION + 0.7 * overcast) * (path + depth);
    vec3 passed = 1.0 / (1.0 + absorbed * (1.0 + 0.6 * absorbed));
    return mix(mix(MURK, STIRRED_MURK, overcast) * (sun + fill), light, passed);
}

void main() {
    vec2 uv = pond_uv(position.xz);
    float depth = max(textureLod(depth_texture, uv, 0.0).r, 0.0);
    vec3 to_eye = eye - position;
    float range = length(to_eye);
    to_eye /= range;

    // Rings narrower than a pixel cannot be drawn: they fade, and widen the sun's glint instead.
    vec2 smear = to_eye.xz * (range * pixel_angle * ripple_cells / POND_SIZE / max(to_eye.y, 0.02));
    float sharpness = 1.0 / (1.0 + (QUALITY == LOW ? 0.09 : 0.02) * dot(smear, smear));
    Ripple ripple =
        QUALITY == LOW ? ripple_at(uv) : smooth_ripple_at(uv, vec2(ripple_cells), smear);
    vec2 slope = bold(ripple.slope, 2.6, 0.36) * sharpness;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 light = bed_light(refract(-to_eye, normal, AIR_TO_WATER), depth, ripple, sharpness);

    // A swell's crest glows with the light that passes through it, and its trough is dark.
    light *= 1.0 + clamp(14.0 * position.y, -0.45, 0.8);

    // The surface fades in over the first few centimetres, which softens the shoreline.
    float covered = saturate(30.0 * depth);
    float facing = dot(normal, to_eye);
    float mirrored = fresnel(max(facing, 0.4 * to_eye.y) - 0.05);
    // Seen from above, rings barely change that. Their far slopes get more sky, their near less
    // light.
    float tilted_away = (to_eye.y - facing) * to_eye.y;
    mirrored = min(mirrored + 1.3 * max(tilted_away, 0.0), 1.0) * covered;
    light *= 1.0 + 2.2 * min(tilted_away, 0.0);
    light = mix(light, reflection(2.0 * facing * normal - to_eye, 0.5 * to_eye.y), mirrored);

    float glint = highlight(normal, to_eye, 0.00002 + 0.002 * (1.0 - sharpness));
    light += sun_colour * (min(glint * (0.0016 + 0.06 * mirrored * mirrored), 7.0) * covered *
                           water_light * (1.0 - overcast));
    result = vec4(store(mix(light, horizon, range * haze_density)), 1.0);
}

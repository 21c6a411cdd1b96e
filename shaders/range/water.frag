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

struct Surface {
    vec3 normal, to_eye;
    vec2 slope;
    float curvature, depth;
    float sharpness; // 1 close up, and less where the rings are finer than the pixels
};

vec2 pond_uv(vec2 place) {
    return place / POND_SIZE + 0.5;
}

Surface surface_here(float range) {
    vec2 uv = pond_uv(position.xz);
    vec3 to_eye = (eye - position) / range;
    // Rings narrower than a pixel cannot be drawn: they fade, and widen the sun's glint instead.
    vec2 smear = to_eye.xz * (range * pixel_angle * ripple_cells / POND_SIZE / max(to_eye.y, 0.02));
    float sharpness = 1.0 / (1.0 + (QUALITY == LOW ? 0.09 : 0.02) * dot(smear, smear));
    Ripple ripple =
        QUALITY == LOW ? ripple_at(uv) : smooth_ripple_at(uv, vec2(ripple_cells), smear);
    vec2 slope = bold(ripple.slope, 2.6, 0.36) * sharpness;
    float depth = max(textureLod(depth_texture, uv, 0.0).r, 0.0);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    return Surface(normal, to_eye, slope, ripple.curvature, depth, sharpness);
}

// A ring focuses the sun on the bed, and also the sky's light along the line of sight.
float focus_at(Surface water, vec2 bed) {
    float lens = water.curvature;
#if QUALITY != LOW
    // The last faint wrinkles of old rings are what weave the net of light between new ones.
    float sunward = ripple_at(pond_uv(bed + sun_direction.xz * water.depth)).curvature;
    lens = 0.9 * lens + bold(vec2(sunward, 0.0), 2.4, 0.035).x;
#endif
    float cells_deep = (water.depth + 0.08) * ripple_cells / POND_SIZE;
    return caustic(lens * water.sharpness * water_light, 3.8 * cells_deep);
}

vec3 light_from_bed(Surface water) {
    vec3 down = refract(-water.to_eye, water.normal, AIR_TO_WATER);
    float path = water.depth / max(-down.y, 0.3);
    vec2 bed = position.xz + down.xz * path;
    Shade shade = QUALITY == LOW ? NO_SHADE : shade_at(bed);
    Shore shore = shore_at(bed, -water.depth, shade, 0.5);

    // Silt settles on the deeper pebbles, and keeps their pattern from drowning out the rings.
    vec3 albedo = soaked(mix(shore.albedo, 0.62 * sand_colour, min(0.9 * water.depth, 0.42) * (1.35 - 0.6 * water.to_eye.y)), 1.0);
    vec3 sun = sun_colour * ground_sunniness(UP), fill = sky_light + firelight(position, UP, 1.0);
    float sunniness = shade.sun * shore.sunniness * focus_at(water, bed);
    vec3 light = albedo * (sun * sunniness + fill * shade.sky);

    vec3 absorbed = (ABSORPTION + 0.7 * overcast) * (path + water.depth);
    vec3 passed = 1.0 / (1.0 + absorbed * (1.0 + 0.6 * absorbed)); // close to exp(-absorbed)
    light = mix(mix(MURK, STIRRED_MURK, overcast) * (sun + fill), light, passed);
    // A swell's crest glows with the light that passes through it, and its trough is dark.
    return light * (1.0 + clamp(14.0 * position.y, -0.45, 0.8));
}

// The mirror holds what calm water reflects. A tilted ray is taken to meet something a few
// metres off, and reads the mirror where that point's image is. One that would dip into the
// next ripple is kept above it.
vec3 reflection(Surface water, vec3 ray) {
    vec3 below = vec3(ray.x, -max(ray.y, 0.5 * water.to_eye.y), ray.z);
    vec4 image = view_projection * vec4(position + 2.6 * below, 1.0);
    return recall(textureLod(mirror_texture, 0.5 + 0.5 * image.xy / max(image.w, 0.1), 0.0).rgb);
}

// A fire is larger than its image in the mirror, once its glow is counted.
vec3 fire_glow(vec3 ray) {
    vec3 to_fire = lamp_place.xyz - position;
    float range = length(to_fire) + 1e-3;
    float off = 1.0 + 1.6 * (range * range + lamp_place.w) * (1.0 - dot(ray, to_fire) / range);
    return 0.6 * lamp_colour / (off * off);
}

float sun_glint(Surface water, float mirrored) {
    float spread = 0.00002 + 0.002 * (1.0 - water.sharpness);
    float gain = 0.0016 + 0.06 * mirrored * mirrored;
    float glint = min(highlight(water.normal, water.to_eye, spread) * gain, 7.0);
#if QUALITY != LOW
    // Real crests are sharper than the grid's, and catch the sun from much farther round.
    vec2 between = normalize(sun_direction.xz + 1.2 * water.to_eye.xz + 1e-4);
    float crest = max(1.0 - 22.0 * abs(dot(water.slope, between) + 0.17), 0.0);
    glint += crest * crest * min(0.06 + 25.0 * abs(water.curvature), 0.9);
#endif
    return glint * water_light * (1.0 - overcast);
}

void main() {
    float range = distance(eye, position);
    Surface water = surface_here(range);
    float facing = dot(water.normal, water.to_eye), steepness = water.to_eye.y;
    vec3 ray = 2.0 * facing * water.normal - water.to_eye;

    // Seen from above, a ring barely changes the share that is mirrored. So that it still shows,
    // its far slopes get more of the sky, and its near ones less of the bed.
    float tilted_away = (steepness - facing) * steepness;
    float mirrored = fresnel(max(facing, 0.4 * steepness) - 0.05) + clamp(1.3 * tilted_away, 0.0, 0.09);
    vec3 light = light_from_bed(water) * (1.0 + 2.2 * min(tilted_away, 0.0));

    // The surface fades in over the first few centimetres, which softens the shoreline.
    float covered = saturate(30.0 * water.depth);
    mirrored = min(mirrored, 1.0) * covered;
    vec3 above = reflection(water, ray) + (QUALITY == LOW ? vec3(0.0) : fire_glow(ray));
    light = mix(light, above, mirrored) + sun_colour * (sun_glint(water, mirrored) * covered);
    result = vec4(store(mix(light, horizon, saturate(range * haze_density))), 1.0);
}

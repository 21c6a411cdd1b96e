// The pond: its bed refracted by the ripples, mixed with the world reflected in them. SWELL
// is for when there are gravity waves too.
#include "output.glsl"
#include "lighting.glsl"
#include "normal_map.glsl"
#include "shore.glsl"
#include "underwater.glsl"

uniform sampler2D reflection_texture;
uniform sampler2D refraction_texture;
uniform sampler2D swell_normal_map_texture;
uniform float swell_scale;

in vec3 position;

struct Surface {
    vec3 normal, to_eye;
    vec2 slope;
    float curvature, depth;
    float sharpness; // 1 close up, and less where the rings are finer than the pixels
    float crest;     // of the swell, from -1 in a trough to 1
};

// Rings narrower than a pixel cannot be drawn: they fade, and widen the sun's glint instead.
Surface surface_here(float range) {
    const float FADING = QUALITY == LOW ? 0.09 : 0.02; // low quality has no blur to help it
    vec2 uv = pond_uv(position.xz);
    vec3 to_eye = (eye - position) / range;
    vec2 footprint =
        to_eye.xz * (range * pixel_angle * ripple_cells / POND_SIZE / max(to_eye.y, 0.02));
    float sharpness = 1.0 / (1.0 + FADING * dot(footprint, footprint));
#if QUALITY == LOW
    RippleSurface ripple = ripple_surface(normal_map_texture, uv);
#else
    RippleSurface ripple =
        ripple_smooth_surface(normal_map_texture, uv, vec2(ripple_cells), footprint);
#endif
    vec2 slope = boost_slope(ripple.slope, POND_SLOPE_GAIN, POND_SLOPE_LIMIT) * sharpness;
    float crest = 0.0;
#ifdef SWELL
    // The normal map has the swell too, but its waves are long enough to outlast the rings' fading,
    // and so gentle that they need more of a boost.
    const float SWELL_GAIN = 3.2, SWELL_LIMIT = 0.16, CREST_GAIN = 45.0;
    RippleSurface swell = ripple_surface(swell_normal_map_texture, uv);
    float shown = swell_scale / (1.0 + 0.012 * dot(footprint, footprint));
    slope += shown * boost_slope(swell.slope, SWELL_GAIN, SWELL_LIMIT);
    crest = shown * boost_slope(vec2(-swell.curvature, 0.0), CREST_GAIN, 1.0).x;
#endif
    float depth = max(textureLod(water_depth_texture, uv, 0.0).r, 0.0);
    vec3 normal = ripple_normal(slope);
    return Surface(normal, to_eye, slope, ripple.curvature, depth, sharpness, crest);
}

// A ring focuses the sun on the bed, and also the sky's light along the line of sight.
float caustics_at(Surface water, vec2 bed) {
    // The pond is too shallow for true caustics, so they are those of deeper water.
    const float EXTRA_DEPTH = 0.08, DEPTH_GAIN = 3.8;
    float lens = water.curvature;
#if QUALITY != LOW
    // The last faint wrinkles of old rings are what weave the net of light between new ones.
    const float WRINKLE_GAIN = 2.4, WRINKLE_LIMIT = 0.035;
    float sunward =
        ripple_surface(normal_map_texture, pond_uv(bed + sun_direction.xz * water.depth)).curvature;
    lens = 0.9 * lens + boost_slope(vec2(sunward, 0.0), WRINKLE_GAIN, WRINKLE_LIMIT).x;
#endif
    float cells_deep = (water.depth + EXTRA_DEPTH) * ripple_cells / POND_SIZE;
    return ripple_caustic(lens * water.sharpness * water_light, DEPTH_GAIN * cells_deep,
                          CAUSTIC_BLUR);
}

// Where a point is in the reflection and refraction targets.
vec2 screen_uv(vec3 point) {
    vec4 image = view_projection * vec4(point, 1.0);
    return 0.5 + 0.5 * image.xy / max(image.w, 0.1);
}

// The refraction target holds bodies and their shadows as calm water would show them. How deep each
// lies is not known here, so a ripple shifts them all alike.
vec4 submerged(Surface water) {
    const float USUAL_DEPTH = 0.4;
    vec2 shift = ripple_refraction(water.slope, min(water.depth, USUAL_DEPTH));
    return textureLod(refraction_texture, screen_uv(position + vec3(shift.x, 0.0, shift.y)), 0.0);
}

vec3 refraction(Surface water) {
    const float SILT_PER_METRE = 0.9, MOST_SILT = 0.42;
    const float CREST_GLOW = 0.45, GLOW_PER_METRE = 9.0;

    vec3 down = refract(-water.to_eye, water.normal, 1.0 / RIPPLE_REFRACTIVE_INDEX);
    float path = water.depth / max(-down.y, 0.3);
    vec2 bed = position.xz + down.xz * path;
#if QUALITY == LOW
    Shadow shadow = NO_SHADOW;
#else
    Shadow shadow = shadow_at(bed);
#endif
    Shore shore = shore_at(bed, -water.depth, shadow, 0.5);

    // Silt settles on the deeper pebbles, and keeps their pattern from drowning out the rings.
    float silt = min(SILT_PER_METRE * water.depth, MOST_SILT) * (1.35 - 0.6 * water.to_eye.y);
    vec3 albedo = soaked(mix(shore.albedo, 0.62 * sand_colour, silt), 1.0);
    vec3 sun = sun_colour * ground_diffuse(UP), fill = sky_light + point_lights(position, UP, 1.0);
    float sunlit = shadow.sun * shore.diffuse * caustics_at(water, bed);
    vec3 light = albedo * (sun * sunlit + fill * shadow.sky);

    light = over_bed(submerged(water), through_water(light, path + water.depth, sun + fill));
    // A swell's crest glows with the light that passes through it, and its trough is dark.
    float glow = CREST_GLOW * water.crest + GLOW_PER_METRE * position.y;
    return light * (1.0 + clamp(glow, -0.45, 0.8));
}

// The planar reflection holds what calm water reflects. A tilted ray is taken to meet something a
// few metres off, and reads the texture where that point's image is. One that would dip into the
// next ripple is kept above it.
vec3 reflection(Surface water, vec3 ray) {
    const float REACH = 2.6; // metres
    vec3 below = vec3(ray.x, -max(ray.y, 0.5 * water.to_eye.y), ray.z);
    return decode(textureLod(reflection_texture, screen_uv(position + REACH * below), 0.0).rgb);
}

// A fire is larger than its reflection, once its glow is counted.
vec3 fire_glow(vec3 ray) {
    const float BRIGHTNESS = 0.6, FALLOFF = 1.6;
    vec3 to_fire = light0_position - position;
    float range = length(to_fire) + 1e-3;
    float off =
        1.0 + FALLOFF * (range * range + light0_radius_squared) * (1.0 - dot(ray, to_fire) / range);
    return BRIGHTNESS * light0_colour / (off * off);
}

float sun_glint(Surface water, float reflectance) {
    const float SHARP_SPREAD = 0.00002, FADED_SPREAD = 0.002, BRIGHTEST_GLINT = 7.0;
    float spread = SHARP_SPREAD + FADED_SPREAD * (1.0 - water.sharpness);
    float gain = 0.0016 + 0.06 * reflectance * reflectance;
    float glint = min(specular(water.normal, water.to_eye, spread) * gain, BRIGHTEST_GLINT);
#if QUALITY != LOW
    // Real crests are sharper than the grid's, and catch the sun from much farther round.
    const float GLINTING_SLOPE = 0.17, NARROWNESS = 22.0;
    vec2 halfway = normalize(sun_direction.xz + 1.2 * water.to_eye.xz + 1e-4);
    float crest = max(1.0 - NARROWNESS * abs(dot(water.slope, halfway) + GLINTING_SLOPE), 0.0);
    glint += crest * crest * min(0.06 + 25.0 * abs(water.curvature), 0.9);
#endif
    return glint * water_light * (1.0 - overcast);
}

void main() {
    float range = distance(eye, position);
    Surface water = surface_here(range);
    float facing = dot(water.normal, water.to_eye), steepness = water.to_eye.y;
    vec3 ray = 2.0 * facing * water.normal - water.to_eye;

    // Seen from above, a ring barely changes the share that is reflected. So that it still shows,
    // its far slopes get more of the sky, and its near ones less of the bed.
    const float FAR_SLOPE_SKY = 1.3, MOST_EXTRA_SKY = 0.09, NEAR_SLOPE_DARKENING = 2.2;
    float tilted_away = (steepness - facing) * steepness;
    float reflectance = fresnel(max(facing, 0.4 * steepness) - 0.05) +
                        clamp(FAR_SLOPE_SKY * tilted_away, 0.0, MOST_EXTRA_SKY);
    vec3 light = refraction(water) * (1.0 + NEAR_SLOPE_DARKENING * min(tilted_away, 0.0));

    // The surface fades in over the first few centimetres, which softens the shoreline.
    const float FADE_PER_METRE = 30.0;
    float covered = saturate(FADE_PER_METRE * water.depth);
    reflectance = min(reflectance, 1.0) * covered;
    vec3 above = reflection(water, ray) + (QUALITY == LOW ? vec3(0.0) : fire_glow(ray));
#ifdef SWELL
    // A sharp crest catches the whole sky, which draws a wake's feathers from far away.
    const float CREST_SHEEN = 0.3;
    float peak = max(water.crest, 0.0);
    float sheen = CREST_SHEEN * peak * peak * (1.0 - steepness) * water_light;
    light += (sky_light + 0.3 * sun_colour) * sheen;
#endif
    light = mix(light, above, reflectance) + sun_colour * (sun_glint(water, reflectance) * covered);
    result = vec4(encode(mix(light, horizon, saturate(range * fog_density))), 1.0);
}

// The pond from above: what is under it, refracted by the waves, mixed with what they reflect.
// Low quality has FOAM only where there is some, while waves lift the mesh. The others have DUSK
// while the sun is low or gone.
#include "dusk.glsl"
#include "foam.glsl"
#include "refraction.glsl"

// Rings are too fine for the map of caustics but close up. Each is a lens along the line of sight
// too, which gathers the sky's light.
float ring_focus(Waves waves, float depth) {
    const float EXTRA_DEPTH = 0.08, DEPTH_GAIN = QUALITY == LOW ? 3.8 : 2.2;
    float cells_deep = (depth + EXTRA_DEPTH) * ripple_cells / POND_SIZE;
    return ripple_caustic(waves.curvature * waves.sharpness * water_light * (1.0 - 0.35 * overcast),
                          DEPTH_GAIN * cells_deep, CAUSTIC_BLUR);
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

float sun_glint(Waves waves, float reflectance) {
    const float SHARP_SPREAD = 0.00002, FADED_SPREAD = 0.002, BRIGHTEST_GLINT = 7.0;
    float spread = SHARP_SPREAD + FADED_SPREAD * (1.0 - waves.sharpness);
    float gain = 0.0016 + 0.06 * reflectance * reflectance;
    float glint = min(specular(waves.normal, waves.to_eye, spread) * gain, BRIGHTEST_GLINT);
#if QUALITY != LOW
    // Real crests are sharper than the grid's, and catch the sun from much farther round.
    const float GLINTING_SLOPE = 0.17, NARROWNESS = 22.0;
    vec2 halfway = normalize(sun_direction.xz + 1.2 * waves.to_eye.xz + 1e-4);
    float crest = max(1.0 - NARROWNESS * abs(dot(waves.slope, halfway) + GLINTING_SLOPE), 0.0);
    glint += crest * crest * min(14.0 * abs(waves.curvature), 0.5);
#endif
    return glint * water_light * (1.0 - overcast);
}

// Alpha says how high what is reflected stands. What floats is close to its own image, which a
// ripple therefore hardly moves.
vec4 reflection_from_above(Waves waves, vec3 ray) {
    const float NEAR = 0.3, FAR = 2.2; // metres
    if (QUALITY != HIGH) return reflection(waves, ray, 0.3 * FAR);
    vec4 near = reflection(waves, ray, NEAR), far = reflection(waves, ray, FAR);
    return vec4(mix(near.rgb, far.rgb, ramp(0.7, 1.0, min(near.a, far.a))), near.a);
}

void main() {
    const float BREEZINESS = 0.09;
    Waves waves = waves_here(BREEZINESS);
    float depth = max(water_depth(position.xz), 0.0), clearance;
    float facing = dot(waves.normal, waves.to_eye), steepness = waves.to_eye.y;
    vec3 ray = 2.0 * facing * waves.normal - waves.to_eye;

    // A swell's crest glows with the light that passes through it, and its trough is dark.
    const float CREST_GLOW = 0.35, GLOW_PER_METRE = 7.0, RING_FOCUS = 0.55, BRIGHTEST_FOCUS = 2.0;
    vec3 light = refraction(waves, depth, clearance) *
                 mix(1.0, min(ring_focus(waves, depth), BRIGHTEST_FOCUS), RING_FOCUS);
    light *= 1.0 + clamp(CREST_GLOW * waves.crest + GLOW_PER_METRE * position.y, -0.45, 0.8);

    // Seen from above, a ring barely changes the share that is reflected. So that it still shows,
    // its far slopes get more of the sky, and its near ones less of the bed.
    const float FAR_SLOPE_SKY = 1.7, MOST_EXTRA_SKY = 0.15, NEAR_SLOPE_DARKENING = 2.2;
    float tilted_away = (steepness - facing) * steepness;
    float reflectance = fresnel(max(facing, 0.4 * steepness) - 0.02) +
                        clamp(FAR_SLOPE_SKY * tilted_away, 0.0, MOST_EXTRA_SKY);
    // From high up, where no wave can be made out, their mean slope reflects more than calm water.
    if (QUALITY != LOW) reflectance += 0.07 * ramp(12.0, 26.0, waves.range);
    light *= 1.0 + NEAR_SLOPE_DARKENING * min(tilted_away, 0.0);

    // A low sun gets little into the water, which is then more of a mirror. What floats shades it,
    // and is reflected more strongly than it should be, or it would seem to hover.
    const float LOW_SUN_REFLECTANCE = 0.045, LOW_SUN_DARKENING = QUALITY == LOW ? 0.55 : 0.68,
                CONTACT_REFLECTANCE = 0.16, CONTACT_DARKENING = 0.6;
    vec4 image = reflection_from_above(waves, ray);
    float low_sun = max(saturate(4.0 * (LOW_SUN - sun_direction.y)), night),
          contact = (1.0 - image.a * image.a) * (1.0 - steepness * steepness);
    vec3 above = image.rgb * (1.0 - contact * vec3(0.8, 0.55, 0.5));
    // Looked down on, a white cloud would be a grey smear over the bed.
    if (QUALITY != LOW) above *= 1.0 - vec3(0.75, 0.4, 0.2) * (steepness * (1.0 - low_sun));
    reflectance += LOW_SUN_REFLECTANCE * low_sun + CONTACT_REFLECTANCE * contact;

    // The surface fades in over the first few centimetres, which softens the shoreline.
    const float FADE_PER_METRE = 30.0;
    float covered = saturate(FADE_PER_METRE * depth);
    reflectance =
        min(reflectance, 1.0) * covered * saturate(0.2 + 2.2 * depth); // or shallows look milky
    light *= 1.0 - covered * max(LOW_SUN_DARKENING * low_sun * saturate(4.0 * depth),
                                 CONTACT_DARKENING * contact);
#if QUALITY != LOW
    // The warm shallows soon turn turquoise, which tells them from wet sand.
    light *= 1.0 + vec3(-0.3, 0.02, 0.16) * saturate(min(9.0 * depth, 1.4 - 3.5 * depth));
    // A sharp crest catches the whole sky, which draws a wake's feathers from far away.
    const vec3 CREST_SHEEN = vec3(0.1, 0.26, 0.34);
    float peak = max(waves.crest, 0.0);
    vec3 sheen = CREST_SHEEN * (peak * peak * (1.0 - steepness));
    light += (sky_light + 0.3 * sun_colour) * (sheen * water_light);
    above += fire_glow(ray);
#endif
    light = mix(light, above, reflectance) + sun_colour * (sun_glint(waves, reflectance) * covered);
#ifdef DUSK
    vec2 wrinkled = wrinkled_slope(waves);
    // Where the sky is not what is reflected, something stands in the way of its light.
    float open_sky = min(0.25 + 1.3 * image.b / (zenith.b + 1e-4), 1.0) * (1.0 - contact);
    light += (dusk_colour(waves) + sun_path(waves, wrinkled)) *
                 (low_sun * saturate(8.0 * depth) * open_sky) +
             lantern_paths(waves, wrinkled) * (low_sun * covered);
#endif
#if QUALITY != LOW || defined(FOAM)
    light = with_foam(light, waves, depth, clearance);
#endif
    result = vec4(encode(mix(light, horizon, saturate(waves.range * fog_density))), 1.0);
}

// The pond from above: what is under it, refracted by the waves, mixed with what they reflect.
// Low quality has FOAM only while there are waves to lift the mesh.
#include "underwater.glsl"
#include "waves.glsl"

// Rings are too fine for the map of caustics but close up. Each is a lens along the line of sight
// too, which gathers the sky's light.
float ring_focus(Waves waves, float depth) {
    const float EXTRA_DEPTH = 0.08, DEPTH_GAIN = QUALITY == LOW ? 3.8 : 2.2;
    float cells_deep = (depth + EXTRA_DEPTH) * ripple_cells / POND_SIZE;
    return ripple_caustic(waves.curvature * waves.sharpness * water_light, DEPTH_GAIN * cells_deep,
                          CAUSTIC_BLUR);
}

// The way that the ray takes under the water, for each metre down.
vec2 descent(Waves waves) {
    vec3 down = refract(-waves.to_eye, waves.normal, 1.0 / RIPPLE_REFRACTIVE_INDEX);
    return down.xz / max(-down.y, 0.3);
}

// The refraction target holds everything where calm water would show it. This is where in it to
// find what the ray meets, `depth` down.
vec2 refracted_uv(Waves waves, vec2 way, float depth) {
    float share = apparent_depth_share(waves.to_eye.y);
    return screen_uv(position + depth * vec3(way.x, -share, way.y));
}

#if QUALITY == LOW
#include "caustics.glsl"
#include "shore.glsl"

// The bed is painted here, which is sharper and cheaper than its mesh. The refraction target has
// all else, and since the depth of that is not known, a ripple shifts it all alike.
vec3 refraction(Waves waves, float depth, out float meniscus) {
    const float USUAL_DEPTH = 0.25;
    vec2 way = descent(waves), bed = position.xz + way * depth;
    float focus = mix(1.0, caustics_under(bed, depth), waves.sharpness);
    vec3 light = bed_albedo(bed, depth) * (sun_colour * (ground_diffuse(UP) * focus) + sky_light);
    light = through_water(light, THERE_AND_BACK * depth);

    vec4 over = textureLod(refraction_texture, refracted_uv(waves, way, min(depth, USUAL_DEPTH)), 0.0);
    meniscus = 0.0;
    return mix(light, decode(over.rgb / max(over.a, 0.01)), over.a);
}
#else
uniform sampler2D refraction_depth_texture;

// Of what the refraction target shows at a place. It undoes `project`, and is 0 where there is
// nothing.
float depth_at(vec2 uv, float distance_ahead, float share) {
    float stored = textureLod(refraction_depth_texture, uv, 0.0).r;
    float scaled = 2.0 * stored * distance_ahead / REFRACTION_DEPTH_SCALE;
    float depth = scaled / max(1.0 - scaled * share, 0.3) - REFRACTION_OVERLAP;
    return stored < 1.0 ? depth : -REFRACTION_OVERLAP;
}

// The ray is followed to the depth of what lies straight on. If something shallower is there, it
// would have met that first, and so is not shifted as far.
vec3 refraction(Waves waves, float bed_depth, out float meniscus) {
    const float MENISCUS_PIXELS = 1.6, MENISCUS_METRES = 0.004;
    vec4 image = view_projection * vec4(position, 1.0);
    vec2 way = descent(waves), uv = 0.5 + 0.5 * image.xy / image.w;
    // How much farther off a thing seems, as a share, for each metre down.
    float receding = apparent_depth_share(waves.to_eye.y) / (eye.y - position.y);
    float depth = depth_at(uv, image.w, receding);
    float width = min(MENISCUS_METRES + MENISCUS_PIXELS * fwidth(depth), 0.03);
    meniscus = saturate(1.0 - abs(depth) / width) * waves.sharpness;
    meniscus *= saturate(50.0 * bed_depth - 0.8); // a beach draws its own
    depth = max(depth, 0.0);
    depth = clamp(depth_at(refracted_uv(waves, way, depth), image.w, receding), 0.0, depth);
    return decode(textureLod(refraction_texture, refracted_uv(waves, way, depth), 0.0).rgb);
}
#endif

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

#if QUALITY != LOW || defined(FOAM)
uniform sampler2D foam_texture;
uniform sampler2D noise_texture;
uniform float swell_scale;

// From 0 on the walls of a cell to about 1 in its middle.
float cell_at(vec2 place) {
    vec2 whole = floor(place + 0.5);
    float nearest = 1.0;
    for (int i = 0; i < 4; i++) {
        vec2 cell = whole - vec2(i & 1, i >> 1);
        vec2 chance = fract(vec2(dot(cell, vec2(0.7549, 0.5698)), dot(cell, vec2(0.4142, 0.8191))) * (cell.yx + 7.3));
        vec2 away = place - cell - 0.2 - 0.6 * chance;
        nearest = min(nearest, dot(away, away));
    }
    return 1.0 - 1.3 * sqrt(nearest);
}

// Thick foam is a sheet. As it thins, round holes open in it, until only lace is left between them.
float foam_at(Waves waves) {
    const float HOLES_A_METRE = 9.0;
    vec2 place = position.xz + 0.04 * waves.slope;
    float cover = textureLod(foam_texture, pond_uv(place), 0.0).r;
    vec3 noise = textureLod(noise_texture, 0.4 * place, 0.0).rgb - 0.5;
    float hole = QUALITY == LOW ? 0.2 + 3.0 * abs(noise.g)
                                : cell_at(HOLES_A_METRE * place + 3.0 * noise.rg) + 1.3 * noise.g + 0.5 * noise.b;
    float lace = saturate(6.0 * (0.62 * cover - 0.08 - hole + 0.15));
    return (0.75 * lace + 0.07 * cover) * saturate(4.0 * cover);
}
#endif

void main() {
    const float BREEZINESS = 0.06, MIRROR_REACH = 2.6;
    Waves waves = waves_here(BREEZINESS);
    float depth = max(water_depth(position.xz), 0.0), meniscus;
    float facing = dot(waves.normal, waves.to_eye), steepness = waves.to_eye.y;
    vec3 ray = 2.0 * facing * waves.normal - waves.to_eye;

    // A swell's crest glows with the light that passes through it, and its trough is dark.
    const float CREST_GLOW = 0.35, GLOW_PER_METRE = 7.0, RING_FOCUS = 0.6;
    vec3 light = refraction(waves, depth, meniscus) * mix(1.0, ring_focus(waves, depth), RING_FOCUS);
    light *= 1.0 + clamp(CREST_GLOW * waves.crest + GLOW_PER_METRE * position.y, -0.45, 0.8);

    // Seen from above, a ring barely changes the share that is reflected. So that it still shows,
    // its far slopes get more of the sky, and its near ones less of the bed.
    const float FAR_SLOPE_SKY = 1.3, MOST_EXTRA_SKY = 0.09, NEAR_SLOPE_DARKENING = 2.2;
    float tilted_away = (steepness - facing) * steepness;
    float reflectance = fresnel(max(facing, 0.4 * steepness) - 0.02) +
                        clamp(FAR_SLOPE_SKY * tilted_away, 0.0, MOST_EXTRA_SKY);
    light *= 1.0 + NEAR_SLOPE_DARKENING * min(tilted_away, 0.0);

    // The surface fades in over the first few centimetres, which softens the shoreline.
    const float FADE_PER_METRE = 30.0;
    float covered = saturate(FADE_PER_METRE * depth);
    reflectance = min(reflectance, 1.0) * covered;
    vec3 above = reflection(waves, ray, MIRROR_REACH);
#if QUALITY != LOW
    // A sharp crest catches the whole sky, which draws a wake's feathers from far away. So does the
    // meniscus round whatever stands in the water.
    const float CREST_SHEEN = 0.3, MENISCUS_SHEEN = 0.45;
    float peak = max(waves.crest, 0.0);
    float sheen = CREST_SHEEN * peak * peak * (1.0 - steepness) + MENISCUS_SHEEN * meniscus;
    light += (sky_light + 0.3 * sun_colour) * (sheen * water_light);
    above += fire_glow(ray);
#endif
    light = mix(light, above, reflectance) + sun_colour * (sun_glint(waves, reflectance) * covered);
#if QUALITY != LOW || defined(FOAM)
    const float FOAM_ALBEDO = 0.7;
    light = mix(light, FOAM_ALBEDO * light_on_surface(), foam_at(waves) * (QUALITY == LOW ? swell_scale : 1.0));
#endif
    result = vec4(encode(mix(light, horizon, saturate(waves.range * fog_density))), 1.0);
}

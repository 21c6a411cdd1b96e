// The distant land: fields, or with DUNES, the desert.
#include "output.glsl"
#include "sunlight.glsl"
#include "turf.glsl"

in vec2 place;
in float wildness;
in vec4 fog;
in float cloud_shadow, diffuse, dune_phase, dune_diffuse, dune_share, dune_contrast;

// The steep side is darker and redder, so that the crest shows wherever the sun is.
const vec3 LEE_DARKENING = vec3(0.36, 0.47, 0.52);

// A dune steepens up to its crest, and drops twice as fast behind it. The mesh is too coarse to
// hold that edge, so it is drawn here.
float sun_on_dune(out float steepness) {
    float along = fract(dune_phase);
    float in_lee = saturate((along - DUNE_CREST) / (1.5 * fwidth(dune_phase) + 1e-4) + 0.5);
    float lee = saturate(4.5 * (1.0 - along));
    vec2 sun = clamp(diffuse + dune_diffuse * vec2(along / DUNE_CREST, -2.0 * lee),
                     0.04 + 0.06 * dune_share, 0.95);
    steepness = in_lee * lee * dune_share * dune_contrast;
    return mix(sun.x, sun.y, in_lee);
}

// Folds of the land that are too small for the mesh, as what they multiply the sunlight by.
float folds(vec3 noise) {
    const vec3 EAST = vec3(0.021, -0.013, 0.037), SOUTH = vec3(0.011, 0.029, -0.024);
    vec3 slopes = waves(place.x * EAST + place.y * SOUTH + 0.35 * noise.r);
    vec3 sunward = (sun_direction.x * EAST + sun_direction.z * SOUTH) * vec3(20.0, 16.0, 7.0);
    return 1.0 + dot(slopes, sunward) * saturate(dot(place, place) / 1600.0 - 1.0);
}

// A patchwork of crops, on the bent lattice that scenery.c's hedgerows follow. Each field is two
// strips, drilled in rows, inside a ragged margin of meadow. The land round the pond is all meadow.
vec3 farmland(vec3 meadow, vec3 noise) {
    const mat2 TO_FIELDS = mat2(0.8, 0.6, -0.6, 0.8) / 58.0;
    const float MEADOW = 0.72, MARGIN = 0.035, FRINGE = 0.035, ROWS = 44.0, BEND = 0.07;
    const vec3 PASTURE = vec3(0.7, 0.88, 0.9), HAY = vec3(1.6, 1.3, 1.0),
               WHEAT = vec3(3.0, 1.55, 1.4);
    const vec3 PLOUGH = vec3(1.5, 0.72, 1.0), LAVENDER = vec3(1.5, 0.75, 5.5);
    vec2 grid = TO_FIELDS * place;
    grid += BEND * waves(0.8 * grid.yxx).xy;
    vec2 field = floor(grid), within = grid - field, pixel = fwidth(grid);
    float seed = fract(dot(field, vec2(0.618, 0.27)) + 0.37 * field.x * field.y);
    float ragged = dot(noise - 0.5, vec3(0.12, 0.09, 0.04));
    vec2 across = seed < 0.5 ? vec2(within.x, pixel.x) : vec2(within.y, pixel.y);
    float past_baulk = across.x - 0.3 - 0.4 * seed + 0.4 * ragged;
    float crop = fract(seed * (past_baulk < 0.0 ? 7.0 : 17.0));
    vec3 tint = mix(mix(PASTURE, HAY, saturate(1.5 * crop)), WHEAT, saturate(9.0 * crop - 6.8));
    tint = mix(tint, crop < 0.06 ? LAVENDER : PLOUGH, float(crop < 0.17));
    float rows = (abs(fract(ROWS * across.x) - 0.5) - 0.25) * saturate(1.0 - 2.0 * ROWS * across.y);
    rows *= 2.6 * max(abs(crop - 0.45) - 0.2, 0.0); // grass has none
    vec3 grown = mix(lush_colour, dry_colour, 0.25) * tint * (0.55 + noise.b * 0.9 + rows);

    vec2 inside = 0.5 - MARGIN - abs(within - 0.5), from_pond = abs(grid);
    float within_crop = min(min(inside.x, inside.y), max(from_pond.x, from_pond.y) - MEADOW);
    within_crop = min(within_crop + ragged, 2.0 * abs(past_baulk));
    // Weeds show through where it grows thinly.
    float farmed = saturate(within_crop / (FRINGE + pixel.x)) * saturate(0.2 + 1.2 * noise.g);
    return mix(meadow, grown, farmed);
}

void main() {
    Shadow shadow = shadow_at(place);
    vec3 noise = QUALITY == LOW ? vec3(shadow.broad, shadow.fine, 0.5) : land_noise(place);
#ifdef DUNES
    float steepness, sun = sun_on_dune(steepness) * shadow.sun;
    vec3 albedo = turf_colour(mix(noise.r, 0.45, dune_share), mix(noise.g, 0.5, dune_share)) *
                  (1.0 - steepness * LEE_DARKENING);
#else
    float sun = diffuse * shadow.sun * (QUALITY == LOW ? 1.0 : folds(noise));
    vec3 albedo = turf_colour(noise.r, noise.g);
    if (QUALITY != LOW) albedo = distant_meadow(albedo, place, noise, wildness);
    albedo = farmland(albedo, noise);
#endif
#if QUALITY == LOW
    albedo *= 0.95;
    sun *= cloud_shadow;
#else
    albedo *= turf_detail(detail_at(place));
    // Noise frays the edges of the clouds' shadows.
    vec2 frayed = place + (noise.rg - 0.5) * (0.35 * clamp(length(place) - 40.0, 0.0, 60.0));
    sun *= cloud_shadow_at(vec3(frayed.x, 0.0, frayed.y));
#endif
    vec3 light = sun_colour * sun + sky_light * shadow.sky;
    result = vec4(encode(albedo * light * fog.a + fog.rgb), 1.0);
}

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

// A patchwork of crops, on the bent lattice that scenery.c's hedgerows follow. Each field is two
// strips, drilled in rows, inside a margin of meadow. The four round the pond are all meadow.
vec3 farmland(vec3 meadow, vec3 noise) {
    const mat2 TO_FIELDS = mat2(FARM_COSINE, FARM_SINE, -FARM_SINE, FARM_COSINE) / FARM_FIELD_SIZE;
    const float MARGIN = 0.06, FRINGE = 0.012, HEDGE = 0.05, ROWS = 22.0;
    const vec3 PASTURE = vec3(0.66, 0.92, 0.8), HAY = vec3(1.75, 1.5, 0.9),
               WHEAT = vec3(3.9, 1.85, 1.5);
    const vec3 PLOUGH = vec3(1.5, 0.62, 1.1), LAVENDER = vec3(1.75, 0.8, 7.5);
    const vec3 HEDGE_SHADE = vec3(0.3, 0.42, 0.55);
    vec2 grid = TO_FIELDS * place;
    grid += FARM_BEND * parabolic_wave(FARM_BEND_FREQUENCY * grid.yxx).xy;
    vec2 field = floor(grid), within = grid - field, pixel = fwidth(grid);
    float seed = fract(dot(field, vec2(0.618, 0.27)) + 0.37 * field.x * field.y + 0.11);
    float ragged = dot(noise - 0.5, vec3(0.04, 0.04, 0.03));
    vec2 across = seed < 0.5 ? vec2(within.x, pixel.x) : vec2(within.y, pixel.y);
    float past_baulk = across.x - 0.3 - 0.4 * seed + 0.3 * ragged;
    float crop = fract(seed * (past_baulk < 0.0 ? 7.0 : 17.0));
    vec3 tint = crop > 0.7 ? WHEAT : mix(PASTURE, HAY, saturate(2.2 * crop - 0.45));
    float rows = (abs(fract(ROWS * across.x) - 0.5) - 0.25) * saturate(1.2 - 2.0 * ROWS * across.y);
    // Lavender and seedlings stand in rows on bare earth.
    if (crop < 0.18) tint = mix(PLOUGH, crop < 0.09 ? LAVENDER : HAY, saturate(0.6 + 5.0 * rows));
    vec3 grown = mix(lush_colour, dry_colour, 0.25) * tint *
                 (0.55 + 0.5 * noise.b + 0.35 * noise.r + (crop > 0.7 ? 0.9 : 0.4) * rows);

    vec2 inside = 0.5 - abs(within - 0.5), from_pond = abs(grid);
    float from_meadow = max(from_pond.x, from_pond.y) - 1.0;
    float from_hedge = max(min(inside.x, inside.y), -from_meadow) + ragged;
    float within_crop = min(min(from_hedge, from_meadow) - MARGIN, abs(past_baulk) - 0.008);
    vec3 albedo = mix(meadow, grown, saturate(within_crop / (FRINGE + pixel.x)));
    // The shade at a hedge's foot joins it up, and stands in for it where it is too far to draw.
    return albedo * mix(HEDGE_SHADE, vec3(1.0), saturate(from_hedge / HEDGE - 0.4));
}

void main() {
    Shadow shadow = shadow_at(place);
    vec3 noise = QUALITY == LOW ? vec3(shadow.broad, shadow.fine, 0.5) : land_noise(place);
#ifdef DUNES
    float steepness, sun = sun_on_dune(steepness) * shadow.sun;
    vec3 albedo = turf_colour(mix(noise.r, 0.45, dune_share), mix(noise.g, 0.5, dune_share)) *
                  (1.0 - steepness * LEE_DARKENING);
#else
    float sun = diffuse * shadow.sun;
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
    vec2 frayed = place + (noise.rg - 0.5) * (0.1 * clamp(length(place) - 31.0, 0.0, 60.0));
    sun *= cloud_shadow_at(vec3(frayed.x, 0.0, frayed.y));
#endif
    vec3 light = sun_colour * sun + sky_light * shadow.sky;
    result = vec4(encode(albedo * light * fog.a + fog.rgb), 1.0);
}

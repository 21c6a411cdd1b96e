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

// A patchwork of crops, on the lattice that the hedgerows follow. Each field is two strips, drilled
// in rows, inside a margin of meadow. The land round the pond is all meadow.
vec3 farmland(vec3 meadow, float mottle) {
    const mat2 TO_FIELDS = mat2(0.8, 0.6, -0.6, 0.8) / 58.0;
    const float MEADOW = 0.72, MARGIN = 0.03, ROWS = 30.0;
    const vec3 PASTURE = vec3(0.8, 0.92, 1.0), HAY = vec3(1.6, 1.3, 1.1),
               WHEAT = vec3(3.0, 1.55, 1.7);
    const vec3 PLOUGH = vec3(1.6, 0.7, 1.2), LAVENDER = vec3(1.5, 0.75, 5.5);
    vec2 grid = TO_FIELDS * place, field = floor(grid), within = grid - field, pixel = fwidth(grid);
    float seed = fract(dot(field, vec2(0.618, 0.27)) + 0.37 * field.x * field.y);
    vec2 across = seed < 0.5 ? vec2(within.x, pixel.x) : vec2(within.y, pixel.y);
    float second_strip = saturate((across.x - 0.3 - 0.4 * seed) / across.y);
    vec2 crops = fract(seed * vec2(7.0, 17.0));
    float crop = mix(crops.x, crops.y, second_strip);
    vec3 tint = mix(mix(PASTURE, HAY, saturate(1.5 * crop)), WHEAT, saturate(9.0 * crop - 6.8));
    tint = mix(tint, crop < 0.06 ? LAVENDER : PLOUGH, float(crop < 0.17));
    float rows = (abs(fract(ROWS * across.x) - 0.5) - 0.25) * saturate(1.0 - 2.0 * ROWS * across.y);
    rows *= 0.35 + 1.3 * abs(crop - 0.45); // faintest in grass
    vec3 grown = mix(lush_colour, dry_colour, 0.25) * tint * (0.6 + 0.8 * mottle + rows);

    vec2 inside = (0.5 - MARGIN - abs(within - 0.5)) / (pixel + 0.004), from_pond = abs(grid);
    float farmed = saturate(min(inside.x, inside.y) + 0.5) *
                   saturate((max(from_pond.x, from_pond.y) - MEADOW) / (pixel.x + pixel.y + 0.01));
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
    float sun = diffuse * shadow.sun;
    vec3 albedo = turf_colour(noise.r, noise.g);
    if (QUALITY != LOW) albedo = distant_meadow(albedo, place, noise, wildness);
    albedo = farmland(albedo, 0.5 * (noise.r + noise.b));
#endif
#if QUALITY == LOW
    albedo *= 0.95;
    sun *= cloud_shadow;
#else
    albedo *= turf_detail(detail_at(place));
    sun *= cloud_shadow_at(vec3(place.x, 0.0, place.y));
#endif
    vec3 light = sun_colour * sun + sky_light * shadow.sky;
    result = vec4(encode(albedo * light * fog.a + fog.rgb), 1.0);
}

// The near land: turf, and the sand and earth between. The BEACH also has pebbles and the swash, and
// with RAIN the meadow has puddles.
#define ONE_SHADOW_TAP
#include "normal_map.glsl"
#include "output.glsl"
#include "shore.glsl"
#include "sunlight.glsl"
#include "turf.glsl"
#include "wet.glsl"

uniform vec2 open_water;

in vec3 position;
in vec3 sunlight, skylight;
in vec4 fog;
in vec4 sheen;
in vec2 shadow_uv;
in float from_water;
in vec2 waterline, swash;

// As shares of the sand's colour.
const vec3 BANK_EARTH = vec3(0.33, 0.29, 0.24), PATH_EARTH = vec3(0.74, 0.68, 0.56);

// A path is palest where it is trodden, and all bare ground is darkest under the turf's lip.
vec3 bare_albedo(Cover cover, Shadow shadow, vec3 detail) {
    float lip = saturate(1.0 + cover.into_turf * (7.0 - 4.0 * cover.earthiness) + detail.r - 0.5);
    float earth = max(cover.earthiness * saturate(14.0 * position.y), 0.7 * lip) * (1.0 - 0.85 * desert);
    vec3 tint = mix(vec3(1.0), BANK_EARTH, earth);
    tint = mix(tint, PATH_EARTH, saturate(-4.5 * cover.off_path + 2.0 * (shadow.fine - 0.4)) *
                                     saturate(1.0 - 8.0 * cover.off_path));
    float grain = mix(0.5, detail.b, saturate(40.0 * position.y) * (0.55 + 0.45 * desert));
    return sand_colour * tint * (0.35 + 1.3 * grain);
}

vec3 turf_albedo(Cover cover, Shadow shadow, vec3 detail) {
    const vec3 TRODDEN = vec3(0.35, 0.08, 0.05); // it yellows near bare ground
    return turf_colour(shadow.broad, shadow.fine) * turf_detail(detail) *
           (1.0 + TRODDEN * (saturate(1.0 - 2.2 * cover.into_turf) * (1.0 - desert)));
}

// Rain stands in the path's hollows.
float puddle_at(Cover cover, Shadow shadow, vec3 detail) {
    float hollow = -0.9 * cover.off_path - 2.2 * (shadow.fine - 0.5) + 0.12 * detail.b;
    return saturate(22.0 * (hollow - 1.3 + 1.05 * wetness)) * saturate(-12.0 * cover.off_path);
}

// The same rain falls on the pond, so a puddle borrows its rings from a patch of that.
vec3 rain_rings(float puddle) {
    const float PATCH = 2.0, SHRINKING = 2.5; // metres, and how much smaller they are here
    vec2 folded = 2.0 * abs(fract(position.xz * (SHRINKING / (2.0 * PATCH))) - 0.5) - 0.5;
    vec2 slope = ripple_surface(normal_map_texture, pond_uv(open_water + PATCH * folded)).slope;
    return ripple_normal(puddle * boost_slope(slope, POND_SLOPE_GAIN, POND_SLOPE_LIMIT));
}

// The edge of the water on the sand: a thin bright meniscus, which thickens to lace under foam.
// `under` is the depth of the water there.
float meniscus(float under, float foam, float grain) {
    const float THINNEST = 0.0016, FOAM_DEPTH = 0.03; // metres
    float width = max(fwidth(under), THINNEST);
    float line = saturate(1.0 - abs(under - width) / width) * sqrt(THINNEST / width);
    float lace = saturate(5.0 * (foam * (1.3 - under / FOAM_DEPTH) - 2.0 * grain + 0.55));
    return max(line * (0.15 + 0.6 * grain), 0.85 * lace * saturate(under / width) * saturate(8.0 * foam));
}

void main() {
    Shadow shadow = shadow_at_uv(shadow_uv);
    Cover cover = cover_at(position.xz);
    vec3 detail = detail_at(position.xz);
    float sun = QUALITY == LOW ? shadow.sun : sunlight_at(position, UP);

    // Single tufts cross the edge of the turf, which keeps it ragged.
    float turf = saturate(mix(40.0, 3.0, desert) * (cover.into_turf + 0.4 * (detail.r - 0.5) * (1.0 - desert)));
    vec3 bare = bare_albedo(cover, shadow, detail);
    vec4 film = sheen;
#if defined(BEACH) || defined(RAIN)
    float wet = 0.85 * rain_soaking(), gloss = 0.5 * rain_soaking();
#else
    const float wet = 0.0, gloss = 0.0;
#endif
#ifdef BEACH
    const float CALM_LEVEL = 0.003, DAMP_HEIGHT = 0.034; // metres above the water
    // The pebbles sink out of sight before the next band takes over.
    float level = sand_level(position.xz, position.y) + saturate(6.0 * (from_water - BEACH_WIDTH) + 1.2);
    vec4 pebbles = pebbles_at(position.xz);
    Shore shore = shore_from(pebbles, level, bare, 0.0);
    bare = shore.albedo;
#if QUALITY == LOW
    vec2 reach = swash;
#else
    vec2 reach = swash_at(waterline);
    #endif
#if QUALITY == HIGH
    sun *= mix(shore_relief(position.xz, pebbles, level, 0.0), 1.0, turf);
#endif
    float height = position.y + 0.5 * shore.height + 0.1 * reach.y * (pebbles.b - 0.5);
    float washed = saturate(220.0 * (reach.y + 3.0 * CALM_LEVEL - height));
    float damp = saturate(55.0 * (DAMP_HEIGHT * (0.3 + 1.4 * shadow.fine) + reach.y - height));
    float under = reach.x + CALM_LEVEL - height, covered = saturate(600.0 * under);
    wet = max(wet, 0.65 * damp + 0.35 * washed);
    gloss = max(gloss, (0.55 * washed + 0.45 * covered) * saturate(150.0 * position.y));
#elif defined(RAIN)
    float puddle = puddle_at(cover, shadow, detail);
    wet += 0.5 * puddle;
    gloss += 1.6 * puddle;
    film = wet_sheen(position, rain_rings(puddle), sun, 0.02);
#endif
    vec3 albedo = mix(soaked(bare, wet), turf_albedo(cover, shadow, detail), turf);
    vec3 light = sunlight * sun + skylight * shadow.sky, colour = albedo * light;
#if defined(BEACH) || defined(RAIN)
    colour += (film.rgb * shadow.sky - colour * film.a) * (gloss * (1.0 - 0.8 * turf));
#endif
#ifdef BEACH
    const float FOAM_ALBEDO = 0.85;
    colour = mix(colour, FOAM_ALBEDO * light, meniscus(under, 22.0 * reach.x, detail.r));
#endif
    result = vec4(encode(colour * fog.a + fog.rgb), 1.0);
}

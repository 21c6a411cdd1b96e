// The near land, which is all turf unless one of these is defined. A VERGE has sand and earth too,
// in RAIN with puddles. The BEACH adds pebbles and the swash.
#define CLOUDS_PER_VERTEX
#include "normal_map.glsl"
#include "output.glsl"
#include "shore.glsl"
#include "sunlight.glsl"
#include "swash.glsl"
#include "turf.glsl"
#include "wet.glsl"

uniform vec2 open_water;

in vec3 position;
in vec3 sunlight, skylight;
in vec3 fog_light;
in vec4 sheen;
in vec2 shadow_uv;
in float wildness, pixel_size;
in float buried, lapping;
in vec2 waterline, swash;

// As shares of the sand's colour.
const vec3 BANK_EARTH = vec3(0.36, 0.36, 0.33), PATH_EARTH = vec3(0.78, 0.73, 0.67),
           PATH_MOSS = vec3(0.35, 0.42, 0.24);
const vec3 LAWN_PATH = vec3(0.8, 0.9, 1.1); // which is of grey gravel

// Sand turns to earth on a bank, and under the turf's lip.
vec3 bare_albedo(Cover cover, Shadow shadow, vec3 detail) {
    float lip = saturate(0.4 + 4.0 * cover.into_turf + detail.r);
    float earth = max(cover.earthiness * cover.earthiness, 0.6 * lip) * (1.0 - 0.85 * desert);
#ifdef BEACH
    float dry_land = saturate(25.0 * position.y); // at the waterline it must match the bed
#else
    const float dry_land = 1.0;
#endif
    float trodden = saturate(2.0 - 6.0 * cover.off_path);
    // Feet wear a path pale in patches along its middle, and moss creeps in from its sides.
    float worn =
        QUALITY == LOW ? 1.0 : saturate(-3.6 * cover.off_path + 2.0 * (shadow.fine - 0.55));
    vec3 path = mix(mix(PATH_MOSS, PATH_EARTH, max(worn, desert)), LAWN_PATH, cover.mown);
    vec3 tint = mix(mix(vec3(1.0), BANK_EARTH, earth * dry_land), path, trodden);
    float grain = (detail.b - 0.5) * (1.1 + 0.3 * desert) + 0.7 * (shadow.fine - 0.55);
    return sand_colour * tint * (1.0 + dry_land * grain);
}

// The pond's pebbles, made small. Feet press a few into a path, and a lawn's is covered in them.
vec3 with_gravel(vec3 albedo, Cover cover, Shadow shadow) {
    const float SHRINKING = 1.9;
    float level = 1.6 - 1.9 * shadow.fine;
    level = max(mix(level, 0.0, cover.mown), 0.12) + saturate(1.0 + 12.0 * cover.off_path);
    return mix(albedo, shore_albedo(pebbles_at(SHRINKING * position.xz), level, albedo, vec3(0.9)),
               0.65);
}

// Near the eye the blades are drawn, and what shows between them is shaded thatch and soil.
vec3 under_blades(Cover cover, vec3 detail) {
    const vec3 SHADE = vec3(0.76, 0.7, 0.6);
    const float FARTHEST = 7.0, FADE = 4.5; // metres
    float near = saturate((FARTHEST - pixel_size / pixel_angle) / FADE);
    float gaps = saturate(1.5 - 1.4 * detail.r);
    return 1.0 - SHADE * (near * gaps * (1.0 - desert) * (1.0 - 0.7 * cover.mown));
}

vec3 turf_albedo(Cover cover, Shadow shadow, vec3 detail) {
    vec3 albedo = turf_colour(shadow.broad, shadow.fine);
#if QUALITY != LOW && !defined(BEACH)
    vec3 noise =
        QUALITY == HIGH ? land_noise(position.xz) : vec3(shadow.broad, shadow.fine, detail.b);
    albedo = distant_meadow(albedo, position.xz, noise, wildness);
#endif
    if (QUALITY != LOW) albedo *= under_blades(cover, detail);
    return albedo * turf_detail(detail);
}

// Rain stands in the path's hollows.
float puddle_at(Cover cover, Shadow shadow, vec3 detail) {
    float hollow = -0.9 * cover.off_path - 2.2 * (shadow.fine - 0.5) + 0.12 * detail.b;
    return saturate(22.0 * (hollow - 1.1 + 0.8 * wetness)) * saturate(-12.0 * cover.off_path);
}

// The same rain falls on the pond, so a puddle borrows its rings from a patch of that.
vec3 rain_rings(float puddle) {
    const float PATCH = 2.0, SHRINKING = 2.0; // metres, and how much smaller they are here
    vec2 folded = 2.0 * abs(fract(position.xz * (SHRINKING / (2.0 * PATCH))) - 0.5) - 0.5;
    vec2 slope = ripple_surface(normal_map_texture, pond_uv(open_water + PATCH * folded)).slope;
    return ripple_normal(0.45 * puddle * boost_slope(slope, POND_SLOPE_GAIN, POND_SLOPE_LIMIT));
}

void main() {
    Shadow shadow = shadow_at_uv(shadow_uv);
    Cover cover = cover_at(position.xz);
    vec3 detail = QUALITY == LOW ? drawn_detail(position.xz, pixel_size, shadow.fine)
                                 : detail_at(position.xz);
    vec3 bare = bare_albedo(cover, shadow, detail);
    float sun = sunlight_or(shadow.sun, position, UP);
    // Single tufts cross the edge of the turf, which keeps it ragged.
    float ragged = 0.3 * (detail.r - 0.5) * (1.0 - 0.7 * cover.mown);
    float turf = saturate(mix(14.0 * (cover.into_turf + ragged), 3.0 * cover.into_turf, desert));

#if QUALITY == HIGH && !defined(BEACH)
    bare = with_gravel(bare, cover, shadow);
#endif
#if defined(BEACH)
    vec4 pebbles = pebbles_at(position.xz), film = sheen;
    float level = sand_level(position.xz, 0.0) + buried;
    vec2 reach = QUALITY == HIGH ? swash_at(waterline) : swash;
    Swash water = swash_over(position, waterline, reach, lapping, pebbles, level, shadow.fine);
    float wet = max(water.wet, 0.8 * rain_soaking()),
          gloss = max(water.gloss, 0.5 * rain_soaking());
    bare = shore_albedo(pebbles, level, bare * mix(vec3(1.0), WET_SAND, wet),
                        vec3(mix(0.9, WET_PEBBLE, wet)));
    bare *= water.tint;
#if QUALITY == HIGH
    sun *= shore_emboss(position.xz, pebbles, level, 0.0);
#endif
#elif defined(RAIN)
    float puddle = puddle_at(cover, shadow, detail);
    float gloss = rain_soaking() * (0.2 + 0.6 * detail.b) + 1.8 * puddle;
    vec4 film = wet_sheen(position, rain_rings(puddle), sun, 0.02);
    bare *= mix(vec3(1.0), WET_SAND, 0.8 * rain_soaking() + 0.3 * puddle);
#endif

    vec3 light = sunlight * sun + skylight * shadow.sky;
    vec3 colour = light * turf_albedo(cover, shadow, detail);
#if defined(BEACH) || defined(VERGE) || defined(RAIN)
    colour = mix(light * bare, colour, turf);
#endif
#if defined(BEACH) || defined(RAIN)
    colour += (film.rgb * shadow.sky - colour * film.a) * (gloss * (1.0 - turf));
#endif
#ifdef BEACH
    colour = mix(colour, FOAM_ALBEDO * light, water.white);
#endif
    result = vec4(encode(colour + fog_light), 1.0);
}

// The near land, in three bands that each read less than the last: the BEACH has pebbles, sand and
// turf, the VERGE has sand and turf, and the meadow only turf. SWASH is for a beach that waves
// run up.
#include "art.glsl"
#include "output.glsl"
#include "shore.glsl"

uniform sampler2D ground_texture;

in vec3 position;
in float diffuse;
in vec3 fill_light;
in vec2 shadow_uv;
in float from_water;
in vec4 fog;
in float run_up;

const mat2 TO_GROUND_TILE = mat2(0.52, -0.23, 0.23, 0.52);

vec3 turf_albedo(Shadow shadow, vec3 detail) {
    float brightness = mix(0.1 + 3.4 * detail.r * detail.r, 0.2 + 1.6 * detail.b, desert);
    return turf_colour(shadow.broad, shadow.fine) * brightness *
           vec3(0.9 + 0.5 * detail.g * (1.0 - desert), 1.0, 1.0);
}

// The pebbles sink out of sight before the verge takes over.
Shore beach(Shadow shadow, vec3 detail) {
    float grain = mix(0.5, detail.b, saturate(40.0 * position.y));
    Shore shore = shore_at(position.xz, position.y, shadow, grain);
    float buried = saturate(6.0 * (from_water - BEACH_WIDTH) + 1.0);
    return Shore(mix(shore.albedo, sand_albedo(grain), buried), shore.height * (1.0 - buried),
                 mix(shore.diffuse, 1.0, buried));
}

vec3 sand_meeting_turf(Shore shore, inout Shadow shadow, vec3 detail) {
    const float TURF_FROM = 0.125, TURF_FULL = 0.155; // heights, in metres
    const float EARTH_FROM = 0.09, EARTH_FULL = 0.145; // it shows before the grass does
    float lapped = saturate(2.5 - 28.0 * (position.y + shore.height + 0.07 * (shadow.fine - 0.5)));
    vec3 sand = soaked(shore.albedo, max(lapped, 0.45 * wetness));

    // Single blades cross the edge of the turf, which keeps it ragged.
    float inland =
        position.y + 0.2 * (shadow.fine - 0.5) + 0.05 * (detail.r - 0.5) * (1.0 - desert);
    inland += 0.2 * ramp(0.75, 1.5, from_water);
    float turf = ramp(TURF_FROM - 0.05 * desert, TURF_FULL, inland);
    sand *= 1.0 - 0.5 * ramp(EARTH_FROM, EARTH_FULL, inland) * (1.0 - desert);
    shadow.sun *= mix(shore.diffuse, 1.0, turf);
    return mix(sand, turf_albedo(shadow, detail), turf);
}

// The swash: a film of water on the beach, with a line of foam at its edge.
vec3 under_swash(vec3 colour, vec3 light, float height, float grain) {
    const float FOAM_HEIGHT = 0.022, FOAM_ALBEDO = 0.8, SHEEN = 0.2;
    float under = run_up * (0.8 + 0.4 * grain) - max(height, 0.0);
    float covered = saturate(500.0 * under) * saturate(120.0 * run_up);
    float foam = saturate(1.0 - under / FOAM_HEIGHT);
    vec3 film = mix(colour * vec3(0.6, 0.8, 0.88), horizon, SHEEN * saturate(70.0 * position.y));
    return mix(colour, mix(film, FOAM_ALBEDO * light, 0.85 * foam * foam), covered);
}

void main() {
    Shadow shadow = shadow_at_uv(shadow_uv);
    // Red and green are the grass blades' brightness and dryness, and blue is the sand's grain.
    vec3 detail = texture(ground_texture, position.xz * TO_GROUND_TILE, GROUND_MIP_BIAS).rgb;
#if defined(BEACH)
    Shore shore = beach(shadow, detail);
    vec3 albedo = sand_meeting_turf(shore, shadow, detail);
#elif defined(VERGE)
    vec3 albedo = sand_meeting_turf(Shore(sand_albedo(detail.b), 0.0, 1.0), shadow, detail);
#else
    vec3 albedo = turf_albedo(shadow, detail);
#endif
    vec3 light = sun_colour * (diffuse * shadow.sun) + fill_light * shadow.sky;
    vec3 colour = albedo * light;
#ifdef SWASH
    colour = under_swash(colour, light, position.y + 0.5 * shore.height, detail.b);
#endif
    result = vec4(encode(colour * fog.a + fog.rgb), 1.0);
}

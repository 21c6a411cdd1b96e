// The sand between the water and the turf. Only the part by the water has pebbles to read.
#include "land.glsl"
#include "shore.glsl"

in float from_water; // metres

Shore bare_sand(float grain) {
    return Shore(sand_colour * (0.35 + 1.3 * grain), 0.0, 1.0);
}

vec4 sand_meeting_turf(Shore shore, Shade shade, vec3 detail) {
    float height = position.y;
    float lapped = saturate(2.5 - 28.0 * (height + shore.proud + 0.07 * (shade.fine - 0.5)));
    vec3 sand = soaked(shore.albedo, max(lapped, 0.45 * wetness));

    // Single blades cross the edge of the turf, which keeps it ragged.
    float inland = height + 0.2 * (shade.fine - 0.5) + 0.05 * (detail.r - 0.5) * (1.0 - desert);
    inland += 0.2 * ramp(0.75, 1.5, from_water);
    float turf = ramp(0.125 - 0.05 * desert, 0.155, inland);
    sand *= 1.0 - 0.5 * ramp(0.09, 0.145, inland) * (1.0 - desert); // earth shows before grass does
    shade.sun *= mix(shore.sunniness, 1.0, turf);
    vec3 light = mix(sand, turf_albedo(shade, detail), turf) * land_light(shade);
    return vec4(store(light * haze.a + haze.rgb), 1.0);
}

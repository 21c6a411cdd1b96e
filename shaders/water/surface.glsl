// Where the pond's surface is. The swell lifts it; the ripples only tilt it.
#include "ripple.glsl"
#include "scene.glsl"

uniform sampler2D swell_texture;
uniform sampler2D water_depth_texture;

vec2 pond_uv(vec2 place) {
    return place / POND_SIZE + 0.5;
}

// Of calm water, in metres. It is negative on land.
float water_depth(vec2 place) {
    return textureLod(water_depth_texture, pond_uv(place), 0.0).r;
}

float water_height(vec2 place) {
    return textureLod(swell_texture, pond_uv(place), 0.0).r;
}

// For a line of sight with that cosine: the secant of its angle under water, over the index.
float refracted_secant(float cosine) {
    return inversesqrt(RIPPLE_REFRACTIVE_INDEX * RIPPLE_REFRACTIVE_INDEX - 1.0 + cosine * cosine);
}

// Snell's law makes the water look shallower, and the more so at a glancing angle. This is the
// share of its depth at which a point seems to lie, for a line of sight with that cosine.
float apparent_depth_share(float cosine) {
    return cosine * refracted_secant(cosine);
}

// The breeze's waves are too small to simulate, but they lap the shore. A wave crosses the
// waterline at each whole number of these turns.
float lapping_turns(vec2 place) {
    vec2 wander = abs(fract(place * mat2(0.17, 0.13, -0.19, 0.23)) - 0.5);
    return 37.0 * breeze_phase + dot(wander * wander * (3.0 - 4.0 * wander), vec2(2.2, 1.6));
}

// How far up the shore a lapping wave is, from 0 to 1. It drains slower than it came.
float lapping_at(vec2 waterline) {
    float turn = fract(lapping_turns(waterline));
    return mix(0.2, 6.75 * turn * (1.0 - turn) * (1.0 - turn), breeze);
}

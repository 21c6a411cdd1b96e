// The breeze: small waves that are always there, summed here and not simulated. They barely show on
// the surface, but they weave the net of light under it. Each fits a whole number of times into a
// square of BREEZE_TILE metres, and into a turn of `breeze_phase`; the shorter are the quicker, as
// gravity waves are.
#include "scene.glsl"

const float BREEZE_TILE = 2.1;

// Crests across the tile along X and Z, cycles in a turn of the phase, and where it starts.
const int BREEZE_WAVES = 10;
const vec4 BREEZE[BREEZE_WAVES] =
    vec4[](vec4(5.0, 1.0, 37.0, 0.1), vec4(-2.0, 5.0, 38.0, 0.7), vec4(3.0, 3.0, -34.0, 0.4),
           vec4(-5.0, 3.0, 40.0, 0.9), vec4(2.0, 6.0, -41.0, 0.25), vec4(7.0, -2.0, -44.0, 0.55),
           vec4(6.0, 5.0, 46.0, 0.8), vec4(-1.0, 8.0, 47.0, 0.35), vec4(-6.0, 6.0, -48.0, 0.05),
           vec4(9.0, 2.0, 50.0, 0.62));

// Within 1% of sin(2 pi turns), at a fraction of the cost.
float quick_sine(float turns) {
    float saw = 1.0 - 2.0 * fract(turns), arch = 4.0 * saw * (1.0 - abs(saw));
    return arch * (0.775 + 0.225 * abs(arch));
}

// The slope of the first `waves` of them, scaled so that each has a curvature of 1 a metre.
vec2 breeze_tile_slope(vec2 place, int waves) {
    vec2 slope = vec2(0.0);
    for (int i = 0; i < waves; i++) {
        vec2 crests = BREEZE[i].xy / BREEZE_TILE;
        float turns = dot(crests, place) + BREEZE[i].z * breeze_phase + BREEZE[i].w;
        slope += crests / (2.0 * PI * dot(crests, crests)) * quick_sine(turns);
    }
    return breeze * slope;
}

// Bending the tile hides its repeats.
vec2 breeze_bend(vec2 place) {
    return place + 0.22 * sin(place.yx * vec2(1.13, 0.97) + vec2(0.0, 2.0));
}

// Gusts wander over the pond, so the net is sharp in some places and soft in others.
vec2 breeze_slope(vec2 place, int waves) {
    vec2 gusts =
        sin(place * mat2(0.83, 0.51, -0.62, 1.07) + 2.0 * PI * breeze_phase * vec2(5.0, -3.0));
    return (0.86 + 0.17 * (gusts.x + gusts.y)) * breeze_tile_slope(breeze_bend(place), waves);
}

// What bends plants: gusts that travel over the land, and the pressure waves of blasts.
#include "sunlight.glsl"

uniform vec4 blasts[3]; // x, z, age in seconds, and strength
uniform int blast_count;

const vec2 DOWNWIND = vec2(0.89, -0.45);

// From 0 in a lull to 1 in a gust. Its fronts are bent, and run downwind at a few metres a second.
float gust_at(vec2 place) {
    float along = dot(place, DOWNWIND), across = dot(place, vec2(-DOWNWIND.y, DOWNWIND.x));
    float turns = sway_phase / (2.0 * PI);
    vec3 bends = parabolic_wave(across * vec3(0.071, 0.13, 0.23) + along * vec3(0.02, -0.03, 0.05));
    vec3 fronts = parabolic_wave(along * vec3(0.085, 0.19, 0.47) + 0.25 * bends -
                                 turns * vec3(2.0, 3.0, 7.0));
    return saturate(0.42 + dot(fronts, vec3(0.32, 0.2, 0.1)));
}

// How far something is pushed, where an ordinary gust is 1. `chance`, from 0 to 1, keeps it out of
// step with its neighbours as it flutters.
vec2 wind_push(vec2 place, float gust, float chance) {
    const float STORM = 1.1, FRONT_SPEED = 16.0, BLAST_PUSH = 7.0, BLAST_RADIUS = 3.4;
    vec2 flutter = parabolic_wave(chance + sway_phase / (2.0 * PI) * vec3(11.0, 8.0, 0.0)).xy;
    vec2 push = (DOWNWIND * gust + flutter * (0.05 + 0.15 * gust)) * (1.0 + STORM * overcast);
    // llvmpipe runs a `for` loop's body once too often. A blast that is not there has no strength.
    int i = 0;
    do {
        vec2 away = place - blasts[i].xy;
        float range = length(away) + 0.05, near = range / BLAST_RADIUS;
        // Once the front has passed, it swings like a damped spring.
        float since = max(blasts[i].z - range / FRONT_SPEED, 0.0);
        float swing = sin(4.8 * sqrt(since)) / (1.0 + 9.0 * since * since);
        push += away * (BLAST_PUSH * blasts[i].w * swing / (range * (1.0 + near * near)));
    } while (++i < blast_count);
    return push;
}

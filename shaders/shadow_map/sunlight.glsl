// How much of the sun and of the sky reaches a point.
#include "caustics.glsl"
#include "shadow_map.glsl"

// Three crossing waves, each bent by another, make patches that drift with the wind. They thin out
// over the pond, which lives on its sunlight.
float cloud_shadow_at(vec3 position) {
    const float DARKNESS = 0.62, AT_POND = 0.3, POND_CLEARING = 17.0; // the last in metres
    vec3 phase = position.x * vec3(0.017, -0.011, 0.029) + position.z * vec3(0.012, 0.031, -0.019) +
                 cloud_shadow_phases;
    float cover = dot(parabolic_wave(phase + 0.17 * parabolic_wave(1.7 * phase.yzx -
                                                                   0.7 * cloud_shadow_phases.yzx)),
                      vec3(0.5, 0.4, 0.25));
    float away = dot(position.xz, position.xz) * (1.0 / (POND_CLEARING * POND_CLEARING));
    return 1.0 - DARKNESS * min(AT_POND + away, 1.0) * ramp(0.12, 0.5, cover);
}

#if QUALITY == LOW || defined(SHADOW)

// There is no depth map, so everything is beyond it.
float sunlight_or(float beyond, vec3 position, vec3 normal) {
    return beyond * caustics_at(position);
}

#else

uniform sampler2DShadow sun_depth_texture;

// Percentage-closer filtering: each tap is itself a blend of four comparisons.
// Ripples blur all that is under them anyway, and a vertex shader may ask for ONE_SHADOW_TAP.
float filter_depth_map(vec3 point) {
#if QUALITY == HIGH && !defined(SUBMERGED) && !defined(ONE_SHADOW_TAP)
    const float SPREAD = 1.15 / 2048.0;
    const vec3 A = SPREAD * vec3(1.0, 0.0, 0.0), B = SPREAD * vec3(-0.5, 0.87, 0.0);
    return (textureLod(sun_depth_texture, point + A, 0.0) +
            textureLod(sun_depth_texture, point + B, 0.0) +
            textureLod(sun_depth_texture, point - A - B, 0.0)) /
           3.0;
#else
    return textureLod(sun_depth_texture, point, 0.0);
#endif
}

// `beyond` is the answer where the depth map ends.
float sunlight_or(float beyond, vec3 position, vec3 normal) {
    const float NORMAL_OFFSET = 0.014; // metres; it keeps a surface out of its own shadow
    const float SCATTERED = 0.06;      // the share that leaves throw into the shade
    vec3 point = depth_map_point(position + NORMAL_OFFSET * normal);
    float sunlight =
        mix(beyond, mix(SCATTERED, 1.0, filter_depth_map(point)), depth_map_coverage(point));
#ifndef CLOUDS_PER_VERTEX // for a program that takes them itself, as all do on low quality
    sunlight *= cloud_shadow_at(position);
#endif
    return sunlight * caustics_at(position);
}

#endif

// For the ground and what grows on it: 1 in the open, 0 in shadow, and more than 1 where the water
// focuses the light.
float sunlight_at(vec3 position, vec3 normal) {
    return sunlight_or(shadow_at(position.xz).sun, position, normal);
}

// For what stands off the ground, which would find its own shadow in the ground's map.
float solid_sunlight_at(vec3 position, vec3 normal) {
    return sunlight_or(1.0, position, normal);
}

// Contact shading: a solid sees less of the sky where it nears the land or the water, and on high
// quality it shares the ground's own occlusion there.
float skylight_at(vec3 position, vec3 normal) {
#ifdef SUBMERGED
    return 1.0;
#else
    const float LOOK_OUT = 0.1, LAND = 0.08, FREE_ABOVE = 0.4; // metres
    float below = QUALITY == HIGH ? shadow_at(position.xz + LOOK_OUT * normal.xz).sky : 0.7;
    return mix(below, 1.0, saturate((position.y - LAND) / FREE_ABOVE + 0.5 * max(normal.y, 0.0)));
#endif
}

// How things under the water look from above it.
#include "lighting.glsl"
#include "ripple.glsl"

// Snell's law makes the water look shallower, and the more so at a glancing angle. This is the
// share of its depth at which a point seems to lie.
float apparent_depth_share(vec3 position) {
    const float INDEX_SQUARED = RIPPLE_REFRACTIVE_INDEX * RIPPLE_REFRACTIVE_INDEX;
    float share = 0.5;
    for (int i = 0; i < 2; i++) {
        vec3 image = vec3(position.x, min(position.y, 0.0) * share, position.z);
        float cosine = max(normalize(eye - image).y, 0.02);
        share = cosine * inversesqrt(INDEX_SQUARED - 1.0 + cosine * cosine);
    }
    return share;
}

// The Beer-Lambert law, with a cheap fit to exp(-absorbed). `metres` is the way down and back, and
// `daylight` is what falls on the surface.
vec3 through_water(vec3 light, float metres, vec3 daylight) {
    const vec3 ABSORPTION = vec3(1.7, 0.5, 0.48); // per metre
    const float RAIN_ABSORPTION = 0.7;
    // What the water itself scatters back, when it is clear and when rain has stirred it up.
    const vec3 SCATTERING = vec3(0.004, 0.062, 0.066), RAIN_SCATTERING = vec3(0.03, 0.05, 0.055);
    vec3 absorbed = (ABSORPTION + RAIN_ABSORPTION * overcast) * metres;
    vec3 transmittance = 1.0 / (1.0 + absorbed * (1.0 + 0.6 * absorbed));
    return mix(mix(SCATTERING, RAIN_SCATTERING, overcast) * daylight, light, transmittance);
}

// The refraction target has eight bits a channel, so it holds square roots.
const float BRIGHTEST_SUBMERGED = 2.0;

vec3 encode_submerged(vec3 light) {
    return sqrt(light / BRIGHTEST_SUBMERGED);
}

// Lays one of its texels, whose alpha is premultiplied, over the bed.
vec3 over_bed(vec4 texel, vec3 bed) {
    vec3 body = texel.rgb * texel.rgb * (BRIGHTEST_SUBMERGED / max(texel.a, 0.01));
    return bed * (1.0 - texel.a) + body;
}

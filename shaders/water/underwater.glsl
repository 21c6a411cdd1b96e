// How things under the water look from above it.
#include "lighting.glsl"
#include "output.glsl"
#include "ripple.glsl"
#include "surface.glsl"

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

// The last step of every fragment shader that has a SUBMERGED variant. `light` leaves the surface at
// `position`, and under water it is tinted on its way to the eye. The opacity is premultiplied.
vec4 output_surface(vec3 light, vec3 position, float opacity) {
#ifdef SUBMERGED
    vec3 daylight = sun_colour * ground_diffuse(UP) + sky_light;
    float metres = 2.3 * max(-position.y, 0.0) + 0.1; // down, and back at a slant
    return vec4(encode_submerged(through_water(light, metres, daylight)), 1.0) * opacity;
#else
    return vec4(encode(light), 1.0) * opacity;
#endif
}

// How water colours the light that passes through it, for an eye above it or in it.
#include "lighting.glsl"
#include "output.glsl"
#include "ripple.glsl"
#include "surface.glsl"

// The Beer-Lambert law, with a cheap fit to exp(-absorbed).
vec3 transmittance_of(vec3 absorbed) {
    return 1.0 / (1.0 + absorbed * (1.0 + 0.6 * absorbed));
}

const float THERE_AND_BACK = 2.9; // in depths: refraction keeps both ways steep

// For an eye above. `metres` is the way down and back.
vec3 through_water(vec3 light, float metres) {
    const vec3 ABSORPTION = vec3(2.4, 0.64, 0.36); // per metre
    const float RAIN_ABSORPTION = 0.4;
    // The first few hands of depth count for less, so that a fish keeps its colours.
    const float CLEAR_METRES = 0.7, VEIL = 0.06;
    // What the water itself scatters back, when it is clear and when rain has stirred it up.
    const vec3 SCATTERING = vec3(0.002, 0.058, 0.07), RAIN_SCATTERING = vec3(0.02, 0.055, 0.06);
    metres *= (metres + VEIL) / (metres + CLEAR_METRES);
    // The eye takes what is very bright for white, so a caustic is tinted less than its bed.
    float brightness = light.g * (1.0 / (light_on_surface().g + 1e-4));
    metres /= 0.8 + 1.3 * brightness;
    if (QUALITY != LOW) light.r *= 1.0 + 0.5 * saturate(brightness - 0.3) * saturate(metres);
    return mix(mix(SCATTERING, RAIN_SCATTERING, overcast) * light_on_surface(), light,
               transmittance_of((ABSORPTION + RAIN_ABSORPTION * overcast) * metres));
}

// For an eye in the water: its own glow in a direction, which is brightest up and towards the sun.
vec3 distant_water(vec3 direction) {
    const vec3 DEEP = vec3(0.001, 0.035, 0.085), BRIGHT = vec3(0.018, 0.2, 0.25);
    float sunward = dot(direction.xz, sun_slant) + 1.4 * direction.y;
    return mix(DEEP, BRIGHT, saturate(0.3 + 0.3 * sunward)) *
           mix(light_on_surface(), vec3(luminance(light_on_surface())), 0.5);
}

vec3 within_water(vec3 light, vec3 position) {
    const vec3 EXTINCTION = vec3(0.5, 0.28, 0.26); // per metre
    vec3 ray = position - eye;
    float range = length(ray) + 1e-4;
    return mix(distant_water(ray / range), light,
               transmittance_of(EXTINCTION * (range + 0.25) * (1.0 + 0.4 * overcast)));
}

// The last step of every fragment shader that has a SUBMERGED variant. `light` leaves the surface
// at `position`, and under water it is tinted on its way to the eye. The opacity is premultiplied.
vec4 output_surface(vec3 light, vec3 position, float opacity) {
#ifdef SUBMERGED
    const vec3 ON_THE_WAY_DOWN = vec3(0.75, 0.05, 0.0); // absorbed per metre
    float depth = max(-position.y, 0.0);
    // The refraction target has eight bits a channel at every quality.
    if (REFRACTED == 1)
        return vec4(tone_map(through_water(light, THERE_AND_BACK * depth)), 1.0) * opacity;
    light = within_water(light * transmittance_of(ON_THE_WAY_DOWN * depth), position);
#else
    // The reflection's eye is under the water. Its alpha is a height, for water.frag.
    const float HIGH_UP = 0.45; // metres
    if (eye.y < 0.0 && opacity == 1.0) return vec4(encode(light), saturate(position.y / HIGH_UP));
#endif
    return vec4(encode(light), 1.0) * opacity;
}

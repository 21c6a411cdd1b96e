// The light on a hard surface: its colour is albedo * diffuse + specular.
#include "lighting.glsl"
#include "sunlight.glsl"

struct Lighting {
    vec3 diffuse, specular;
};

// Low quality lights vertices, but caustics are finer than any mesh: there lit_solid adds the sun.
#if QUALITY == LOW && defined(SUBMERGED)
#define SUN_IS_LEFT_OUT
#endif

// `translucency` is 0 for stone, about 0.4 for skin and feathers, and 1 for a leaf or a fin.
Lighting soft_lighting(vec3 position, vec3 normal, float gloss, float translucency) {
    const float AMBIENT = 0.9, WRAP = 0.1;
    const float REFLECTIVITY = 0.8, CLOUD_SHINE = 0.2, SUN_SHINE = 0.02; // at full gloss
    vec3 to_eye = eye - position;
    float range = length(to_eye);
    to_eye /= range;
    float facing = dot(normal, to_eye);
    vec3 reflected = 2.0 * facing * normal - to_eye;
    gloss = max(gloss, overcast * (0.8 + 0.2 * normal.y)); // rain makes everything shine

    // A fill light, for sunlight thrown back by the land, keeps the shaded side in colour. It comes
    // from the eye's left, as a photographer's would, so that round things still look round.
    vec3 fill = 0.62 * (to_eye - 0.9 * view_right + 0.6 * UP);
    float filled = max(dot(normal, fill), 0.0);
#ifdef SUN_IS_LEFT_OUT
    float sunlight = 0.0;
#else
    float sunlight = solid_sunlight_at(position, normal);
#endif
    float lit = dot(normal, sun_direction);
    float sun = sunlight * mix(max(lit, 0.0), 0.3 + 0.5 * abs(lit), 0.7 * translucency) +
                (0.08 + 0.4 * max(sun_direction.y, 0.0)) * filled * filled;
    vec3 diffuse =
        sun_colour * sun + AMBIENT * ambient(normal) + point_lights(position, normal, WRAP);

    float reflectance = gloss * gloss * REFLECTIVITY * fresnel(facing);
    vec3 shine = reflectance * mix(ground_light, mix(horizon, zenith, saturate(reflected.y)),
                                   ramp(-0.1, 0.1, reflected.y));
    // A bright cloud beside the eye gives paint a highlight, whatever the sun does.
    shine += (horizon + cloud_light) *
             (CLOUD_SHINE * gloss * gloss * ramp(0.86, 0.96, dot(reflected, fill)));
#if QUALITY != LOW
    float roughness = 0.5 - 0.44 * gloss;
    shine += sun_colour * SUN_SHINE * gloss * specular(normal, to_eye, roughness * roughness) *
             (1.0 - overcast) * sunlight;
#endif

    float fog = saturate(range * fog_density);
    return Lighting(diffuse * (1.0 - reflectance) * (1.0 - fog), mix(shine, horizon, fog));
}

Lighting surface_lighting(vec3 position, vec3 normal, float gloss) {
    return soft_lighting(position, normal, gloss, 0.0);
}

// Lighting for anything with a hard surface.
#include "scene.glsl"
#include "output.glsl"
#include "light.glsl"

in vec3 position;
in vec3 surface_normal;
in vec2 uv;
in vec4 colour;

vec3 lit_solid(vec3 albedo, vec3 normal, float gloss) {
    vec3 to_eye = eye - position;
    float range = length(to_eye);
    to_eye /= range;
    float facing = dot(normal, to_eye);
    float sun = max(dot(normal, sun_direction), 0.0);
    // Sunlight thrown back by the land and the pond keeps the shaded side in colour.
    float bounce = 0.2 * saturate(0.6 - 0.6 * dot(normal.xz, sun_direction.xz) - 0.3 * normal.y);
    vec3 light = albedo * (sun_colour * (sun + bounce) + ambient(normal) + firelight(position, normal, 0.1));

    float sky_height = 2.0 * facing * normal.y - to_eye.y;
    vec3 surroundings = mix(ground_light, mix(horizon, zenith, saturate(sky_height)), ramp(-0.1, 0.1, sky_height));
    light = mix(light, surroundings, gloss * gloss * 0.8 * fresnel(facing));
    float rough = 0.5 - 0.44 * gloss;
    light += sun_colour * 0.02 * gloss * highlight(normal, to_eye, rough * rough) * (1.0 - overcast);
    return mix(light, horizon, saturate(range * haze_density));
}

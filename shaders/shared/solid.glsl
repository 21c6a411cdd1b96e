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
    gloss = max(gloss, overcast * (0.8 + 0.2 * normal.y));
    float sun = max(dot(normal, sun_direction), 0.0);
    // Sunlight thrown back by the land keeps the shaded side in colour. It comes from the eye's
    // left, as a photographer's would, so that round things still look round.
    vec3 fill = 0.62 * (to_eye - 0.9 * view_right + 0.6 * UP);
    float filled = max(dot(normal, fill), 0.0), bounce = (0.06 + 0.34 * max(sun_direction.y, 0.0)) * filled * filled;
    vec3 light = albedo * (sun_colour * (sun + bounce) + 0.9 * ambient(normal) + firelight(position, normal, 0.1));

    float sky_height = 2.0 * facing * normal.y - to_eye.y;
    vec3 surroundings = mix(ground_light, mix(horizon, zenith, saturate(sky_height)), ramp(-0.1, 0.1, sky_height));
    light = mix(light, surroundings, gloss * gloss * 0.8 * fresnel(facing));
    float rough = 0.5 - 0.44 * gloss;
    light += sun_colour * 0.02 * gloss * highlight(normal, to_eye, rough * rough) * (1.0 - overcast);
    // A bright cloud in the same place gives varnish its shine whatever the sun does.
    light += (horizon + cloud_light) * (0.2 * gloss * gloss * ramp(0.86, 0.96, dot(2.0 * facing * normal - to_eye, fill)));
    return mix(light, horizon, saturate(range * haze_density));
}

#include "scene.glsl"
#include "output.glsl"
#include "shade.glsl"
#include "turf.glsl"

in vec2 place;
in vec3 sun_light, fill_light, air;
in float steepness;

void main() {
    Shade shade = shade_at(place);
    vec3 slopes = mix(vec3(0.025, 0.055, 0.025), vec3(0.36, 0.13, 0.05), desert);
    vec3 albedo = mix(turf_colour(shade.broad, shade.fine), slopes, ramp(0.3, 0.8, steepness + shade.fine - 0.5));
    result = vec4(store(albedo * (sun_light * shade.sun + fill_light * shade.sky) + air), 1.0);
}

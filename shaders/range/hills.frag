#include "scene.glsl"
#include "output.glsl"
#include "shade.glsl"
#include "turf.glsl"

in vec2 place;
in vec3 air;
in float passed, sunniness, dune_phase, dune_sunniness, calm;

// A dune steepens up to its crest, and drops twice as fast behind it. The mesh is too coarse to
// hold that edge, so it is drawn here. The crest matches terrain.c.
float sun_on_dune() {
    const float CREST = 0.65;
    float along = fract(dune_phase), in_lee = saturate((along - CREST) / (1.5 * fwidth(dune_phase) + 1e-4) + 0.5);
    vec2 slopes = vec2(along / CREST, -2.0 * saturate(4.0 * (1.0 - along)));
    vec2 sun = clamp(sunniness + dune_sunniness * slopes, 0.04, 0.95);
    return mix(sun.x, sun.y, in_lee);
}

void main() {
    Shade shade = shade_at(place);
    float sun = sun_on_dune();
    vec3 light = sun_colour * (sun * shade.sun) + (sky_light + 0.5 * calm * (1.0 - sun) * ground_light) * shade.sky;
    vec3 albedo = turf_colour(mix(shade.broad, 0.45, calm), mix(shade.fine, 0.5, calm));
    result = vec4(store(albedo * light * passed + air), 1.0);
}

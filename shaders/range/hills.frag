#include "scene.glsl"
#include "output.glsl"
#include "shade.glsl"
#include "turf.glsl"

in vec2 place;
in vec3 air;
in float passed, sunniness, dune_phase, dune_sunniness, calm, dune_depth;

// A dune steepens up to its crest, and drops twice as fast behind it. The mesh is too coarse to
// hold that edge, so it is drawn here. The crest matches terrain.c.
float sun_on_dune(out float steepness) {
    const float CREST = 0.65;
    float along = fract(dune_phase);
    float in_lee = saturate((along - CREST) / (1.5 * fwidth(dune_phase) + 1e-4) + 0.5);
    float lee = saturate(4.5 * (1.0 - along));
    vec2 sun = clamp(sunniness + dune_sunniness * vec2(along / CREST, -2.0 * lee),
                     0.04 + 0.06 * calm, 0.95);
    steepness = in_lee * lee * calm * dune_depth;
    return mix(sun.x, sun.y, in_lee);
}

void main() {
    Shade shade = shade_at(place);
    float steepness, sun = sun_on_dune(steepness);
    vec3 light = sun_colour * (sun * shade.sun) + sky_light * shade.sky;
    vec3 albedo = turf_colour(mix(shade.broad, 0.45, calm), mix(shade.fine, 0.5, calm));
    // The steep side is darker and redder, so that the crest shows wherever the sun is.
    albedo *= 1.0 - steepness * vec3(0.36, 0.47, 0.52);
    result = vec4(store(albedo * light * passed + air), 1.0);
}

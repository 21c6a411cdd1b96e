#include "output.glsl"
#include "ground.glsl"

in vec2 place;
in vec4 fog;
in float diffuse, dune_phase, dune_diffuse, dune_share, dune_contrast;

// The steep side is darker and redder, so that the crest shows wherever the sun is.
const vec3 LEE_DARKENING = vec3(0.36, 0.47, 0.52);

// A dune steepens up to its crest, and drops twice as fast behind it. The mesh is too coarse to
// hold that edge, so it is drawn here.
float sun_on_dune(out float steepness) {
    float along = fract(dune_phase);
    float in_lee = saturate((along - DUNE_CREST) / (1.5 * fwidth(dune_phase) + 1e-4) + 0.5);
    float lee = saturate(4.5 * (1.0 - along));
    vec2 sun = clamp(diffuse + dune_diffuse * vec2(along / DUNE_CREST, -2.0 * lee),
                     0.04 + 0.06 * dune_share, 0.95);
    steepness = in_lee * lee * dune_share * dune_contrast;
    return mix(sun.x, sun.y, in_lee);
}

void main() {
    Shadow shadow = shadow_at(place);
    float steepness, sun = sun_on_dune(steepness);
    vec3 light = sun_colour * (sun * shadow.sun) + sky_light * shadow.sky;
    // Dunes are clean sand, with no fields on them.
    vec3 albedo =
        turf_colour(mix(shadow.broad, 0.45, dune_share), mix(shadow.fine, 0.5, dune_share));
    albedo *= 1.0 - steepness * LEE_DARKENING;
    result = vec4(encode(albedo * light * fog.a + fog.rgb), 1.0);
}

// How a stone is lit and overgrown, whether that is worked out per vertex or per pixel. `openness`
// is 0 where it meets the ground, and 1 or more well above.
#include "ground.glsl"
#include "sunlight.glsl"
#include "wet.glsl"

const vec3 DARK_MOSS = vec3(0.045, 0.075, 0.018), BRIGHT_MOSS = vec3(0.17, 0.215, 0.04);

// Moss caps a boulder, thickest on its shaded side, and creeps up from its foot.
float moss_growth(float mossiness, vec3 normal, float openness) {
    return mossiness * max(0.8 * normal.y + 0.1 * normal.x + 0.12, 0.85 - openness);
}

vec3 stone_light(vec3 position, vec3 normal, float sunlit, float openness) {
    const float WRAP = 0.2, CONTACT = 0.72;
    const float BOUNCE = 0.5; // more from the sunlit ground, which keeps the shaded side warm
    float sun = max(dot(normal, sun_direction) + WRAP, 0.0) * min(0.4 + sun_direction.y, 0.82);
    float contact = CONTACT * saturate(1.0 - openness);
    return sun_colour * (sun * sunlit * (1.0 - 0.9 * contact)) +
           (ambient(normal) + BOUNCE * ground_light + point_lights(position, normal, WRAP)) *
               (1.0 - contact);
}

// A film of water darkens and deepens a colour. Well under the surface it is paler again.
vec3 wetted(vec3 albedo, float height, float splashed) {
    const float DARKENING = 0.68, SATURATION = 0.55;
    float wet = max(splashed, 0.8 * rain_soaking()) * (1.0 - saturate(-4.0 * height));
    albedo *= deep_stone_tint(max(-height, 0.0));
    return albedo * (1.0 + wet * (SATURATION * albedo - DARKENING));
}

vec3 lit_stone(vec3 albedo, vec3 position, vec3 normal, float sunlit, float openness,
               float splashed) {
    vec3 light =
        wetted(albedo, position.y, splashed) * stone_light(position, normal, sunlit, openness);
#ifdef AIR
    const float SPREAD = 0.016;
    float gloss = max(splashed, 0.8 * rain_soaking()) * saturate(2.0 * openness);
    light += gloss * wet_sheen(position, normal, sunlit, SPREAD).rgb;
#endif
    return light;
}

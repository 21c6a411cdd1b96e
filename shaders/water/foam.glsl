// The foam on the water. src/sim/foam.c says how much there is, and this gives it its shape.
#include "froth.glsl"
#include "underwater.glsl"
#include "waves.glsl"

uniform sampler2D foam_texture;
uniform float swell_scale;

// A lapping wave whitens as it nears the shore, and trails lace.
float lapping_foam(vec3 froth, float depth) {
    const float TURNS_A_METRE = 11.0, BREAKING_DEPTH = 0.1;
    float behind = fract(lapping_turns(position.xz) + depth * (TURNS_A_METRE - 2.5 * froth.b));
    float roll = saturate(40.0 * behind) * (1.0 - behind) / (1.0 + 9.0 * behind);
    return breeze * (0.1 + 1.6 * roll) * saturate(1.0 - depth / BREAKING_DEPTH);
}

// Bubbles gather against a wall, a stone or a post, and each lapping wave spreads them.
float clinging_foam(vec3 froth, float clearance) {
    float reach = 0.03 + 0.09 * froth.b * lapping_at(position.xz);
    return 0.42 * breeze * saturate(1.0 - clearance / reach);
}

// The water climbs whatever stands in it, and there catches the light in soft, broken gleams.
float meniscus_at(vec3 froth, float clearance) {
    const float SHEEN = 0.13;
    float near = saturate(1.0 - clearance / (0.012 + 0.03 * froth.b));
    return SHEEN * near * near * ramp(0.35, 0.9, froth.b);
}

vec3 with_foam(vec3 light, Waves waves, float depth, float clearance) {
    const vec3 AERATED = vec3(0.05, 0.3, 0.36);
    vec2 place = position.xz + 0.04 * waves.slope * saturate(10.0 * depth);
    float cover = textureLod(foam_texture, pond_uv(place), 0.0).r;
    // The air that is churned in under thick foam turns the water milky.
    if (QUALITY != LOW)
        light = mix(light, AERATED * light_on_surface(), min(cover * cover * 1.6, 0.7));
    vec3 froth = froth_at(place);
    if (QUALITY == HIGH) cover += lapping_foam(froth, depth) + clinging_foam(froth, clearance);
    float white = lace(froth, cover) * (QUALITY == LOW ? swell_scale : 1.0);
    if (QUALITY != LOW) white = max(white, meniscus_at(froth, clearance) * water_light);
    return mix(light, FOAM_ALBEDO * light_on_surface(), white);
}

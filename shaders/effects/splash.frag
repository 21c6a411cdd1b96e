#include "froth.glsl"
#include "liquid.glsl"

uniform sampler2D noise_texture;

in vec3 position, surface_normal;
in vec2 uv;
in float whiteness, strength;
flat in float thickness;

void main() {
    // Noise that is drawn out along the flow wrinkles it, and tears holes in it.
    vec3 flow = texture(noise_texture, uv * vec2(1.0, 0.06)).rgb - 0.5;
#if QUALITY == LOW
    vec3 froth = 0.5 + 1.8 * flow.gbr;
#else
    vec3 froth = texture(froth_texture, uv * vec2(3.0, 0.42) + 0.05 * flow.rg).rgb;
#endif
    vec3 wrinkles = vec3(flow.r + flow.g, 0.4 * froth.r - 0.2, flow.g - flow.r);
    vec3 normal = normalize(surface_normal + wrinkles * (1.5 - 0.7 * thickness));
    if (!gl_FrontFacing) normal = -normal;
    // The holes open as those in foam do, and leave a net of threads.
    float intact = 1.2 * strength - 0.08 - 0.4 * froth.r - 0.42 * froth.b + 0.5 * flow.g;
    intact = mix(intact, 1.0, max(thickness, strength * strength * strength));
    float air = lace(froth, 1.25 * whiteness + 1.4 * flow.g + 0.8 * flow.r) * 1.3 +
                0.25 * whiteness * whiteness;
#ifdef SUBMERGED
    result = output_liquid(shade_air(position, normal, 0.55 * air), position, strength);
#else
    // A hole's edge is thick, as the lip is.
    float rim = ramp(0.12, 0.03, intact);
    vec4 seen = shade_water(position, normal, max(thickness, rim), min(max(air, 0.8 * rim), 1.0));
    float coverage = ramp(0.0, 0.03, intact);
    if (QUALITY != LOW) coverage *= mix(0.7, 1.0, max(thickness, max(rim, air)));
    result = output_liquid(seen, position, coverage);
#endif
}

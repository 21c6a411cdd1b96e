#include "art.glsl"
#include "liquid.glsl"

uniform sampler2D noise_texture;

in vec3 position, surface_normal;
in vec2 uv;
in float whiteness, strength;
flat in float thickness;

void main() {
    // Noise that is drawn out along the flow wrinkles it, streaks its froth, and tears holes in it.
    vec3 flow = texture(noise_texture, uv * vec2(1.0, 0.06)).rgb - 0.5;
    vec3 cells = QUALITY == LOW
                     ? flow.grb
                     : texture(noise_texture, uv * vec2(1.0, 0.13) + 0.02 * flow.rg).rgb - 0.5;
    vec3 normal = normalize(
        surface_normal + vec3(flow.r + flow.g, cells.r, flow.g - flow.r) * (1.7 - 0.9 * thickness) +
        0.6 * whiteness * cells.ggb);
    if (!gl_FrontFacing) normal = -normal;
    float intact = 1.25 * strength - 0.55 + 1.1 * cells.r + 1.1 * cells.g + 0.5 * flow.g;
    intact = mix(intact, 1.0, max(thickness, strength * strength * strength));
    // Froth gathers in threads, which join into a lace where there is more of it.
    float thread = 1.0 - 4.5 * abs(cells.g + 0.6 * flow.g);
    float froth = ramp(1.08, 1.42, whiteness + 0.8 * thread + 1.1 * cells.b + 0.9 * flow.r) * 0.7 +
                  0.2 * whiteness * whiteness * whiteness;
    froth = min(froth, 0.92);
#ifdef SUBMERGED
    result = output_liquid(shade_air(position, normal, 0.7 * froth), position, strength);
#else
    // A hole's edge is thick, as the lip is.
    float rim = ramp(0.09, 0.02, intact);
    vec4 seen = shade_water(position, normal, max(thickness, rim), max(froth, 0.6 * rim));
    float coverage = ramp(0.0, 0.03, intact);
#if QUALITY != LOW
    // The whitest water is no longer a skin but spray: matt, grainy, and thinning into specks.
    const vec3 SPRAY = vec3(0.78, 0.85, 0.88);
    vec2 across_view = vec2(dot(position, view_right), dot(position, view_up));
    vec3 grain = texture(noise_texture, 0.6 * across_view).rgb - 0.5;
    float spray = ramp(0.65, 1.1, whiteness + 0.5 * flow.g);
    float specks = ramp(0.2, 1.05, strength + 1.7 * grain.b + 1.0 * grain.g + 0.7 * grain.r);
    seen = mix(seen, vec4(SPRAY * light_on_surface() * (0.95 + 0.7 * grain.g), 1.0), 0.92 * spray);
    coverage = mix(coverage, 0.9 * specks * saturate(6.0 * strength), spray);
    coverage *= mix(0.62, 1.0, max(max(thickness, spray), max(rim, froth)));
#endif
    result = output_liquid(seen, position, coverage);
#endif
}

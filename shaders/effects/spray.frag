// Water that is broken too fine to have a skin: white streaks, which thin out into specks. `uv` is
// in metres, across the flow and along it.
#include "froth.glsl"
#include "underwater.glsl"

uniform sampler2D noise_texture;

in vec3 position, surface_normal;
in vec2 uv;
in float whiteness, strength;

void main() {
    const vec3 SHADED = vec3(0.13, 0.36, 0.5);
    vec3 streaks = texture(noise_texture, uv * vec2(0.3, QUALITY == HIGH ? 0.05 : 0.1)).rgb - 0.5;
    vec3 specks =
        QUALITY == HIGH ? texture(noise_texture, uv * vec2(0.3, 0.2), -0.7).rgb - 0.5 : streaks.rrb;
    // It stands for a cloud, so there is least of it where it is seen edge on.
    vec3 normal = normalize(gl_FrontFacing ? surface_normal : -surface_normal);
    float facing = abs(dot(normal, normalize(eye - position)));
    float amount = strength * min(0.12 + 1.15 * facing, 1.0);
    float density = amount + 1.5 * streaks.g + 0.6 * streaks.b + 0.5 * specks.g;
    float veil = ramp(0.3, 1.15, density + 0.7 * specks.b);
    float drops = ramp(0.3, 0.38, specks.b + 0.3 * min(density, 0.6));
    float lit = saturate(whiteness + 0.4 * dot(normal, sun_direction) + 1.6 * specks.g +
                         1.4 * specks.b + 0.4 * drops);
    vec3 light =
        light_on_surface() * mix(SHADED, FOAM_ALBEDO, lit) + 0.3 * point_lights(position, UP, 1.0);
    float opacity = 0.92 * max(veil * veil + 0.1 * amount, drops) * saturate(7.0 * amount - 0.3);
    result = vec4(encode(light), 1.0) * opacity;
}

// Water in the air, and air in the water. Neither can read the picture behind it, so both refract
// and reflect a simple stand-in for the world: sky, clouds, a line of trees, and the pond.
#include "froth.glsl"
#include "lighting.glsl"
#include "underwater.glsl"

vec3 surroundings(vec3 direction) {
    const vec3 DEEP_POND = vec3(0.003, 0.045, 0.065), FAR_POND = vec3(0.03, 0.17, 0.21);
    vec3 sky = mix(horizon, zenith, saturate(1.6 * direction.y));
    float cloud = QUALITY == LOW ? direction.x * direction.z
                                 : sin(5.0 * direction.x + 3.0 * direction.y) *
                                       sin(4.0 * direction.z - 6.0 * direction.y);
    sky = mix(sky, 0.5 * light_on_surface(), ramp(0.0, 0.35, cloud));
    float away = 1.0 - dot(direction, sun_direction);
    sky += 0.8 * sun_glow / (1.0 + 6.0 * away);
    vec3 pond = light_on_surface() * mix(FAR_POND, DEEP_POND, ramp(0.0, -0.75, direction.y));
    vec3 low = mix(pond, light_on_surface() * (0.45 * lush_colour + DEEP_POND),
                   ramp(-0.2, 0.0, direction.y));
    return mix(low, sky, ramp(0.02, 0.2, direction.y));
}

// The sun's, and that of a bright cloud over the eye's shoulder, so that it gleams at any hour.
vec3 highlights(vec3 normal, vec3 to_eye, vec3 position) {
    vec3 key = normalize(2.0 * to_eye - 0.8 * view_right + 1.1 * UP);
    float sun = dot(normal, normalize(to_eye + sun_direction));
    return sun_colour * (3.0 * (1.0 - overcast) * ramp(0.99, 0.997, sun)) +
           (light_on_surface() + 0.5 * sun_colour + 2.0 * point_lights(position, normal, 1.0)) *
               (0.9 * ramp(0.968, 0.992, dot(normal, key)));
}

// Premultiplied. `thickness` is 0 for a sheet and 1 for a ball, and `froth` is the air in it.
vec4 shade_water(vec3 position, vec3 normal, float thickness, float froth) {
    const vec3 TINT = vec3(0.62, 0.93, 0.98), SCATTERING = vec3(0.07, 0.33, 0.38);
    const vec3 SHADED_FROTH = vec3(0.2, 0.38, 0.5);
    vec3 to_eye = normalize(eye - position);
    float facing = dot(normal, to_eye), edge = 1.0 - saturate(facing);
    vec3 aside = normal - facing * to_eye;
    // A ball is a lens, and shows the world upside down. The sun comes to a focus at its far side.
    vec3 bent = normalize(-to_eye - 1.25 * aside - 0.3 * UP);
    float focus = ramp(0.1, 0.75, -dot(aside, sun_direction));
    vec3 light =
        surroundings(bent) * TINT + SCATTERING * light_on_surface() * (0.05 + 0.75 * focus * focus);
    // Froth is white where it faces the light, and blue in its folds, which gives it its form.
    float lit = ramp(-0.55, 0.75, dot(normal, 0.75 * sun_direction + 0.45 * UP));
    light = mix(light, light_on_surface() * mix(SHADED_FROTH, FOAM_ALBEDO, lit), froth);
    // Against the sun its rims blaze, and its body glows.
    float backlit = ramp(0.2, 1.0, -dot(to_eye, sun_direction)) * (1.0 - overcast);
    float sunward_rim = ramp(0.55, 0.95, dot(aside, normalize(sun_direction + 0.5 * UP + to_eye)));
    light +=
        sun_colour * backlit * (0.02 * TINT + 0.12 * froth * froth + 0.6 * sunward_rim * thickness);
    float opacity = mix(mix(0.46, 0.84, thickness), 1.0, max(froth, edge * edge));

    float reflectance = 0.04 + 0.8 * edge * edge * edge;
    vec3 environment =
        surroundings(2.0 * facing * normal - to_eye) + 0.25 * light_on_surface() * edge;
    vec4 seen = mix(vec4(light, 1.0) * opacity, vec4(environment, 1.0), reflectance);
    // On a broad sheet a highlight is a broad patch, which would glare.
    seen.rgb +=
        highlights(normal, to_eye, position) * mix(0.18, 1.0, thickness * (1.0 - 0.8 * froth)) +
        0.12 * point_lights(position, normal, 1.0);
    return seen;
}

// Light that meets a bubble more than 49 degrees off square is all reflected, which rings it with
// silver: brightest on top, where it mirrors the sky.
vec4 shade_air(vec3 position, vec3 normal, float froth) {
    vec3 to_eye = normalize(eye - position);
    float facing = dot(normal, to_eye);
    float silver = ramp(0.66, 0.42, facing);
    vec3 reflected = 2.0 * facing * normal - to_eye;
    vec3 light = light_on_surface() *
                 mix(vec3(0.015, 0.09, 0.12), vec3(1.2, 1.15, 1.15),
                     ramp(0.05, 0.9, reflected.y) + 0.35 * ramp(-0.5, -0.95, reflected.y));
    vec4 seen = vec4(light, 1.0) * (0.06 + 0.84 * silver);
    seen = mix(seen, vec4(light_on_surface() * vec3(0.8, 0.75, 0.72), 1.0), froth);
    seen.rgb += highlights(normal, to_eye, position);
    return seen;
}

// A highlight may be brighter than its surface is opaque, so it makes it more so.
vec4 output_liquid(vec4 seen, vec3 position, float coverage) {
    float opacity = saturate(max(seen.a, luminance(seen.rgb)));
    return output_surface(seen.rgb / (opacity + 1e-4), position, opacity * coverage);
}

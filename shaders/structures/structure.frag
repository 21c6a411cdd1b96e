// Stone, plaster, timber and ivy, weathered by where they stand.
#define ONE_SHADOW_TAP
#define CLOUDS_PER_VERTEX
#include "art.glsl"
#include "sunlight.glsl"
#include "underwater.glsl"
#include "weathering.glsl"

uniform sampler2D detail_texture; // height, its two slopes, and broad patches

in vec3 position, surface_normal, base_albedo;
in vec3 diffuse_light, added_light;
in vec2 uv;
in float cloud_shadow, bounce;
in vec3 finish;

const vec3 LICHEN = vec3(0.5, 0.5, 0.36);
const float SUN_EXPOSURE = 0.8, BOUNCED = 0.24;

void main() {
    float mossiness = finish.x, roughness = finish.y, gloss = finish.z;
    vec4 grain = 2.0 * texture(detail_texture, uv, MIP_BIAS) - 1.0;
    float growth = grain.a - 0.25 * grain.r, grown = saturate(10.0 * mossiness);
    vec3 normal = normalize(surface_normal +
                            0.3 * roughness * vec3(grain.g, grain.b - 0.5 * grain.g, grain.b));

    vec3 albedo =
        base_albedo * (1.0 + roughness * (0.55 * grain.r - 0.3 * grain.a + 0.2 * grain.b));
    albedo =
        mix(albedo, LICHEN, 0.5 * grown * roughness * ramp(0.47, 0.53, 0.15 * grain.b - growth));
    float moss = grown * ramp(0.0, 0.2, growth + 1.5 * mossiness - 0.68 + 0.2 * grain.g);
    albedo = mix(albedo, mix(DARK_MOSS, BRIGHT_MOSS, saturate(0.5 + 0.6 * grain.r + 0.5 * grain.b)),
                 0.9 * moss);

    float height = position.y + 0.03 * growth;
    float sun = saturate(dot(normal, sun_direction)), glint = 0.0;
#ifdef SUBMERGED
    albedo = mix(albedo, ALGAE * (1.0 + grain.r), algae_cover(height, growth));
#else
    float wet = max(ramp(DRY_ABOVE, WET_BELOW, height),
                    RAIN_DARKENING / WET_DARKENING * wetness * roughness);
    albedo = mix(albedo, ALGAE, 0.6 * ramp(0.035, 0.0, height)) * (1.0 - WET_DARKENING * wet);
    gloss = max(gloss, 0.7 * wet) * (1.0 - moss);
#if QUALITY == HIGH
    glint =
        0.012 * gloss * gloss * specular(normal, normalize(eye - position), 0.14 - 0.13 * gloss);
#endif
#endif

    vec3 sunlight = sun_colour * (cloud_shadow * solid_sunlight_at(position, surface_normal));
    vec3 light = albedo * (diffuse_light + SUN_EXPOSURE * sun * sunlight) + glint * sunlight;
#if QUALITY == HIGH && !defined(SUBMERGED)
    // The level parts of the breeze's waves throw broad, soft bands of the sun up on to it.
    vec2 slope = breeze_slope(1.5 * bounce_point(position), 5);
    float focus = breeze * water_light * 1.1 / (1.0 + 900.0 * slope.x * slope.x);
    light += (albedo + 0.015) * sun_colour * (BOUNCED * bounce * cloud_shadow * focus);

    // The water climbs it as each wave laps, in a clear film whose edge gleams here and there.
    const vec3 FILM = vec3(0.55, 0.8, 0.8), GLEAM = vec3(0.2, 0.22, 0.2);
    const float EDGE = 0.008, LAPPING = 0.018; // metres
    float over = position.y - LAPPING * lapping_at(1.7 * position.xz) + 0.014 * growth;
    float width = max(EDGE, fwidth(over)), edge = saturate(1.0 - abs(over) / width);
    light *= mix(vec3(1.0), FILM, saturate(-over / width));
    light += (sky_light + 0.6 * sunlight) * GLEAM *
             (edge * edge * EDGE / width * ramp(-0.05, 0.45, grain.a + 0.7 * grain.r));
#endif
    result = output_surface(light + added_light * (1.0 + roughness * grain.r), position, 1.0);
}

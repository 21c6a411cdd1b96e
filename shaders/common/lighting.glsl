// One sun, one sky, two point lights and the lanterns light everything on the range.
#include "scene.glsl"

// A hemisphere light.
vec3 ambient(vec3 normal) {
    return mix(ground_light, sky_light, 0.5 + 0.5 * normal.y);
}

// Wrapped diffuse: blades and grains stand up from the ground, so they catch even a grazing sun.
float ground_diffuse(vec3 normal) {
    const float SLOPE = 0.85, AT_GRAZING = 0.12;
    return max(SLOPE * dot(normal, sun_direction) + AT_GRAZING, 0.0);
}

// All that falls on level water or ground, out of the shade.
vec3 light_on_surface() {
    return sun_colour * ground_diffuse(UP) + sky_light;
}

vec3 point_light(vec3 towards, float radius_squared, vec3 colour, vec3 normal, float wrap) {
    const float WRAPPED = 0.6; // what a soft surface takes from any side
    float squared = dot(towards, towards) + radius_squared;
    float diffuse = max(dot(normal, towards) * inversesqrt(squared), 0.0);
    return colour * (mix(diffuse, WRAPPED, wrap) / squared);
}

const vec3 LANTERN_COLOUR = vec3(1.0, 0.42, 0.11);

// Four at once. Their light is soft, and has only a little direction.
vec3 lanterns(vec3 position, vec3 normal) {
    const float RADIUS_SQUARED = 0.45, CUT_OFF = 0.025;
    vec4 x = lantern_x - position.x, z = lantern_z - position.z;
    float y = lantern_height - position.y;
    vec4 falloff = 1.0 / (x * x + z * z + (y * y + RADIUS_SQUARED));
    vec4 facing = clamp(0.3 + x * normal.x + z * normal.z + y * normal.y, 0.1, 1.0);
    return LANTERN_COLOUR * (lantern_power * dot(max(falloff - CUT_OFF, 0.0), facing));
}

// `wrap` lets light round a surface that is soft or thin: 0 for stone, 1 for smoke.
vec3 point_lights(vec3 position, vec3 normal, float wrap) {
    vec3 light =
        point_light(light0_position - position, light0_radius_squared, light0_colour, normal, wrap);
#if QUALITY != LOW
    light +=
        point_light(light1_position - position, light1_radius_squared, light1_colour, normal, wrap);
#endif
    return light + lanterns(position, normal);
}

// The sky without its clouds and sun.
vec3 sky_colour(vec3 direction) {
    const float WIDE_FALLOFF = 8.0, TIGHT_FALLOFF = 40.0, TIGHT_STRENGTH = 0.25; // of two halos
    float height = max(direction.y, 0.0);
    float low = 1.0 / (1.0 + height * (5.0 + 14.0 * height));
    float away = 1.0 - dot(direction, sun_direction);
    float halo = 1.0 / (1.0 + WIDE_FALLOFF * away) * low * (0.35 + 0.65 * low) +
                 TIGHT_STRENGTH / (1.0 + TIGHT_FALLOFF * away);
    vec3 sky = mix(zenith, horizon, low);
    // The glow takes the blue's place, or the two would make grey.
    sky.b /= 1.0 + 1.2 * halo * sun_glow.r;
    return sky + sun_glow * halo;
}

const float FOG_ELEVATION = 0.11; // fog has the colour of the sky at this slope

// The fog between the eye and a point: its in-scattered light, and its transmittance.
vec4 fog_to(vec3 position) {
    vec3 ray = position - eye;
    float range = length(ray);
    // It lies low, so an eye high above looks through less of it.
    float path = range / (1.0 + 0.07 * max(eye.y - 6.0, 0.0));
    float transmittance = 1.0 / (1.0 + path * fog_density * (1.0 + path * fog_density));
    // A thin haze beyond the pond sets each row of trees apart from the next.
    const float HAZE = 0.12, HALF_HAZE_SQUARED = 60.0 * 60.0;
    transmittance *= 1.0 - HAZE * path * path / (path * path + HALF_HAZE_SQUARED);
    vec3 colour = sky_colour(vec3(ray.x, FOG_ELEVATION * range, ray.z) / range);
    return vec4(colour * (1.0 - transmittance), transmittance);
}

// Schlick's fit to the share of light that water or paint reflects.
float fresnel(float facing) {
    const float HEAD_ON = 0.03;
    float edge = 1.0 - saturate(facing), square = edge * edge;
    return HEAD_ON + (1.0 - HEAD_ON) * square * square * edge;
}

// The sun's highlight, by the GGX distribution. `spread` is the roughness squared.
float specular(vec3 normal, vec3 to_eye, float spread) {
    vec3 halfway = to_eye + sun_direction;
    float aligned = dot(normal, halfway);
    float off = 1.0 - aligned * aligned / (dot(halfway, halfway) + 1e-6) * (1.0 - spread);
    return spread / (off * off + 1e-9) * saturate(4.0 * dot(normal, sun_direction));
}

// One sun, one sky and a few fires light everything on the range.

vec3 ambient(vec3 normal) {
    return mix(ground_light, sky_light, 0.5 + 0.5 * normal.y);
}

// Blades and grains stand up from the ground, so they catch even a grazing sun.
float ground_sunniness(vec3 normal) {
    return max(0.85 * dot(normal, sun_direction) + 0.12, 0.0);
}

vec3 lamplight(vec4 place, vec3 colour, vec3 position, vec3 normal, float wrap) {
    vec3 towards = place.xyz - position;
    float spread = dot(towards, towards) + place.w;
    return colour * (mix(max(dot(normal, towards) * inversesqrt(spread), 0.0), 0.6, wrap) / spread);
}

// `wrap` lets light round a surface that is soft or thin: 0 for stone, 1 for smoke.
vec3 firelight(vec3 position, vec3 normal, float wrap) {
    vec3 light = lamplight(lamp_place, lamp_colour, position, normal, wrap);
    return QUALITY == LOW
               ? light
               : light + lamplight(second_lamp_place, second_lamp_colour, position, normal, wrap);
}

// The sky without its clouds and sun.
vec3 sky_colour(vec3 direction) {
    float height = max(direction.y, 0.0);
    float low = 1.0 / (1.0 + height * (5.0 + 14.0 * height));
    float away = 1.0 - dot(direction, sun_direction);
    float halo = 1.0 / (1.0 + 4.5 * away) * low + 0.35 / (1.0 + 40.0 * away);
    return mix(zenith, horizon, low) + sun_glow * halo;
}

// The air between the eye and a point: its own light, and the share of the point's that passes.
vec4 haze_to(vec3 position) {
    vec3 ray = position - eye;
    float range = length(ray);
    float passed = 1.0 / (1.0 + range * haze_density * (1.0 + range * haze_density));
    vec3 air = sky_colour(vec3(ray.x, 0.11 * range, ray.z) / range);
    return vec4(air * (1.0 - passed), passed);
}

// Schlick's fit to the share of light that water or varnish reflects.
float fresnel(float facing) {
    float edge = 1.0 - saturate(facing), square = edge * edge;
    return 0.03 + 0.97 * square * square * edge;
}

// The sun's highlight, by the GGX distribution. `spread` is the roughness squared.
float highlight(vec3 normal, vec3 to_eye, float spread) {
    vec3 between = to_eye + sun_direction;
    float aligned = dot(normal, between);
    float off = 1.0 - aligned * aligned / (dot(between, between) + 1e-6) * (1.0 - spread);
    return spread / (off * off + 1e-9) * saturate(4.0 * dot(normal, sun_direction));
}

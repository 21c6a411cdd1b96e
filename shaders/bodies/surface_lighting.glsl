// The light on a solid: its colour is albedo * diffuse + specular. Define POLISHED first for
// reflections of clouds and trees, which only paint and metal are smooth enough to show.
#include "lighting.glsl"
#include "sunlight.glsl"

struct Lighting {
    vec3 diffuse, specular;
};

struct Material {
    float gloss;
    float translucency; // 0 for stone, about 0.4 for skin and feathers, and 1 for a leaf or a fin
    float metal;
};

// Low quality lights vertices, but caustics are finer than any mesh: there the sun is added later.
#if QUALITY == LOW && defined(SUBMERGED)
#define SUN_IS_LEFT_OUT
#endif

// What is seen along a reflected ray: land, a ragged line of trees, and sky. It is made up, since
// no curved toy shows where a cloud really is. `blur` is in radians.
vec3 surroundings(vec3 ray, float blur) {
    vec3 sky = mix(horizon, zenith, saturate(1.3 * ray.y));
#if defined(POLISHED) && QUALITY != LOW
    vec2 ceiling = ray.xz / (abs(ray.y) + 0.45);
    vec3 billows =
        parabolic_wave(ceiling.x * vec3(0.31, -0.52, 1.13) + ceiling.y * vec3(0.43, 0.37, -0.9) +
                       vec3(0.1, 0.6, 0.3) + cloud_turn * vec3(9.0, 14.0, -20.0));
    float cloud = ramp(0.2 - 2.0 * blur, 0.3 + 2.0 * blur, dot(billows, vec3(0.6, 0.5, 0.25)));
    float sunward = max(dot(ray, sun_direction), 0.0);
    sky = mix(sky, 1.3 * cloud_light + sky_light, cloud) + sun_glow * (1.5 * sunward * sunward);
    float tree_line = 0.05 + 0.07 * max(billows.z + 0.6 * billows.x, 0.0);
    vec3 daylight = light_on_surface();
    vec3 land = daylight * mix(0.7 * lush_colour + vec3(0.05, 0.0, 0.02),
                               sand_colour * vec3(0.9, 0.75, 0.6), cloud);
    // It darkens to the trees, and to the toy's own shadow.
    land *= 0.2 + 0.8 * ramp(0.0, -0.3, ray.y) * ramp(-1.05, -0.6, ray.y);
    return mix(land, sky, ramp(-blur, blur, ray.y - tree_line));
#else
    return mix(ground_light * saturate(0.3 - ray.y), sky + 0.3 * cloud_light,
               ramp(0.0, 0.2, ray.y));
#endif
}

// Light wraps round a soft surface, and shines through a thin one, most of all towards the sun.
float sun_diffuse(vec3 normal, vec3 to_eye, float translucency) {
    float lit = dot(normal, sun_direction), against = max(-dot(to_eye, sun_direction), 0.0);
    float wrapped = max(lit + 0.5 * translucency, 0.0) / (1.0 + 0.5 * translucency);
    wrapped *= 1.12 - 0.34 * wrapped; // or what faces a low sun would be bleached
    return wrapped +
           translucency * translucency * max(-lit, 0.0) * (0.35 + 0.5 * against * against);
}

Lighting material_lighting(vec3 position, vec3 normal, Material material) {
    const float EXPOSURE = 0.8, WRAP = 0.15;
    const float CLEAR_COAT = 0.05, KEY_CLOUD = 9.0, SUN_SHINE = 0.3;
    const float GRAZING = 0.33; // the sheen of any steeper angle is thinner than a pixel
    vec3 to_eye = eye - position;
    float range = length(to_eye);
    to_eye /= range;
    float facing = dot(normal, to_eye);
    float gloss = max(material.gloss, overcast * (0.78 + 0.15 * normal.y)); // rain makes all shine
#ifdef SUN_IS_LEFT_OUT
    float sunlight = 0.0;
#else
    float sunlight = solid_sunlight_at(position, normal);
#endif
    float skylight = skylight_at(position, normal);

    // A fill light, for sunlight thrown back by the land, keeps the shaded side in colour. It comes
    // from the eye's left, as a photographer's would, so that round things still look round.
    vec3 fill = 0.62 * (to_eye - 0.9 * view_right + 0.6 * UP);
    float filled = max(dot(normal, fill), 0.0);
    vec3 point_lit = point_lights(position, normal, WRAP);
    vec3 diffuse = point_lit + EXPOSURE * skylight * ambient(normal) +
                   EXPOSURE * sun_colour *
                       (sunlight * sun_diffuse(normal, to_eye, material.translucency) +
                        skylight * (0.09 + 0.14 * sun_direction.y) * (0.15 + filled * filled));

#if defined(SUBMERGED) && !defined(POLISHED)
    // Under water a wet surface reflects next to nothing.
    return Lighting(diffuse, vec3(0.0));
#else
    vec3 reflected = 2.0 * facing * normal - to_eye;
    float roughness = 0.5 - 0.44 * gloss;
    vec3 environment = surroundings(reflected, 1.3 * roughness * roughness + 0.02) * skylight;
    // A bright cloud beside the eye gives paint a highlight, whatever the sun does.
    float key = ramp(0.975 - 0.4 * roughness, 0.985, dot(reflected, normalize(fill)));
    vec3 glints =
        (0.7 * sky_light + cloud_light + point_lit) * (KEY_CLOUD * gloss * gloss * key * key);
#if QUALITY != LOW
    glints += sun_colour * (SUN_SHINE * specular(normal, to_eye, roughness * roughness) * sunlight);
#endif
    float polish = gloss * gloss, coat = polish * (0.5 * fresnel(max(facing, GRAZING)) + 0.016);
    vec3 shine = coat * environment + CLEAR_COAT * polish * glints;
    // Paint mirrors a little in its own colour too, which shows the sky without washing it out. A
    // metal does nothing else, but for some dust.
    diffuse = mix(diffuse * (1.0 - 0.25 * polish) + 0.3 * polish * environment,
                  0.75 * environment + 0.3 * glints + 0.16 * diffuse, material.metal);

    float fog = saturate(range * fog_density);
    return Lighting(diffuse * (1.0 - fog), mix(shine, horizon, fog));
#endif
}

Lighting soft_lighting(vec3 position, vec3 normal, float gloss, float translucency) {
    return material_lighting(position, normal, Material(gloss, translucency, 0.0));
}

Lighting surface_lighting(vec3 position, vec3 normal, float gloss) {
    return soft_lighting(position, normal, gloss, 0.0);
}

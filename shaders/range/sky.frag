#include "scene.glsl"
#include "output.glsl"

uniform sampler2D clouds_texture; // heaped clouds, lit from three sides, and their opacity
uniform sampler2D noise_texture;

in vec3 direction;
in vec3 clear_sky;
in vec2 cloud_uv;

// At most one star in each cell of a lattice round the dome.
float stars(vec3 ray) {
    vec3 place = ray * 110.0, cell = floor(place);
    vec3 chance = fract(cell * vec3(0.1031, 0.1137, 0.0973));
    chance += dot(chance, chance.yzx + 19.19);
    chance = fract((chance.xxy + chance.yzz) * chance.zyx);
    vec3 apart = place - cell - 0.3 - 0.4 * chance;
    float size = chance.x * chance.x, width = clamp(130.0 * pixel_angle, 0.08, 0.3);
    return size * size * size * saturate(1.0 - dot(apart, apart) / (width * width));
}

void main() {
    vec3 ray = normalize(direction);
    float away = 1.0 - dot(ray, sun_direction);
    float disc = ramp(2.6e-4, 1.9e-4, away) * mix(22.0, 6.0, night) + 0.9 / (1.0 + 2500.0 * away);
    vec3 light = clear_sky + cloud_light * disc * (1.0 - overcast) + 0.7 * night * ray.y * stars(ray);

    // A high, flat sheet: thin streaks in fair weather, and a heavy ceiling in rain.
    vec2 sheet_uv = ray.xz / (abs(ray.y) + 0.14) * vec2(0.045, 0.07) + vec2(sheet_drift, 0.0);
    vec2 sheet = textureLod(noise_texture, sheet_uv, 0.0).rg;
    float thickness = 0.8 * sheet.r + 0.2 * sheet.g;
    float veil = ramp(0.5 - 0.7 * overcast, 1.0 - 0.6 * overcast, thickness) * ramp(0.0, 0.12, ray.y);
    vec3 thin = horizon + cloud_light * (0.22 + 0.5 / (1.0 + 12.0 * away));
    vec3 heavy = clear_sky * mix(1.7, 0.45, ramp(0.2, 0.8, thickness));
    light = mix(light, mix(thin, heavy, overcast), veil * (0.55 + 0.45 * overcast));

    vec4 cloud = texture(clouds_texture, cloud_uv);
    float sunlit = dot(cloud.rgb * cloud.rgb, cloud_sun_mix);
    float silver = (1.1 - cloud.a) * 2.0 / (1.0 + 25.0 * away);
    vec3 shaded = mix(mix(zenith, horizon, 0.5), clear_sky, 0.35) * (0.62 - 0.1 * overcast + 0.6 * sunlit);
    light = mix(light, shaded + cloud_light * (sunlit + silver), cloud.a * (1.0 - 0.35 * overcast));
    result = vec4(store(light), 1.0);
}

// DARK_SKY adds the stars and the cloud ceiling, which a fair day need not pay for.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D clouds_texture; // heaped clouds, lit from three sides, and their opacity
uniform sampler2D noise_texture;

in vec3 direction;
in vec3 clear_sky, cloud_ambient;
in vec2 cloud_uv;
in float towards_sun;

vec3 open_sky() {
    const float DISC_OUTER = 2.6e-4, DISC_INNER = 2.0e-4; // one less the cosine of the angle
    const float DISC_BRIGHTNESS = 13.0, GLARE_BRIGHTNESS = 1.2, GLARE_FALLOFF = 2500.0;
    vec3 apart = direction - sun_direction;
    float away = 0.5 * dot(apart, apart);
    float sun = ramp(DISC_OUTER, DISC_INNER, away) * DISC_BRIGHTNESS +
                GLARE_BRIGHTNESS / (1.0 + GLARE_FALLOFF * away);
    return clear_sky + cloud_light * sun * (1.0 - overcast);
}

// At most one star in each cell of a lattice round the dome.
float stars(vec3 ray) {
    const float CELLS = 110.0;                   // in a radian
    const float NARROWEST = 0.08, WIDEST = 0.3; // in cells; between them a star is about a pixel
    vec3 place = ray * CELLS, cell = floor(place);
    vec3 chance = fract(cell * vec3(0.1031, 0.1137, 0.0973));
    chance += dot(chance, chance.yzx + 19.19);
    chance = fract((chance.xxy + chance.yzz) * chance.zyx);
    vec3 apart = place - cell - WIDEST - (1.0 - 2.0 * WIDEST) * chance;
    float size = chance.x * chance.x, width = clamp(130.0 * pixel_angle, NARROWEST, WIDEST);
    return size * size * size * saturate(1.0 - dot(apart, apart) / (width * width));
}

// Rain comes from a flat, drifting ceiling, which closes as the weather worsens.
vec3 with_ceiling(vec3 sky, vec3 ray) {
    const vec2 SCALE = vec2(0.05, 0.065);
    const float CURVE = 0.16;            // bends it down to meet the horizon
    const float THIN = 1.9, THICK = 0.4; // brightnesses, against the clear sky's
    vec2 uv = ray.xz / (abs(ray.y) + CURVE) * SCALE + vec2(ceiling_drift, 0.0);
    float thickness = dot(textureLod(noise_texture, uv, 0.0).rg, vec2(0.82, 0.18));
    float closed =
        ramp(1.0 - 1.3 * overcast, 1.3 - 1.2 * overcast, thickness) * ramp(0.0, 0.14, ray.y);
    return mix(sky, clear_sky * mix(THIN, THICK, ramp(0.15, 0.8, thickness)),
               closed * saturate(4.0 * overcast));
}

vec3 with_clouds(vec3 sky) {
    vec4 cloud = textureLod(clouds_texture, cloud_uv, 0.0);
    float sunlit = dot(cloud.rgb * cloud.rgb, cloud_sun_mix);
    sunlit *= 0.35 + 1.05 * sunlit;
    float silver_lining = (1.05 - cloud.a) * towards_sun;
    vec3 shaded = cloud_ambient * (0.66 + 0.7 * sunlit);
    return mix(sky, shaded + cloud_light * (1.35 * sunlit + silver_lining),
               cloud.a * (1.0 - 0.5 * overcast));
}

void main() {
    vec3 light = open_sky();
#ifdef DARK_SKY
    const float STAR_BRIGHTNESS = 0.7;
    vec3 ray = normalize(direction);
    light = with_ceiling(light + STAR_BRIGHTNESS * night * max(ray.y, 0.0) * stars(ray), ray);
#endif
    result = vec4(encode_dithered(with_clouds(light)), 1.0);
}

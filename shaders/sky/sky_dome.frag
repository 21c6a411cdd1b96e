// SUNLESS is for a view that has neither the sun nor its glare.
// OVERHEAD adds the detail that only the upper sky needs. DARK_SKY adds that, the stars and the
// cloud ceiling, which a fair day need not pay for.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D clouds_texture; // heaped clouds, lit from three sides, and their opacity
uniform sampler2D noise_texture;

in vec3 direction;
in vec3 clear_sky, cloud_ambient;
in vec2 cloud_uv;
in float towards_sun;

#ifdef DARK_SKY
#define CLOUDINESS overcast
#define DARKNESS night
#else
#define CLOUDINESS 0.0
#define DARKNESS 0.0
#endif

// It is large, and dim enough for its seas to show. `apart` is from its middle.
vec3 moon(vec3 apart) {
    const float RADIUS = 0.036;
    const vec3 HIGHLAND = vec3(0.85, 0.76, 0.56), SEA = vec3(0.38, 0.39, 0.38);
    const vec3 HALO = vec3(0.2, 0.28, 0.4);
    const vec4 SEAS_X = vec4(-0.6, -0.28, 0.26, -0.2), SEAS_Y = vec4(0.05, 0.52, 0.32, -0.42);
    const vec4 SEAS_SIZE = vec4(0.15, 0.11, 0.09, 0.06);
    vec3 across = normalize(cross(sun_direction, UP));
    vec2 at = vec2(dot(apart, across), dot(apart, cross(across, sun_direction))) / RADIUS;
    vec2 bent = at + 0.25 * abs(fract(1.9 * at.yx + 0.3) - 0.5) - 0.06;
    vec4 x = bent.x - SEAS_X, y = bent.y - SEAS_Y, seas = SEAS_SIZE / (x * x + y * y + 0.04);
    float out_squared = dot(apart, apart) / (RADIUS * RADIUS);
    vec3 face = mix(HIGHLAND, SEA, ramp(0.1, 2.6, dot(seas, seas)));
    return mix(HALO / (1.0 + 0.7 * out_squared), face, ramp(1.0, 0.88, out_squared));
}

// The sun or the moon.
vec3 disc() {
    const float DISC_OUTER = 2.6e-4, DISC_INNER = 2.0e-4; // one less the cosine of the angle
    const float DISC_BRIGHTNESS = 13.0, GLARE_BRIGHTNESS = 1.2, GLARE_FALLOFF = 2500.0;
    const float FAINTEST_GLARE =
        GLARE_BRIGHTNESS / (1.0 + GLARE_FALLOFF * 0.5 * GLARE_REACH * GLARE_REACH);
    vec3 apart = direction - sun_direction;
    float away = 0.5 * dot(apart, apart);
    float glare = max(GLARE_BRIGHTNESS / (1.0 + GLARE_FALLOFF * away) - FAINTEST_GLARE, 0.0);
    vec3 sun = cloud_light * (ramp(DISC_OUTER, DISC_INNER, away) * DISC_BRIGHTNESS + glare);
#if defined(DARK_SKY) && QUALITY != LOW
    sun = mix(sun, moon(apart), night);
#endif
    return sun * (1.0 - CLOUDINESS);
}

// At most one star in each cell of a grid on a cube round the eye. `crowding` is from 0 to 1.
vec3 stars(vec3 ray, float crowding) {
    const float CELLS = 70.0;                   // from the middle of a face to its edge
    const float NARROWEST = 0.07, WIDEST = 0.22; // in cells; between them a star is about a pixel
    const vec3 HOT = vec3(0.7, 0.85, 1.25), COOL = vec3(1.25, 0.95, 0.7);
    vec3 size = abs(ray);
    vec3 face = size.y > max(size.x, size.z) ? ray.xzy : size.x > size.z ? ray.zyx : ray;
    vec2 place = face.xy / face.z;
    place *= CELLS * (1.27 - 0.27 * abs(place)); // which makes the cells nearly equal
    vec2 cell = floor(place);
    vec3 chance = fract((cell.xyx + 400.0 + 90.0 * sign(face.z)) * vec3(0.1031, 0.1137, 0.0973));
    chance += dot(chance, chance.yzx + 33.33);
    chance = fract((chance.xxy + chance.yzz) * chance.zyx);
    vec2 apart = place - cell - WIDEST - (1.0 - 2.0 * WIDEST) * chance.yz;
    // A few are bright, and most are too faint to see.
    float brightness = max((0.008 + 0.03 * crowding) / (1.002 - chance.x) - 0.028, 0.0);
    float width = clamp(80.0 * pixel_angle, NARROWEST, WIDEST);
    float twinkle = 1.0 + 0.25 * sin(7.0 * sway_phase + 300.0 * chance.y);
    float off = dot(apart, apart), halo = saturate(1.0 - off / (WIDEST * WIDEST));
    return mix(HOT, COOL, fract(37.0 * chance.z)) * min(brightness, 4.0) * twinkle *
           (saturate(1.0 - off / (width * width)) + 0.06 * brightness * halo * halo);
}

// The Milky Way is a band of glowing clouds round a great circle: blue at its edges, then violet,
// and gold in a bulge. Lanes of dust wind along it.
vec3 night_sky(vec3 ray) {
    const vec3 POLE = vec3(0.72, 0.5, 0.48), BULGE = vec3(0.2, 0.56, -0.8);
    const vec3 EDGE = vec3(0.004, 0.026, 0.06), ARM = vec3(0.028, 0.026, 0.075),
               CORE = vec3(0.2, 0.135, 0.085);
    vec2 place = ray.xz / (abs(ray.y) + 1.0);
    vec3 mottle = textureLod(noise_texture, 0.42 * place, 0.0).rgb - 0.5;
    float off = dot(ray, POLE) + 0.12 * mottle.x + 0.04 * mottle.y;
    float bulge = ramp(0.6, 1.0, dot(ray, BULGE));
    float band = 1.0 / (1.0 + off * off * mix(60.0, 34.0, bulge));
    band *= band;
    float dust =
        ramp(0.085, -0.02, abs(off - 0.02 + 0.3 * mottle.x) + 0.2 * mottle.y + 0.08 * mottle.z);
    float clouds =
        max(0.8 + 1.3 * mottle.x + 1.1 * mottle.y + 0.7 * mottle.z, 0.0) * (1.0 - 0.92 * dust);
    vec3 glow = EDGE * sqrt(band) + (ARM + CORE * (band * (0.2 + bulge))) * (band * clouds);
    return (stars(ray, band * clouds) + glow) * saturate(2.5 * ray.y - 0.1);
}

// Broad and fine noise on a sheet of cloud, which curves down to meet the horizon.
vec2 noise_overhead(vec3 ray, vec2 scale, float speed) {
    const float CURVE = 0.16;
    vec2 uv = ray.xz / (abs(ray.y) + CURVE) * scale + vec2(speed * ceiling_drift, 0.0);
    return textureLod(noise_texture, uv, 0.0).rg;
}

// Rain comes from a flat, drifting ceiling, which closes as the weather worsens.
vec3 with_ceiling(vec3 sky, vec3 ray, vec2 detail) {
    const float THIN = 1.9, THICK = 0.45; // brightnesses, against the clear sky's
    float thickness = dot(noise_overhead(ray, vec2(0.07, 0.09), 1.0), vec2(0.85, 0.15)) +
                      0.1 * detail.x;
    // Rolls hang from it, each lit on one side: the noise, less itself a little way off.
    if (QUALITY != LOW) {
        const vec2 ROLLS = vec2(0.16, 0.24);
        float near = noise_overhead(ray, ROLLS, 1.0).x;
        float beyond = noise_overhead(ray + vec3(0.035, 0.0, 0.05) * ray.y, ROLLS, 1.0).x;
        thickness += (0.22 * ramp(0.4, 0.58, near) - 0.14 + 0.7 * (near - beyond)) * ray.y;
    }
    float closed =
        ramp(1.0 - 1.3 * overcast, 1.3 - 1.2 * overcast, thickness) * ramp(0.0, 0.14, ray.y);
    return mix(sky, clear_sky * mix(THIN, THICK, ramp(0.12, 0.85, thickness)),
               closed * saturate(4.0 * overcast));
}

// A mackerel sky: drifts of small, high clouds, which fill the zenith between the heaped ones.
vec3 with_high_clouds(vec3 sky, vec3 ray, vec2 detail, float overhead) {
    vec2 drifts = noise_overhead(ray, vec2(0.13, 0.2), 1.0);
    float cover =
        ramp(0.44, 0.8, drifts.x) * ramp(-0.22, 0.4, detail.y + 0.5 * detail.x + drifts.y - 0.5);
    return mix(sky, cloud_ambient + 0.8 * cloud_light,
               0.34 * cover * overhead * (1.0 - CLOUDINESS) * (1.0 - DARKNESS));
}

// The panorama is coarse overhead, where clouds are near, so `eddy` gives them wisps and billows.
vec3 with_clouds(vec3 sky, vec2 eddy) {
    vec4 cloud = textureLod(clouds_texture, cloud_uv + eddy * vec2(0.016, 0.022), 0.0);
    float fray = eddy.x + 1.4 * eddy.y;
    float sunlit = dot(cloud.rgb * cloud.rgb, cloud_sun_mix) * (1.0 + 0.35 * fray);
    sunlit *= 0.35 + 1.05 * sunlit;
    float silver_lining = (1.05 - cloud.a) * towards_sun;
    vec3 shaded = cloud_ambient * (0.66 + 0.7 * sunlit);
    // A cloud is many times as bright as the sky, so in plain proportion its edge would look cut.
    float thinning = saturate(4.0 * direction.y - 0.5);
    float opacity = cloud.a * (1.0 - thinning * saturate((1.0 - cloud.a) * (0.85 - 2.2 * fray)));
    // By night they part round the moon, and overhead for the stars.
    float cleared = max(ramp(0.28, 0.5, direction.y), ramp(1.7, 2.3, towards_sun));
    opacity *= saturate(1.0 - CLOUDINESS * (0.5 + 0.75 * thinning)) * (1.0 - DARKNESS * cleared);
    sky = mix(sky, shaded + cloud_light * (1.35 * sunlit + silver_lining), opacity);
#ifndef SUNLESS
    // The disc is so bright that it would show through all but the thickest.
    sky += disc() * saturate(1.0 - 1.6 * opacity);
#endif
    return sky;
}

void main() {
    vec3 light = clear_sky;
    vec2 eddy = vec2(0.0);
#if defined(OVERHEAD) || defined(DARK_SKY)
    vec3 ray = normalize(direction);
    float overhead = ramp(0.25, 0.55, ray.y); // none of it reaches the dome's lower rows
    vec2 detail = QUALITY == LOW ? vec2(0.0) : noise_overhead(ray, vec2(0.7), 3.0) - 0.5;
    eddy = detail * overhead;
#ifdef DARK_SKY
    light = with_ceiling(light + night * night_sky(ray), ray, detail * ramp(0.05, 0.4, ray.y));
#endif
    if (QUALITY != LOW) light = with_high_clouds(light, ray, detail, overhead);
#endif
    result = vec4(encode_dithered(with_clouds(light, eddy)), 1.0);
}

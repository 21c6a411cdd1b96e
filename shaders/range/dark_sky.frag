// The sky at night or in rain.
#include "sky.glsl"

uniform sampler2D noise_texture;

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
    vec3 light = open_sky() + 0.7 * night * max(ray.y, 0.0) * stars(ray);

    // Rain comes from a flat, drifting ceiling, which closes as the weather worsens.
    vec2 ceiling_uv = ray.xz / (abs(ray.y) + 0.16) * vec2(0.05, 0.065) + vec2(ceiling_drift, 0.0);
    float thickness = dot(textureLod(noise_texture, ceiling_uv, 0.0).rg, vec2(0.82, 0.18));
    float closed =
        ramp(1.0 - 1.3 * overcast, 1.3 - 1.2 * overcast, thickness) * ramp(0.0, 0.14, ray.y);
    light = mix(light, clear_sky * mix(1.9, 0.4, ramp(0.15, 0.8, thickness)),
                closed * saturate(4.0 * overcast));
    result = vec4(store_dithered(with_clouds(light)), 1.0);
}

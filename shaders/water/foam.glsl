// The foam on the water. src/sim/foam.c says how much there is, and this gives it its shape.
#include "waves.glsl"

uniform sampler2D foam_texture;
uniform sampler2D noise_texture;

// From 0 on the walls of a cell to about 1 in its middle.
float cell_at(vec2 place) {
    vec2 whole = floor(place + 0.5);
    float nearest = 1.0;
    for (int i = 0; i < 4; i++) {
        vec2 cell = whole - vec2(i & 1, i >> 1);
        vec2 chance = fract(vec2(dot(cell, vec2(0.7549, 0.5698)), dot(cell, vec2(0.4142, 0.8191))) * (cell.yx + 7.3));
        vec2 away = place - cell - 0.2 - 0.6 * chance;
        nearest = min(nearest, dot(away, away));
    }
    return 1.0 - 1.3 * sqrt(nearest);
}

// Thick foam is a sheet. As it thins, round holes open in it, until only lace is left between them.
float foam_at(Waves waves) {
    const float HOLES_A_METRE = 9.0;
    vec2 place = position.xz + 0.04 * waves.slope;
    float cover = textureLod(foam_texture, pond_uv(place), 0.0).r;
    vec3 noise = textureLod(noise_texture, 0.4 * place, 0.0).rgb - 0.5;
    float hole = QUALITY == LOW ? 0.2 + 3.0 * abs(noise.g)
                                : cell_at(HOLES_A_METRE * place + 3.0 * noise.rg) + 1.3 * noise.g + 0.5 * noise.b;
    float lace = saturate(6.0 * (0.62 * cover - 0.08 - hole + 0.15));
    return (0.75 * lace + 0.07 * cover) * saturate(4.0 * cover);
}

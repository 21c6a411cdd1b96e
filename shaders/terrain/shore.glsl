// Pebbles half buried in sand, on the beach and on the pond's bed.
#include "art.glsl"
#include "ground.glsl"

uniform sampler2D pebbles_texture; // alpha is their height

struct Shore {
    vec3 albedo;
    float height;  // metres above the sand
    float diffuse; // compared with level ground
};

Shore shore_at(vec2 place, float height, Shadow shadow, float grain) {
    const mat2 TO_TILE = mat2(0.36, 0.22, -0.22, 0.36);
    const float PEBBLE_METRES = 0.07;
    const float SAND_RISE_DRY = 4.2, SAND_RISE_WET = 0.45; // how fast it buries them up the slope

    // Bending the tile and drifting sand over it hide its repeats.
    vec2 bent = place + 0.8 * abs(fract(place.yx * 0.13 + 0.2) - 0.5);
    vec4 pebbles = texture(pebbles_texture, bent * TO_TILE, GROUND_MIP_BIAS);
    float drift = QUALITY == LOW ? 0.58 : 0.9 * shadow.broad + 0.35 * shadow.fine;
    float sand_level =
        drift - 0.36 + 0.12 * desert + max(SAND_RISE_DRY * height, SAND_RISE_WET * height);
    float exposed = pebbles.a - sand_level;
    float occlusion = 0.3 * saturate(1.0 + 5.0 * exposed);
    vec3 sand = sand_albedo(grain) * (0.74 + 0.65 * pebbles.g - occlusion);
    // A film of silt gives the stones some of the sand's colour.
    vec3 stone = (pebbles.rgb * pebbles.rgb + 0.05) * (0.45 + 1.35 * sand_colour);
    float diffuse = 1.0;
#if QUALITY != LOW
    // Emboss bump mapping: where the ground rises towards the sun it is in shade.
    const float BUMP_STEP = 0.016, BUMP_STRENGTH = 4.5;
    vec2 sunward = (bent + BUMP_STEP * sun_direction.xz) * TO_TILE;
    float ahead = max(texture(pebbles_texture, sunward, GROUND_MIP_BIAS).a - sand_level, 0.0);
    diffuse = clamp(1.0 + BUMP_STRENGTH * (max(exposed, 0.0) - ahead), 0.1, 1.6);
#endif
    return Shore(mix(sand, stone, saturate(10.0 * exposed)), PEBBLE_METRES * max(exposed, 0.0),
                 diffuse);
}

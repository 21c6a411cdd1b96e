// Pebbles half buried in sand. The beach and the pond's bed both use this, so they meet unseen.
uniform sampler2D pebbles_texture;

struct Shore {
    vec3 albedo;
    float proud;     // metres above the sand
    float sunniness; // compared with level ground
};

Shore shore_at(vec2 place, float height, Shade shade, float grain) {
    // Bending the tile and drifting sand over it hide its repeats.
    vec2 bent = place + 0.8 * abs(fract(place.yx * 0.13 + 0.2) - 0.5);
    const mat2 TO_TILE = mat2(0.36, 0.22, -0.22, 0.36);
    vec4 pebbles = texture(pebbles_texture, bent * TO_TILE);
    float drift = QUALITY == LOW ? 0.58 : 0.9 * shade.broad + 0.35 * shade.fine;
    float sand_level = drift - 0.36 + 0.12 * desert + max(4.2 * height, 0.45 * height);
    float proud = pebbles.a - sand_level;
    vec3 sand = sand_colour * (0.35 + 1.3 * grain) *
                (0.74 + 0.65 * pebbles.g - 0.3 * saturate(1.0 + 5.0 * proud));
    // A film of silt gives the stones some of the sand's colour.
    vec3 stone = (pebbles.rgb * pebbles.rgb + 0.05) * (0.45 + 1.35 * sand_colour);
    float sunniness = 1.0;
#if QUALITY != LOW
    // Where the ground rises towards the sun it is in shade, which rounds the pebbles.
    float sunward = texture(pebbles_texture, (bent + 0.016 * sun_direction.xz) * TO_TILE).a;
    sunniness = clamp(1.0 + 4.5 * (max(proud, 0.0) - max(sunward - sand_level, 0.0)), 0.1, 1.6);
#endif
    return Shore(mix(sand, stone, saturate(10.0 * proud)), 0.07 * max(proud, 0.0), sunniness);
}

// Water darkens and deepens a colour.
vec3 soaked(vec3 albedo, float wet) {
    return albedo * (1.0 + wet * (0.45 * albedo - 0.58));
}

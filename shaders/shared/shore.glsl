// Pebbles half buried in sand. The beach and the pond's bed both use this, so they meet unseen.
uniform sampler2D pebbles_texture;

struct Shore {
    vec3 albedo;
    float proud; // metres above the sand
};

Shore shore_at(vec2 place, float height, Shade shade, float grain) {
    // Bending the tile and drifting sand over it hide its repeats.
    vec2 bent = place + 0.8 * abs(fract(place.yx * 0.13 + 0.2) - 0.5);
    vec4 pebbles = texture(pebbles_texture, bent * mat2(0.36, 0.22, -0.22, 0.36));
    float sand_level = 1.3 * shade.broad + 0.4 * shade.fine - 0.52 + 0.15 * desert + max(4.5 * height, 0.3 * height);
    float proud = pebbles.a - sand_level;
    vec3 sand = sand_colour * (0.35 + 1.3 * grain) * (0.86 + 0.35 * pebbles.g - 0.45 * saturate(1.0 + 7.0 * proud));
    // A film of silt gives the stones some of the sand's colour.
    vec3 stone = (pebbles.rgb * pebbles.rgb + 0.05) * (0.45 + 1.35 * sand_colour);
    return Shore(mix(sand, stone, saturate(14.0 * proud)), 0.07 * max(proud, 0.0));
}

// Water darkens and deepens a colour.
vec3 soaked(vec3 albedo, float wet) {
    return albedo * (1.0 + wet * (0.5 * albedo - 0.55));
}

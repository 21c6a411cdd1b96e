// Pebbles half buried in sand. The beach and the pond's bed both use this, so they meet unseen.
uniform sampler2D pebbles_texture;
uniform sampler2D shade_texture;

struct Shade {
    float sun, sky; // how much of each gets past the props
    float broad, fine; // noise that never repeats
};

Shade shade_at(vec2 place) {
    vec4 texel = textureLod(shade_texture, shade_map_uv(place), 0.0);
    return Shade(texel.r, texel.g, texel.b, texel.a);
}

struct Shore {
    vec3 albedo;
    float pebble; // 0 on sand
    float proud;  // metres above the sand
};

Shore shore_at(vec2 place, float height, Shade shade, float grain) {
    // Bending the tile and drifting sand over it hide its repeats.
    vec2 bent = place + 0.22 * abs(fract(place.yx * 0.13 + vec2(0.2, 0.6)) - 0.5) * 4.0;
    vec4 pebbles = texture(pebbles_texture, bent * mat2(0.33, 0.2, -0.2, 0.33));
    float sand_level = 0.3 + 0.2 * desert + 2.4 * (shade.broad - 0.5) + 0.5 * (shade.fine - 0.5) +
                       max(height * 3.6, height * 0.6 - 0.1) + 0.1;
    float proud = pebbles.a - sand_level;
    float pebble = ramp(0.0, 0.07, proud);
    vec3 sand = mix(vec3(0.46, 0.37, 0.24), vec3(0.62, 0.41, 0.21), desert);
    sand *= (0.35 + 1.3 * grain) * (0.85 + 0.3 * shade.fine) * (1.0 - 0.4 * ramp(-0.14, 0.02, proud));
    vec3 stone = to_linear(pebbles.rgb) * mix(vec3(1.25), vec3(1.45, 1.2, 0.95), desert);
    return Shore(mix(sand, stone, pebble), pebble, 0.07 * max(proud, 0.0));
}

// Water darkens and deepens a colour.
vec3 soaked(vec3 albedo, float wet) {
    return albedo * mix(vec3(1.0), 0.5 + 0.6 * albedo, wet);
}

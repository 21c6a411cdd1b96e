// Reads the shade map that src/render/range/shade_map.c draws.
uniform sampler2D shade_texture;

struct Shade {
    float sun, sky;    // how much of each gets past the props
    float broad, fine; // noise that never repeats
};

Shade shade_at(vec2 place) {
    vec4 texel = textureLod(shade_texture, shade_map_uv(place), 0.0);
    return Shade(texel.r, texel.g, texel.b, texel.a);
}

// Reads the shade map that src/render/range/shade_map.c draws.
uniform sampler2D shade_texture;

struct Shade {
    float sun, sky;    // how much of each gets past the props
    float broad, fine; // noise that never repeats
};

const Shade NO_SHADE = Shade(1.0, 1.0, 0.5, 0.5);

Shade shade_texel(vec2 uv) {
    vec4 texel = textureLod(shade_texture, uv, 0.0);
    return Shade(texel.r, texel.g, texel.b, texel.a);
}

Shade shade_at(vec2 place) {
    return shade_texel(shade_map_uv(place));
}

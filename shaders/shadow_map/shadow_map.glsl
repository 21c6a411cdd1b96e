// The shadow map holds the whole land from above: finest at the pond, and ever coarser towards the
// horizon.
uniform sampler2D shadow_map_texture;

const float SHADOW_MAP_FOCUS = 14.0; // metres from its centre to half way out

struct Shadow {
    float sun, sky;    // how much of each gets past the props
    float broad, fine; // noise that never repeats, in the two spare channels
};

const Shadow NO_SHADOW = Shadow(1.0, 1.0, 0.5, 0.5);

vec2 shadow_map_uv(vec2 place) {
    return 0.5 + 0.5 * place / (length(place) + SHADOW_MAP_FOCUS);
}

Shadow shadow_at_uv(vec2 uv) {
    vec4 texel = textureLod(shadow_map_texture, uv, 0.0);
    return Shadow(texel.r, texel.g, texel.b, texel.a);
}

Shadow shadow_at(vec2 place) {
    return shadow_at_uv(shadow_map_uv(place));
}

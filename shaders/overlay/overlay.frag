// A rounded box times the atlas, so that panels, rings and text are one batch. A glyph lies wholly
// inside its box, and every other shape reads the atlas's one full pixel.
uniform sampler2D overlay_texture; // the atlas, or with PICTURE the levels' pictures

in vec2 texel;
in vec2 local;
flat in vec2 half_core;
flat in vec4 edge; // the corners' radius, the stroke, and the sheen's strength and width
flat in vec4 colour;

out vec4 result;

void main() {
    vec2 beyond = abs(local) - half_core;
    float depth = edge.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float shape = clamp(min(depth, edge.y - depth) + 0.5, 0.0, 1.0);
#ifdef PICTURE
    vec2 place = texel / vec2(textureSize(overlay_texture, 0));
    result = vec4(colour.rgb * textureLod(overlay_texture, place, 0.0).rgb, colour.a * shape);
#else
    float sheen = edge.z * clamp(edge.w - depth + 0.5, 0.0, 1.0);
    float ink = texelFetch(overlay_texture, ivec2(texel), 0).r;
    // Blending happens in sRGB, which would thin pale letters on a dark ground.
    ink += 0.35 * ink * (1.0 - ink);
    result = vec4(colour.rgb + sheen, colour.a * shape * ink);
#endif
}

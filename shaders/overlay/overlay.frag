// A rounded box times the atlas, so that panels, rings and text are one batch. A glyph lies wholly
// inside its box, and every other shape reads the atlas's one full pixel.
uniform sampler2D atlas;

in vec2 texel;
in vec2 local;
flat in vec2 half_core;
flat in vec3 edge; // corner radius, width of the rim, and 1 over the width of the fade
flat in vec4 colour;

out vec4 fragment;

void main() {
    vec2 beyond = abs(local) - half_core;
    float depth = edge.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float shape = smoothstep(-0.5, 0.5, min(depth, edge.y - depth) * edge.z);
    float ink = texelFetch(atlas, ivec2(texel), 0).r;
    // Blending happens in sRGB, which would thin pale letters on a dark ground.
    ink += 0.35 * ink * (1.0 - ink);
    fragment = vec4(colour.rgb, colour.a * shape * ink);
}

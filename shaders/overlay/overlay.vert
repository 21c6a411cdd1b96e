// The layout is that of OverlayVertex.
layout(location = 0) in vec4 position_and_texel;
layout(location = 1) in vec4 local_and_half_size;
layout(location = 2) in vec4 vertex_edge;
layout(location = 3) in vec4 vertex_colour;

uniform vec2 canvas_size;

out vec2 texel;
out vec2 local;
flat out vec2 half_core; // of the box that the rounded one is a swelling of
flat out vec4 edge;
flat out vec4 colour;

void main() {
    texel = position_and_texel.zw;
    local = local_and_half_size.xy;
    edge = vertex_edge;
    half_core = local_and_half_size.zw - edge.x;
    colour = vertex_colour;
    vec2 across = position_and_texel.xy / canvas_size * 2.0 - 1.0;
    gl_Position = vec4(across.x, -across.y, 0.0, 1.0);
}

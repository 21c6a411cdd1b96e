// The inputs are the fields of OverlayVertex.
in vec2 in_position, in_texel, in_local, in_half_size;
in float in_radius, in_stroke, in_sheen, in_sheen_width;
in vec4 in_colour;

uniform vec2 target_size;

out vec2 texel;
out vec2 local;
flat out vec2 half_core; // of the box that the rounded one is a swelling of
flat out vec4 edge;
flat out vec4 colour;

void main() {
    texel = in_texel;
    local = in_local;
    edge = vec4(in_radius, in_stroke, in_sheen, in_sheen_width);
    half_core = in_half_size - edge.x;
    colour = in_colour;
    vec2 across = in_position / target_size * 2.0 - 1.0;
    gl_Position = vec4(across.x, -across.y, 0.0, 1.0);
}

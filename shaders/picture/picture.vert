// One triangle over the viewport. The uniforms are PICTURE_UNIFORMS, in src/render/programs.h.
out vec2 place; // from the top left
out vec2 water_uv, slide_uv;
flat out vec2 slide_cell; // how far slide_uv goes in a cell

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    water_uv = 0.5 + (place - 0.5) * cells_in_view / grid_cells;
    slide_uv = 0.5 + (place - 0.5) * slide_share;
    slide_cell = slide_share / cells_in_view;
    gl_Position = vec4(place * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

// One triangle over the viewport, which hands its settings on as flat inputs (see relay.glsl).
uniform vec2 grid_cells;
uniform vec2 water_share; // of the grid that the viewport shows
uniform float water_light;
uniform vec3 fits[2];

out vec2 place; // from the top left
out vec2 water_place;
flat out vec2 cells, cells_in_view;
flat out float light;
flat out vec3 slide_fit, next_slide_fit;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    water_place = 0.5 + (place - 0.5) * water_share;
    cells = grid_cells;
    cells_in_view = grid_cells * water_share;
    light = water_light;
    slide_fit = fits[0];
    next_slide_fit = fits[1];
    gl_Position = vec4(place * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

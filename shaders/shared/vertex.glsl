// The inputs of every mesh. They match Vertex in src/render/gpu/mesh.h.
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;

void place_vertex(vec3 position) {
    gl_Position = view_projection * vec4(position, 1.0);
    relay_scene();
}

// A sprite is four copies of one vertex; this is each one's corner, from -1 to 1.
vec2 sprite_corner() {
    return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}

// Every atlas is 4 by 2 cells.
vec2 atlas_uv(float cell, vec2 corner) {
    return (vec2(mod(cell, 4.0), floor(cell / 4.0)) + 0.5 + corner * vec2(0.497, -0.494)) /
           vec2(4, 2);
}

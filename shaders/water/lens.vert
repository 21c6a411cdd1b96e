// One triangle over the viewport, with the way to each pixel at a distance of one ahead.
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    mat3 rows = transpose(mat3(view_projection));
    vec3 ahead = transpose(view_projection)[3].xyz;
    ray = ahead + corner.x * rows[0] / dot(rows[0], rows[0]) +
          corner.y * rows[1] / dot(rows[1], rows[1]);
    gl_Position = vec4(corner, 0.0, 1.0);
}

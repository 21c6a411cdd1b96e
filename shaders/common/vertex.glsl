// What vertex shaders share. Each input, in_NAME, is the field NAME of a struct in C.
#include "art.glsl"
#include "scene.glsl"

vec4 project(vec3 position) {
    return view_projection * vec4(position, 1.0);
}

// Of an instanced quad, from -1 to 1.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}

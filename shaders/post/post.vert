// One triangle over the viewport. It passes the settings on as flat outputs, which a software
// renderer reads far faster than uniforms.
uniform vec2 texel;
uniform vec4 lines;
uniform float lens_limit, night;

out vec2 uv;
flat out vec2 tap_offset;
flat out vec4 depth_lines;
flat out float farthest_blur, night_vision;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    tap_offset = texel;
    depth_lines = lines;
    farthest_blur = lens_limit;
    night_vision = night;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}

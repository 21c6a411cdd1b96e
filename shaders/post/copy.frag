// One bilinear tap. llvmpipe knows a shader of just this form: see driver_upscale_format.
uniform sampler2D source_texture;

in vec2 uv;

out vec4 result;

void main() {
    result = texture(source_texture, uv);
}

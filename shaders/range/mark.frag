uniform sampler2D puffs_texture;

in vec2 uv;
in float darkness;

out vec4 result;

void main() {
    result = vec4(0.0, 0.0, 0.0, min(1.5 * texture(puffs_texture, uv).a, 0.92) * darkness);
}

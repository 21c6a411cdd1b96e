// The middle of a slide, on a smaller target.
uniform sampler2D source_texture;
uniform vec2 share;  // of the slide
uniform float level; // of its mipmaps

in vec2 uv;

out vec4 result;

void main() {
    result = textureLod(source_texture, 0.5 + (uv - 0.5) * share, level);
}

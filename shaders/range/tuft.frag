#include "output.glsl"
#include "leaves.glsl"

uniform sampler2D tufts_texture;

in vec2 uv;
in vec3 light;
flat in vec3 air;

void main() {
    vec4 blades = texture(tufts_texture, uv);
    result = vec4(store(to_linear(blades.rgb) * light + air), 1.0) * leaf_opacity(blades.a);
}

#include "output.glsl"
#include "cutout.glsl"

uniform sampler2D tufts_texture;

in vec2 uv;
in vec3 light;
in vec3 air;

void main() {
    vec4 blades = texture(tufts_texture, uv);
    result = vec4(store(to_linear(blades.rgb) * light + air), cut_out(blades.a));
}

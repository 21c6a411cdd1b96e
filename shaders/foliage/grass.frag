#include "art.glsl"
#include "plant_fragment.glsl"

uniform sampler2D grass_texture;

in vec2 uv;
in vec3 light;
flat in vec3 fog_light;

void main() {
    vec4 blades = texture(grass_texture, uv, MIP_BIAS);
    result = encode_leaves(to_linear(blades.rgb) * light + fog_light, blades.a);
}

#include "art.glsl"
#include "plant_fragment.glsl"
#include "crown_lighting.glsl"

uniform sampler2D plants_texture;
uniform sampler2D plant_normals_texture;

in vec2 uv;
in vec3 tint;
flat in vec3 card_sun;
flat in vec3 fog_light;

void main() {
    vec4 leaves = texture(plants_texture, uv, MIP_BIAS);
    vec3 light = to_linear(leaves.rgb) * tint;
#if QUALITY != LOW
    light *= crown_light(texture(plant_normals_texture, uv, MIP_BIAS).rgb * 2.0 - 1.0, card_sun);
#endif
    result = encode_leaves(light + fog_light, leaves.a);
}

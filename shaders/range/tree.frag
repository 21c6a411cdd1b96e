#include "scene.glsl"
#include "output.glsl"
#include "light.glsl"
#include "crown.glsl"
#include "leaves.glsl"

uniform sampler2D plants_texture;
uniform sampler2D plant_normals_texture;

in vec2 uv;
in vec3 tint;
flat in vec3 card_sun;
flat in vec3 air;

void main() {
    vec4 leaves = texture(plants_texture, uv);
    vec3 light = to_linear(leaves.rgb) * tint;
#if QUALITY != LOW
    light *= crown_light(texture(plant_normals_texture, uv).rgb * 2.0 - 1.0, card_sun);
#endif
    result = vec4(store(light + air), 1.0) * leaf_opacity(leaves.a);
}

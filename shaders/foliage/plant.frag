
#include "underwater.glsl"

uniform sampler2D plants_texture;
uniform sampler2D plant_normals_texture;

in vec2 uv;
flat in float cutoff;
#ifndef SHADOW
in vec3 shaded, sunlit;
in float diffuse;
flat in vec2 card_sun;
flat in vec3 fog_light;
#endif
#ifdef SUBMERGED
in vec3 position;
#else
const vec3 position = UP; // anywhere well above the water
#endif

const float MIPMAP_BIAS = -0.25;

void main() {
    vec4 sprite = texture(plants_texture, uv, MIPMAP_BIAS);
#ifndef SHADOW
    float facing_sun = diffuse;
#if QUALITY == HIGH
    facing_sun += dot(texture(plant_normals_texture, uv).rg - 0.5, card_sun);
#endif
    vec3 light = sprite.rgb * sprite.rgb * (shaded + sunlit * saturate(facing_sun));
    result = output_surface(max(light, 0.0) + fog_light, position, 1.0);
#endif
    if (sprite.a < cutoff) discard;
}

// BUMPY lights each leaf of a sprite by its own normal.
#include "underwater.glsl"

uniform sampler2D plants_texture;
uniform sampler2D plant_normals_texture;

in vec2 uv;
flat in float cutoff, mipmap;
#ifndef SHADOW
in vec3 shaded;
flat in vec3 fog_light;
#endif
#ifdef BUMPY
in vec3 sunlit;
in float diffuse;
flat in vec2 card_sun;
#endif
#ifdef SUBMERGED
in vec3 position;
#else
const vec3 position = UP; // anywhere well above the water
#endif

void main() {
    // Most of a plant faces the eye, so its vertices know which mipmap it needs, at less cost.
#if QUALITY == HIGH || defined(SHADOW)
    vec4 sprite = texture(plants_texture, uv);
#else
    vec4 sprite = textureLod(plants_texture, uv, mipmap);
#endif
#ifndef SHADOW
    vec3 light = shaded;
#ifdef BUMPY
    light +=
        sunlit * saturate(diffuse + dot(texture(plant_normals_texture, uv).rg - 0.5, card_sun));
#endif
    light *= sprite.rgb * sprite.rgb;
    result = output_surface(max(light, 0.0) + fog_light, position, 1.0);
#endif
    if (sprite.a < cutoff) discard;
}

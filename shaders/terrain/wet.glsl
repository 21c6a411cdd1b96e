// The film of water on whatever the waves or the rain have reached.
#include "lighting.glsl"
#include "surface.glsl"

uniform sampler2D foam_texture;

// The heights above calm water, in metres, of the swash now and of what it has left wet.
vec2 swash_at(vec2 waterline) {
    const float HIGHEST_RUN_UP = 0.1;
    return HIGHEST_RUN_UP * textureLod(foam_texture, pond_uv(waterline), 0.0).gb;
}

// How wet the weather keeps the ground. A shower only damps it.
float rain_soaking() {
    return wetness * wetness;
}

// The sky and the sun in the film. Alpha is the share of the light that it reflects.
vec4 wet_sheen(vec3 position, vec3 normal, float sunlit) {
    const float SPREAD = 0.012, GLINT = 0.014;
    vec3 to_eye = normalize(eye - position);
    float facing = dot(normal, to_eye), reflectance = min(fresnel(facing), 0.5) + 0.015;
    float rise = 2.0 * facing * normal.y - to_eye.y;
    vec3 sheen = reflectance * mix(horizon + 0.4 * cloud_light, zenith + 0.2 * horizon, saturate(1.3 * rise));
#if QUALITY != LOW
    sheen += sun_colour * (GLINT * sunlit * specular(normal, to_eye, SPREAD));
#endif
    return vec4(sheen, reflectance);
}

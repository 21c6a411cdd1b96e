// The film of water on whatever the waves or the rain have reached.
#include "lighting.glsl"
#include "surface.glsl"

uniform sampler2D foam_texture;

// The heights above calm water, in metres, of the swash now and of what it has left wet.
vec2 swash_at(vec2 waterline) {
    return HIGHEST_RUN_UP * textureLod(foam_texture, pond_uv(waterline), 0.0).gb;
}

// How wet the rain keeps the ground. A shower leaves it as it is.
float rain_soaking() {
    return saturate(2.2 * (wetness - SOAKING_WETNESS));
}

// The sky and the sun in the film. Alpha is the share of the light that it reflects.
vec4 wet_sheen(vec3 position, vec3 normal, float sunlit, float spread) {
    const float GLINT = 0.016;
    vec3 to_eye = normalize(eye - position);
    float facing = dot(normal, to_eye), reflectance = min(fresnel(facing), 0.5) + 0.02;
    float rise = 2.0 * facing * normal.y - to_eye.y;
    vec3 sky = mix(horizon + 0.4 * cloud_light, zenith + 0.2 * horizon, saturate(1.3 * rise)) *
               saturate(0.1 + 6.0 * rise);
    return vec4(reflectance * sky +
                    sun_colour * (GLINT * sunlit * specular(normal, to_eye, spread)),
                reflectance);
}

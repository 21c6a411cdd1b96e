#include "vertex.glsl"
#include "lighting.glsl"

in vec3 in_position;
in vec2 in_uv;

out vec2 uv;
out vec2 sun_mix; // how much of the suns baked on the left and on the right make up the real one
out vec3 fog_colour;
flat out vec3 tones[4]; // the first colour, and then the step to each next one
flat out float fog_depth;

// Forest, pasture, rock and snow; or dark rock, red rock, scree and sand.
const vec3 GRASS_TONES[4] =
    vec3[](vec3(0.012, 0.04, 0.018), vec3(0.15, 0.22, 0.045), vec3(0.2, 0.18, 0.165), vec3(1.1));
const vec3 DESERT_TONES[4] = vec3[](vec3(0.15, 0.04, 0.025), vec3(0.4, 0.11, 0.04),
                                    vec3(0.43, 0.19, 0.08), vec3(0.46, 0.26, 0.1));
// Fair air is a little deeper in colour than the sky, so the farthest peaks still stand out.
const vec3 FAIR_FOG_TINT = vec3(0.66, 0.76, 0.9);
const float FOG_METRES = 370.0, DRY_FOG_METRES = 210.0; // desert air is clearer

void main() {
    uv = in_uv;
    for (int i = 0; i < 4; i++) tones[i] = mix(GRASS_TONES[i], DESERT_TONES[i], desert);
    vec3 nearer_sand = 0.5 * (lush_colour + dry_colour);
    tones[3] = mix(tones[3], nearer_sand, 0.7 * desert);
    for (int i = 3; i > 0; i--) tones[i] -= tones[i - 1];

    vec2 outward = normalize(in_position.xz);
    float beyond = dot(sun_direction.xz, outward);
    float right = dot(sun_direction.xz, vec2(-outward.y, outward.x));
    float strength = saturate(0.8 - 0.8 * beyond + 0.5 * sun_direction.y) + 0.2 * abs(right);
    sun_mix = strength * clamp(0.6 + vec2(-0.8, 0.8) * right, 0.0, 1.2);

    fog_colour = sky_colour(vec3(outward.x, FOG_ELEVATION, outward.y)) *
                 mix(FAIR_FOG_TINT, vec3(1.0), overcast);
    fog_depth = mix(FOG_METRES, DRY_FOG_METRES, desert * (1.0 - overcast)) * fog_density *
                (1.0 + 500.0 * fog_density);
    gl_Position = project(in_position);
}

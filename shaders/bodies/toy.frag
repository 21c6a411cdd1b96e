#define POLISHED
#include "art.glsl"
#include "solid_fragment.glsl"

uniform sampler2D noise_texture;
uniform sampler2D model_texture;

in vec3 base_albedo;
in vec3 halo;
in vec3 own_position;
flat in vec3 own_up, own_front;
in vec2 grain_uv, paint_uv;
in float grain_strength, gloss, metal, painted;
in float above_water;

// There the vertices' light includes the paint's colour and the halo.
#if QUALITY == LOW && defined(AIR) && !defined(BOARD)
#define READY_LIT
#endif

// In metres above the water.
const float WET_BELOW = 0.012, DRY_ABOVE = 0.03;
const float PAINT_TRANSLUCENCY = 0.25;

// Rain stands on paint in beads. Each cell of a lattice has one ball, and where the surface cuts
// that ball it takes its normal. They fade out before they are smaller than a pixel.
vec3 beaded(vec3 normal) {
    const float CELLS_A_METRE = 36.0, BULGE = 1.3;
    vec3 place = own_position * CELLS_A_METRE + 0.37, cell = floor(place);
    vec3 random = fract(cell * vec3(0.1031, 0.1137, 0.0973));
    random = fract((random + dot(random, random.yzx + 19.19)) * (random.yzx + 7.31));
    vec3 offset = place - cell - 0.3 - 0.4 * random;
    offset = mat3(cross(own_up, own_front), own_up, own_front) * offset;
    float depth = dot(offset, normal),
          radius = (0.08 + 0.2 * random.x * random.y) * overcast + 1e-3;
    vec3 across = (offset - depth * normal) / radius;
    float pixel = distance(eye, position) * pixel_angle * CELLS_A_METRE;
    float bead = saturate((1.0 - length(across)) * radius / pixel) * step(abs(depth), 0.4) *
                 saturate(radius / pixel - 1.0);
    return normalize(normal + (BULGE * bead * gloss) * across);
}

// Broad, middling and fine. Low quality draws it as wandering streaks, which cost less than a read,
// and each of which fades out before it is thinner than a pixel.
vec3 grain_here() {
#if QUALITY == LOW
    const vec3 STREAKS = vec3(5.3, 17.0, 43.0), STRENGTH = vec3(0.14, 0.11, 0.1);
    vec3 wander =
        parabolic_wave(grain_uv.x * vec3(7.0, 11.0, 19.0) + grain_uv.y * vec3(2.3, 6.1, 13.7));
    vec3 shown = clamp(1.3 - 2.2 * STREAKS * fwidth(grain_uv.y), 0.0, 1.0);
    return STRENGTH * shown * parabolic_wave(grain_uv.y * STREAKS + 0.3 * wander);
#else
    return texture(noise_texture, grain_uv, MIP_BIAS).rgb - 0.5;
#endif
}

void main() {
    vec3 grain = grain_here();
    vec3 albedo = vec3(max(1.0 + grain_strength * dot(grain, vec3(0.5, 1.0, 0.7)), 0.2));
#ifndef READY_LIT
    albedo *= base_albedo;
#endif
#ifdef BOARD
    // The blast has chipped its paint.
    vec3 paint = to_linear(texture(model_texture, paint_uv, MIP_BIAS).rgb);
    albedo = mix(albedo, paint, painted * ramp(-0.14, -0.06, grain.g));
    // It is charred towards its ends, and in streaks along the grain.
    const vec3 CHAR = vec3(0.028, 0.018, 0.013);
    float from_middle = abs(paint_uv.x - 0.5);
    albedo =
        mix(albedo, CHAR, 0.92 * ramp(0.13, 0.38, from_middle + 0.55 * grain.r + 0.3 * grain.g));
#endif
    // Wood and stone soak the water up, and paint hardly does.
    float wet = ramp(DRY_ABOVE, WET_BELOW, above_water + 0.02 * grain.r);
    albedo *= 1.0 - max(wet, 0.4 * wetness) * (0.62 - 0.5 * gloss);
#ifndef SUBMERGED
    if (above_water < 0.0) discard;
#endif
#ifdef READY_LIT
    result = output_surface(albedo * vertex_diffuse + vertex_specular, position, 1.0);
#else
    vec3 normal = surface_normal * inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
#if QUALITY == HIGH && defined(AIR)
    normal = beaded(normal);
#endif
    Material material = Material(max(gloss, 0.8 * wet), PAINT_TRANSLUCENCY * gloss, metal);
    result = output_surface(lit_material(albedo, normal, material) + halo, position, 1.0);
#endif
}

// A loose body, a prop, or a part of the launcher. BOARD is one of the target's.
#define POLISHED
#include "surface_lighting.glsl"
#include "vertex.glsl"

in vec3 in_position, in_normal;
in vec2 in_uv; // along the grain, and across it
in vec3 in_tint;
in float in_painted, in_woodiness, in_metal;

in vec3 in_centre, in_up, in_front, in_paint;
in vec3 in_water; // its height at the centre, and its slopes along X and Z
in float in_size, in_seed, in_density;
in vec2 in_glow; // round its rim, and all over in its own colour

out vec3 position;
out vec3 surface_normal;
out vec3 vertex_diffuse, vertex_specular;
out vec3 base_albedo;
out vec3 halo;
out vec3 own_position; // in metres, and fixed to the toy
flat out vec3 own_up, own_front;
out vec2 grain_uv, paint_uv;
out float grain_strength, gloss, metal, painted;
out float above_water; // metres

const vec3 STONE = vec3(0.72, 0.6, 0.44), IRON = vec3(0.17, 0.175, 0.2);
const vec3 GILT = vec3(1.15, 0.6, 0.14);
const float IRON_DENSITY = 5.0;
const float PAINT_GLOSS = 0.94, METAL_GLOSS = 0.86, WOOD_GLOSS = 0.4;

void choose_material() {
    base_albedo = in_tint * mix(vec3(1.0), in_paint, in_painted);
    grain_uv = in_uv * vec2(0.07, 1.3) + in_seed * vec2(7.0, 13.0);
    grain_strength = 1.7 * in_woodiness;
    metal = in_metal;
    gloss = mix(mix(PAINT_GLOSS, METAL_GLOSS, metal), WOOD_GLOSS, in_woodiness);
#ifdef BOARD
    // Each is one of the rows of planks on a face.
    float row = floor(4.0 * in_seed) + 0.5;
    float down = (row + 5.0 * in_position.x) / 4.0;
    paint_uv = vec2(0.5 + 0.8 * in_uv.x, mix(CRATE_FRAME, 1.0 - CRATE_FRAME, down));
    base_albedo = vec3(0.5, 0.29, 0.12);
    painted = in_painted;
#endif
    if (in_density > 1.0) {
        // What sinks is a treasure of stone or iron, gilded where its kind is brightly painted.
        bool is_iron = in_density >= IRON_DENSITY;
        base_albedo = (is_iron ? IRON : STONE) * (0.35 + 0.8 * sqrt(base_albedo.g));
        grain_uv = 0.45 * (in_position.xz + in_position.y * vec2(0.9, -0.8)) + in_seed;
        grain_strength = is_iron ? 0.8 : 0.9;
        gloss = is_iron ? 0.7 : 0.25;
        metal = float(is_iron);
        if (in_painted > in_woodiness) {
            base_albedo = GILT;
            grain_strength = 0.3;
            gloss = METAL_GLOSS;
            metal = 0.6;
        } else if (in_tint.r > 10.0 * in_tint.g) {
            base_albedo = in_tint;
        }
    }
}

void main() {
    mat3 axes = mat3(cross(in_up, in_front), in_up, in_front);
    position = in_centre + axes * in_position * in_size;
    own_position = in_position * in_size;
    own_up = in_up;
    own_front = in_front;
    surface_normal = axes * in_normal;
    above_water = position.y - in_water.x - dot(in_water.yz, position.xz - in_centre.xz);
    choose_material();
    // What shines with its own light takes that much less of any other.
    vec3 emitted = in_glow.y * base_albedo;
    base_albedo *= saturate(1.0 - in_glow.y);
    gloss *= saturate(1.0 - in_glow.y);

    Lighting light = material_lighting(position, surface_normal, Material(gloss, 0.0, metal));
    vertex_diffuse = light.diffuse;
    vertex_specular = light.specular;
    float rim = 1.0 - abs(dot(surface_normal, normalize(eye - position)));
    halo = in_glow.x * (0.05 + 0.6 * rim * rim * rim) * vec3(1.0, 0.9, 0.7) + emitted;
#if QUALITY == LOW && defined(AIR) && !defined(BOARD)
    vertex_diffuse = base_albedo * (light.diffuse + 0.3 * gloss * base_albedo * ground_light);
    vertex_specular += halo;
#endif
    gl_Position = in_density > 0.0 ? project_afloat(position) : project(position);
}

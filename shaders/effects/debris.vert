// One broken plank, stretched and chipped into each piece of debris.
#include "surface_lighting.glsl"
#include "vertex.glsl"

in vec3 in_position, in_normal;
in vec3 in_centre, in_up, in_front, in_half_size, in_colour;
in float in_seed, in_paint, in_embers;

out vec3 position, surface_normal;
out vec3 vertex_diffuse, vertex_specular;
out vec3 grain_place; // in metres, in its own axes
out float brokenness; // 1 at the end that snapped
out float above_water;
flat out vec3 colour;
flat out float paint, embers;

const float GLOSS = 0.25, SPLINTER_WIDTH = 0.05;

void main() {
    vec3 own = in_position;
    brokenness = own.z;
    // No two break alike, and a narrow one tapers to a point.
    own.z += step(0.0, own.z) * (0.16 * sin(40.0 * in_seed + 4.0 * own.x) + 0.07 * own.y);
    float taper = ramp(SPLINTER_WIDTH, 0.8 * SPLINTER_WIDTH, in_half_size.x);
    own.xy *= 1.0 - 0.3 * taper * (own.z + 0.6);
    own *= in_half_size;

    vec3 front = normalize(in_front), right = normalize(cross(in_up, front));
    mat3 axes = mat3(right, cross(front, right), front);
    position = in_centre + axes * own;
    surface_normal = normalize(axes * (in_normal / (in_half_size + 1e-4)));
    grain_place = own;
    above_water = position.y - water_height(position.xz);
    colour = in_colour;
    paint = in_paint * step(0.3, abs(in_normal.y));
    embers = in_embers;
    Lighting light = surface_lighting(position, surface_normal, GLOSS);
    vertex_diffuse = light.diffuse;
    vertex_specular = light.specular;
    gl_Position = project(position);
}

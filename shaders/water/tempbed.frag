#include "art.glsl"
#include "underwater.glsl"
#include "shore.glsl"
#include "sunlight.glsl"
in vec3 position;
void main() { vec3 a = soaked(mix(shore_at(position.xz, position.y, NO_SHADOW, 0.5).albedo, sand_colour, 0.8), 0.7);
result = output_surface(a * (sun_colour * ground_diffuse(UP) * sunlight_at(position, UP) + sky_light), position, 1.0); }

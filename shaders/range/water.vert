#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

uniform sampler2D swell_texture;

out vec3 position;
out float depth;
out vec3 bed_fill;   // light on the bed, other than the sun's
out float sunniness;

// The mesh is the pond's bed, raised to the surface.
void main() {
    depth = -in_position.y;
    float swell = textureLod(swell_texture, in_position.xz / POND_SIZE + 0.5, 0.0).r;
    position = vec3(in_position.x, swell * swell_scale * ramp(0.03, 0.25, depth), in_position.z);

    bed_fill = sky_light + firelight(in_position, vec3(0.0, 1.0, 0.0), 0.2);
    sunniness = max(0.85 * sun_direction.y + 0.12, 0.0);
    for (int i = 0; i < shadow_count; i++) sunniness *= 1.0 - cover(shadows[i], position.xz);
    place_vertex(position);
}

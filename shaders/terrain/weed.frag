#include "caustics.glsl"
#include "shadow_map.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 sunlit, shaded;

void main() {
    // The depth map has the weed as it stands unswayed, so it would shade itself in stripes.
    float sun = caustics_at(position) * (0.4 + 0.6 * shadow_at(position.xz).sun);
    result = output_surface(sunlit * sun + shaded, position, 1.0);
}

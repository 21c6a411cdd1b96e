#include "vertex.glsl"
#include "lighting.glsl"
#include "sunlight.glsl"

in vec3 in_position, in_normal;

out vec3 position;
out vec3 sunlight, skylight; // with the algae's tint, and all but the sharp shadows

void main() {
    const vec3 ALGAE = vec3(0.62, 0.74, 0.45); // it grows round whatever shades the bed
    position = in_position;
    Shadow shadow = shadow_at(position.xz);
    float algae = saturate(2.0 * (1.0 - shadow.sky) + 2.0 * (shadow.fine - 0.55)) *
                  saturate(-8.0 * position.y);
    vec3 tint = mix(vec3(1.0), ALGAE, algae);
    sunlight = sun_colour * (ground_diffuse(normalize(in_normal + UP)) * cloud_shadow_at(position));
    sunlight *= tint * (QUALITY == LOW ? shadow.sun : 1.0);
    skylight = (sky_light + point_lights(position, UP, 1.0)) * tint * shadow.sky;
    gl_Position = project(position);
}

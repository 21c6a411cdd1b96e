// The dome is centred on the eye and drawn at the far plane, so it never comes closer.
#include "lighting.glsl"

in vec3 in_position;
in vec2 in_uv;

out vec3 direction;
out vec3 clear_sky, cloud_ambient;
out vec2 cloud_uv;
out float towards_sun;

const float SKIRT_DISTANCE = 250.0; // metres

void main() {
    direction = in_position;
    // A high eye looks down on the land's rim, so the dome's skirt hangs lower for it.
    if (direction.y < 0.0) direction = normalize(direction - UP * max(eye.y, 0.0) / SKIRT_DISTANCE);
    clear_sky = sky_colour(direction);
    cloud_ambient = 0.28 * (zenith + horizon) + 0.3 * clear_sky;
    towards_sun = 2.5 / (26.0 - 25.0 * dot(direction, sun_direction)); // forward scattering
    cloud_uv = vec2(in_uv.x - cloud_turn, in_uv.y);
    gl_Position = (view_projection * vec4(direction, 0.0)).xyww;
}

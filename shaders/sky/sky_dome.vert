// The dome is centred on the eye and drawn at the far plane, so it never comes closer.
#include "lighting.glsl"

in vec3 in_position;
in vec2 in_uv;

out vec3 direction;
out vec3 clear_sky, cloud_ambient;
out vec2 cloud_uv;
out float towards_sun;

const float RIM_DISTANCE = 450.0, SKIRT_DISTANCE = 250.0; // metres

void main() {
    // A high eye looks down on the land's rim, so the lower sky is drawn down to meet it.
    float dip = max(eye.y - 5.0, 0.0) / (in_position.y < 0.0 ? SKIRT_DISTANCE : RIM_DISTANCE);
    direction = normalize(in_position - UP * dip * saturate(1.0 - in_position.y));
    clear_sky = sky_colour(in_position);
    cloud_ambient = 0.28 * (zenith + horizon) + 0.3 * clear_sky;
    towards_sun = 2.5 / (26.0 - 25.0 * dot(direction, sun_direction)); // forward scattering
    cloud_uv = vec2(in_uv.x - cloud_turn, in_uv.y);
    gl_Position = (view_projection * vec4(direction, 0.0)).xyww;
}

// The sky's light changes slowly, and is found here. The sun is left to each pixel.
#define SUN_IS_LEFT_OUT
#include "structure_vertex.glsl"
#include "weathering.glsl"

out vec3 position, surface_normal, base_albedo;
out vec3 diffuse_light, added_light;
out vec2 uv;
out float cloud_shadow, bounce;
out vec3 finish; // mossiness, roughness and gloss

void main() {
    position = in_position;
    surface_normal = vertex_normal();
    base_albedo = in_albedo;
    uv = in_uv;
    cloud_shadow = cloud_shadow_at(position);
    finish = vec3(mossiness_on(surface_normal), in_finish.yz);
    Lighting light = surface_lighting(position, surface_normal, in_finish.z);
    diffuse_light = light.diffuse;
    added_light = light.specular + lantern_glow();
    // The share of the sun that comes by way of the pond. Ripples spread it wide.
    vec3 from_water = sun_direction * vec3(1.0, -1.0, 1.0);
    bounce = saturate(8.0 * water_depth(bounce_point(position))) * ramp(1.6, 0.3, position.y) *
             saturate(0.7 * dot(surface_normal, from_water) - 0.6 * surface_normal.y + 0.4);
    gl_Position = project(position);
}

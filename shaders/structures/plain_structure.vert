// For low quality and for reflections: nearly all the work is done here, not for each pixel.
#include "structure_vertex.glsl"
#include "colour.glsl"
#include "weathering.glsl"

out vec3 position, shade;

void main() {
    vec3 normal = vertex_normal();
    float growth = dot(
        parabolic_wave(vec3(2.3, 3.1, 1.7) * in_position.xzx + 2.9 * in_position.zyy), vec3(0.2));
    float moss =
        saturate(2.2 * (mossiness_on(normal) + growth - 0.3)) * saturate(10.0 * in_finish.x);
    vec3 albedo = mix(in_albedo * (1.0 + 0.4 * growth * in_finish.y),
                      0.4 * (DARK_MOSS + BRIGHT_MOSS), 0.8 * moss);
    Lighting light = surface_lighting(in_position, normal, 0.0);
#ifdef SUN_IS_LEFT_OUT
    light.diffuse += 0.6 * sun_colour * saturate(dot(normal, sun_direction));
#endif
#ifdef SUBMERGED
    albedo = mix(albedo, ALGAE, algae_cover(in_position.y, growth));
#else
    albedo *= 1.0 - RAIN_DARKENING * wetness * in_finish.y;
#endif
    position = in_position;
    shade = albedo * light.diffuse + light.specular + lantern_glow();
#if FLOAT_TARGETS == 0 && !defined(SUBMERGED)
    shade = tone_map(shade);
#endif
    gl_Position = project(in_position);
}

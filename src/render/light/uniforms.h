/* The scene uniforms that lighting.c and shadow_map.c fill in. Colours are linear, and ready
 * exposed. */
#pragma once

/* clang-format off */
#define LIGHT_UNIFORMS(X)                                                                          \
    X(vec3, sun_direction)   X(float, night) /* at night the moon stands in for the sun */         \
    X(vec3, sun_colour)      X(float, overcast)                                                    \
    X(vec3, sky_light)       X(float, wetness)                                                     \
    X(vec3, ground_light)    X(float, fog_density)                                                 \
    X(vec3, zenith)          X(float, desert)                                                      \
    X(vec3, horizon)         X(float, ceiling_drift)                                               \
    X(vec3, sun_glow)        X(float, sway_phase)                                                  \
    X(vec3, cloud_light)     X(float, cloud_turn)                                                  \
    X(vec3, cloud_sun_mix)   X(vec3, cloud_shadow_phases)    X(vec3, sun_in_water)                 \
    /* The depth map's axes, and the shift for each metre under water: see shadow_map.glsl. */     \
    X(vec4, depth_map_u)     X(vec4, depth_map_v)                                                  \
    X(vec3, depth_map_light) X(vec3, depth_map_bend)                                               \
    X(vec3, lush_colour)     X(vec3, dry_colour)             X(vec3, sand_colour)                  \
    /* Two point lights, each kept finite close up by its radius. Low quality has only one. */     \
    X(vec3, light0_position) X(float, light0_radius_squared) X(vec3, light0_colour)                \
    X(vec3, light1_position) X(float, light1_radius_squared) X(vec3, light1_colour)                \
    X(vec4, lantern_x)       X(vec4, lantern_z)                                                    \
    X(float, lantern_height) X(float, lantern_power)
/* clang-format on */

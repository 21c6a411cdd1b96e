/* The uniform block of shaders/shared/scene_values.glsl, field for field, in the std140 layout. */
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

enum { LAMP_CAPACITY = 2 };

typedef struct {
    vec3s position;
    float radius_squared; /* keeps the light finite close up */
    vec3s colour;
    float unused;
} Lamp;

/* clang-format off */
typedef struct {
    mat4s view_projection;
    vec3s eye;           float pixel_angle;
    vec3s view_right;    float sway_phase;
    vec3s view_up;       float cloud_turn;
    vec3s sun_direction; float night;
    vec3s sun_colour;    float overcast;
    vec3s sky_light;     float wetness;
    vec3s ground_light;  float haze_density;
    vec3s zenith;        float desert;
    vec3s horizon;       float ceiling_drift;
    vec3s sun_glow;      float water_light;
    vec3s cloud_light;   float ripple_cells;
    vec4s cloud_sun_mix;
    vec4s lush_colour, dry_colour, sand_colour;
    Lamp lamps[LAMP_CAPACITY]; /* low quality has only the first */
} SceneBlock;
/* clang-format on */

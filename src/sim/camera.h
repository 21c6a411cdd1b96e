/* The camera reads the world and never changes it. It steps 60 times a second of the viewer's
 * time, so it can orbit a slowed or paused world. */
#pragma once

#include "sim/world.h"

typedef struct {
    vec3s eye;
    vec3s forward, up; /* unit vectors at right angles */
    /* Radians from the bottom of a 16:9 view to its top. See view_half_extent. */
    float field_of_view;
} View;

typedef struct {
    CameraMode mode;
} Camera;

void camera_init(Camera *camera, const World *world);
void camera_apply(Camera *camera, const World *world, const Command *command);
void camera_step(Camera *camera, const World *world);
/* The two fractions are of the way through the camera's last step and the world's last tick. */
View camera_view(const Camera *camera, const World *world, float camera_alpha, float world_alpha,
                 bool shake);

/* Half the view's width and height at a distance of one, for a window `aspect` times as wide as it
 * is high. Tall and very wide windows keep the subject in view, without stretching it. */
vec2s view_half_extent(const View *view, float aspect);
/* The unit direction through a point of the window, given from -1 to 1 with y up; and back again,
 * which is false for a point behind the eye. */
vec3s view_ray(const View *view, float aspect, vec2s point);
bool view_project(const View *view, float aspect, vec3s position, vec2s *point);

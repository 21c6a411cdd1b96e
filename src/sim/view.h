/* What the eye sees from one place, at any shape of window. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

typedef struct {
    vec3s eye;
    vec3s forward, up; /* unit vectors at right angles */
    /* Radians from the bottom of a 16:9 view to its top. See view_half_extent. */
    float field_of_view;
    float focus; /* metres from the eye to what it looks at */
} View;

/* Where a camera is, and what it looks at. */
typedef struct {
    vec3s eye, at;
    float field_of_view;
} CameraPose;

#define STANDARD_FIELD_OF_VIEW 0.8f

/* With the horizon level. Straight up and straight down, +X is to the right. */
View view_looking_at(vec3s eye, vec3s at, float field_of_view);
vec3s view_right(const View *view);

/* Half the view's width and height at a distance of one, for a window `aspect` times as wide as it
 * is high. Tall and very wide windows keep the subject in view, without stretching it. */
vec2s view_half_extent(const View *view, float aspect);
/* The field of view that gives that half height. */
float view_lens_for(float half_height, float aspect);
/* The unit direction through a point of the window, given from -1 to 1 with y up; and back again,
 * which is false for a point behind the eye. */
vec3s view_ray(const View *view, float aspect, vec2s point);
bool view_project(const View *view, float aspect, vec3s position, vec2s *point);

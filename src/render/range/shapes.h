/* Simple solids, from which the launcher is made. */
#pragma once

#include "render/gpu/builder.h"

/* A turned shape. Its outline is a list of (radius, height) from the top down, on the outside;
 * giving a point twice makes a sharp edge. It is turned about Y, then placed. */
void shapes_add_turned(Builder *builder, mat4s placement, const vec2s *outline, int count,
                       vec3s colour);

/* A box with rounded edges. */
void shapes_add_box(Builder *builder, vec3s centre, vec3s half_size, float rounding, vec3s colour);

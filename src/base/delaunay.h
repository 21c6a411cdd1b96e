/* The Delaunay triangulation: of all ways to join points, the one with the fattest triangles. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

/* Calls `take` with each triangle's points, by number and counter-clockwise. The points must be
 * distinct, and within 100 of the origin. False if memory is short. */
bool delaunay_triangulate(const vec2s *points, int count,
                          void (*take)(void *context, const int corners[3]), void *context);

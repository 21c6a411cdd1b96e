/* The mountains or mesas beyond the hills: a panorama that tools/art/skyline.py bakes, on a ring
 * round the land. It takes one texture read and a few large triangles. */
#pragma once

#include "render/range/pass.h"

/* All zeros is empty. */
typedef struct {
    Mesh ring;
    GLuint texture;
    Ground ground;
} Skyline;

/* Holds one ground's panorama at a time, and does nothing if that is the one. */
bool skyline_load(Skyline *skyline, Builder *builder, Ground ground, Error *error);
void skyline_free(Skyline *skyline);
/* Blends it over the sky. */
void skyline_draw(const Skyline *skyline, const Pass *pass);

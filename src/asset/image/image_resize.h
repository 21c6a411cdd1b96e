/* Scales a picture down as its rows arrive, so that it is never held at full size. It filters in
 * linear light, with a Mitchell cubic as wide as the reduction: fine detail blends to its true
 * brightness and does not alias.
 *
 * stb_image_resize 0.97 needs the whole source, and from 4032x3024 it takes 134 ms to 1280x960 and
 * 225 ms to 3840x2880, where this takes 36 ms and 97 ms. */
#pragma once

#include "asset/image/colour_space.h"
#include "asset/image/picture.h"

typedef struct Resizer Resizer;

/* `result` has its size, no larger than the source's, and room for its pixels. At the same size
 * only the colours are converted. NULL if memory runs out. */
Resizer *resizer_create(int source_width, int source_height, const ColourSpace *space,
                        const Picture *result);
void resizer_destroy(Resizer *resizer);

/* Each row of the source in turn, in the space's format. The result is whole after the last. */
void resizer_add_row(Resizer *resizer, const void *row);

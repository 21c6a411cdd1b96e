/* Scales a picture down as its rows arrive, so that no second copy is needed at full size. It
 * filters in linear light, with a Mitchell cubic as wide as the reduction: fine detail blends to
 * its true brightness and does not alias. */
#pragma once

#include "asset/image/picture.h"

typedef struct Shrinker Shrinker;

/* `result` has its size and room for its pixels. NULL if memory runs out. */
Shrinker *shrinker_create(int source_width, int source_height, const Picture *result);
void shrinker_destroy(Shrinker *shrinker);

/* Each row of the source in turn, as a picture's pixels. The result is whole after the last. */
void shrinker_add_row(Shrinker *shrinker, const uint8_t *row);

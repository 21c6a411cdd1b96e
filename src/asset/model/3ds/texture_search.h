/* Finds the files of a model's maps. A 3DS file's name for a map is often in the wrong case, cut
 * short or stale, so it is only ever compared with the names of nearby pictures, never opened. */
#pragma once

#include "asset/model/3ds/studio.h"

/* Fills in each label's `found`. */
void texture_search(Studio *studio, const char *model_path);

/* The path of a label's `found`, for free(). */
char *texture_search_path(const char *model_path, const char *found);

/* Gives a model its textures, whatever its format. A material's colour map and opacity map become
 * one texture. */
#pragma once

#include "asset/model/model_file.h"

/* Fills in each map's `found`. */
void textures_find(ModelFile *file);

/* Finds and decodes the maps of the materials in use. One that is missing or unreadable leaves its
 * material's colour in place, and a word in the warning. */
void textures_load(ModelFile *file);

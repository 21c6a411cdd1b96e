/* The model that flies: the user's, or the built-in rocket. */
#pragma once

#include "asset/model/model_fit.h"

/* Reads a model with its textures, and fits it; `model->nose` is the axis that was used. A NULL
 * path gives the built-in rocket, which always flies nose first. On success `warning` is empty, or
 * says which textures are missing. */
bool missile_load(Model *model, const char *path, ModelAxis nose, Error *warning, Error *error);

/* Whether a FILE is meant as a model, by its extension, even one of a format that cannot be read.
 * Anything else goes to the slide show. */
bool missile_is_model_path(const char *path);

/* --inspect: what a model's file holds. */
#pragma once

#include "base/error.h"

/* Prints one line of JSON to standard output. */
bool inspect_model(const char *path, Error *error);

/* The water's heights as a one-channel PFM picture, which NumPy and image editors can read. */
#pragma once

#include "base/error.h"
#include "sim/water/water.h"

/* A failure leaves a file of that name as it was. */
bool water_dump_save(const Water *water, const char *path, Error *error);

/* Screenshots and the frames of a film, as PNG files. */
#pragma once

#include "asset/picture.h"

/* Saves the colours without alpha. A failure leaves a file of that name as it was. */
bool png_save(const Picture *picture, const char *path, Error *error);

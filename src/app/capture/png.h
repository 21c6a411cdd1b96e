/* Screenshots and the frames of a film, as PNG files without alpha. */
#pragma once

#include "asset/image/picture.h"

/* A failure leaves a file of that name as it was. */
bool png_save(const Picture *picture, const char *path, Error *error);
/* Straight into a new file, without waiting for the disk. A failure may leave part of it. */
bool png_write(const Picture *picture, const char *path, Error *error);

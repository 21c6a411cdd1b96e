/* Makes PNG and JPEG files, with libpng and libjpeg, or with a browser's encoders. */
#pragma once

#include "asset/image/picture.h"

#include <stdio.h>

/* Without alpha. The comment follows the format's first chunk; a browser leaves it out. */
bool image_encode_png(FILE *stream, const Picture *picture, const char *comment);
bool image_encode_jpeg(FILE *stream, const Picture *picture, const char *comment);

/* The private half of tiffconf.h. */
#pragma once

#include "tiffconf.h"

#define HAVE_ASSERT_H 1
#define HAVE_FCNTL_H 1
#define HAVE_IO_H 1
#define HAVE_SYS_TYPES_H 1
#define SIZEOF_SIZE_T 8
#define TIFF_MAX_DIR_COUNT 1048576
#define TIFF_SIZE_FORMAT PRIu64
#define TIFF_SSIZE_FORMAT PRId64

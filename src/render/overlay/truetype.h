/* stb_truetype, working in memory that its caller lends, so that a new glyph allocates nothing. */
#pragma once

#include <stddef.h>

#include <stb_truetype.h>

/* A font's `userdata` points at one. Set `used` to zero before rasterising each glyph. */
typedef struct {
    size_t used;
    max_align_t blocks[1 << 15];
} TrueTypeScratch;

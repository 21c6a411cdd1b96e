#include "render/overlay/truetype.h"

static void *scratch_take(TrueTypeScratch *scratch, size_t size) {
    size_t blocks = size / sizeof(max_align_t) + 1;
    if ((scratch->used + blocks) * sizeof(max_align_t) > sizeof scratch->blocks) return NULL;
    scratch->used += blocks;
    return &scratch->blocks[scratch->used - blocks];
}

#define STBTT_malloc(size, scratch) scratch_take(scratch, size)
#define STBTT_free(pointer, scratch) ((void)(pointer), (void)(scratch))
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

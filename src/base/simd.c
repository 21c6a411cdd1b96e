#include "base/simd.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { BLOCK_BYTES = SIMD_BLOCK * sizeof(float), HUGE_PAGE_BYTES = 2 << 20 };

/* Streaming through small pages spends much of its time looking up addresses, and in a virtual
 * machine most of it. A refusal does no harm. */
static void ask_for_huge_pages(void *start, size_t size) {
#ifdef MADV_HUGEPAGE
    madvise(start, size, MADV_HUGEPAGE);
#else
    (void)start, (void)size;
#endif
}

/* Windows has no aligned_alloc, and calloc leaves pages untouched until they are used. So this
 * skips ahead to a boundary, and keeps calloc's pointer just before it. */
float *simd_allocate(size_t floats) {
    size_t size = floats * sizeof(float);
    size_t boundary = size >= HUGE_PAGE_BYTES / 4 ? HUGE_PAGE_BYTES : BLOCK_BYTES;
    size = (size + boundary - 1) / boundary * boundary;
    char *memory = calloc(1, sizeof memory + boundary + size);
    if (!memory) return NULL;
    char *start = memory + sizeof memory;
    start += boundary - (uintptr_t)start % boundary;
    ((void **)start)[-1] = memory;
    if (boundary == HUGE_PAGE_BYTES) ask_for_huge_pages(start, size);
    return (float *)start;
}

void simd_free(float *blocks) {
    if (blocks) free(((void **)blocks)[-1]);
}

#include "sim/blocks.h"

#include "sim/kernel.h"

#include <stdint.h>
#include <stdlib.h>

enum { ALIGNMENT = BLOCK * sizeof(float) };

/* Windows has no aligned_alloc, and calloc leaves pages untouched until they are used. So this
 * skips to the next boundary, and notes in the byte before it how far that was. */
float *blocks_allocate(size_t floats) {
    unsigned char *memory = calloc(floats + BLOCK, sizeof(float));
    if (!memory) return NULL;
    size_t skipped = ALIGNMENT - (uintptr_t)memory % ALIGNMENT;
    memory[skipped - 1] = (unsigned char)skipped;
    return (float *)(memory + skipped);
}

void blocks_free(float *blocks) {
    unsigned char *start = (unsigned char *)blocks;
    if (start) free(start - start[-1]);
}

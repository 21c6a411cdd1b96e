/* Fixed arrays, and arrays that grow an item at a time. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

#define ARRAY_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns `items` with room for one more than `count`, or NULL, leaving them as they were. The room
 * doubles at each power of two, so nobody need keep a capacity. */
static inline void *array_grow(void *items, size_t count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;
    return full ? realloc(items, (count ? count * 2 : 1) * item_size) : items;
}

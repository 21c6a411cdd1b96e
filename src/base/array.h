/* Fixed arrays, and arrays that grow an item at a time. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns `items` with room for one more than `count`, or NULL, leaving them as they were. The room
 * doubles at each power of two, so nobody need keep a capacity. */
static inline void *array_grow(void *items, size_t count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;
    return full ? realloc(items, (count ? count * 2 : 1) * item_size) : items;
}

/* The same, given the address of the pointer, which may be of any type. */
static inline bool array_grow_in_place(void *pointer, size_t count, size_t item_size) {
    void *items;
    memcpy((void *)&items, pointer, sizeof items);
    if ((items = array_grow(items, count, item_size)))
        memcpy(pointer, (void *)&items, sizeof items);
    return items;
}

/* Adds an item at the end, and counts it. False, with nothing changed, if memory is short. */
#define ARRAY_PUSH(items, count, item)                                                             \
    (array_grow_in_place((void *)&(items), (size_t)(count), sizeof *(items)) &&                    \
     ((items)[count] = (item), ++(count)))

/* Names in model files: bytes in no stated encoding, by which a file's parts refer to each other.
 */
#pragma once

/* UTF-8, for SDL_free(); NULL if memory runs out. A name is Windows-1252 unless it is valid UTF-8.
 */
char *name_decode(const char *name);

typedef struct {
    char text[96];
} ShownName;

/* Decoded, cut short and without control characters: fit for a message. */
ShownName name_show(const char *name);

typedef struct {
    const char *name;
    int index;
} NameEntry;

/* By name, and then by index. */
void name_sort(NameEntry *entries, int count);
/* Where the first entry with this name is among sorted ones, or -1. */
int name_find(const NameEntry *entries, int count, const char *name);

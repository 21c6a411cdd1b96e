/* Files compiled into the program by tools/embed.py, so that one binary runs from anywhere. */
#pragma once

#include <stddef.h>
#include <string.h>

typedef struct {
    const char *name;  /* without its folder; NULL ends a table */
    const char *bytes; /* followed by a zero, so text is a C string */
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile embedded_campaign[];
extern const EmbeddedFile embedded_data[];
extern const EmbeddedFile embedded_levels[];
extern const EmbeddedFile embedded_shaders[];

/* NULL if the table has no such file. */
static inline const EmbeddedFile *embedded_find(const EmbeddedFile *table, const char *name) {
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0) return table;
    return NULL;
}

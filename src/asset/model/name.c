#include "asset/model/name.h"

#include "base/text.h"

#include <SDL_endian.h>
#include <SDL_stdinc.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Where Windows-1252 differs from Latin-1: 0x80 to 0x9F. SDL's own iconv does not know it. */
static const uint16_t windows_1252[32] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

static bool is_utf8(const char *name) {
    for (int length; *name; name += length) {
        length = utf8_character_length((const unsigned char *)name);
        if (length == 0) return false;
    }
    return true;
}

char *name_decode(const char *name) {
    if (is_utf8(name)) return SDL_strdup(name);
    size_t count = strlen(name) + 1;
    uint16_t *units = calloc(count, sizeof *units);
    if (!units) return NULL;
    for (size_t i = 0; i < count; i++) {
        uint8_t byte = (uint8_t)name[i];
        units[i] = SDL_SwapLE16(byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
    }
    char *text = SDL_iconv_string("UTF-8", "UTF-16LE", (const char *)units, count * sizeof *units);
    free(units);
    return text;
}

ShownName name_show(const char *name) {
    ShownName shown;
    char *text = name_decode(name);
    SDL_utf8strlcpy(shown.text, text ? text : "", sizeof shown.text);
    SDL_free(text);
    for (char *at = shown.text; *at; at++)
        if ((uint8_t)*at < ' ') *at = '?';
    return shown;
}

static int compare_entries(const void *left, const void *right) {
    const NameEntry *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : a->index - b->index;
}

void name_sort(NameEntry *entries, int count) {
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);
}

int name_find(const NameEntry *entries, int count, const char *name) {
    int low = 0, high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(entries[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && strcmp(entries[low].name, name) == 0 ? low : -1;
}

/* A binary STL has a header, a count of facets, and for each a normal, three corners and two spare
 * bytes, which some programs use for a colour. Its header may start with "solid", as text does. */
#include "asset/bytes.h"
#include "asset/model/assimp/import.h"

#include <SDL_stdinc.h>

enum { HEADER_BYTES = 80, FACETS_START = 84, FACET_BYTES = 50, COLOUR_FLAG = 0x8000 };

static unsigned spare_bytes(const uint8_t *facets, size_t facet) {
    return bytes_little16(facets + facet * FACET_BYTES + FACET_BYTES - 2);
}

vec3s stl_facet_colour(const StlColours *colours, size_t facet) {
    unsigned bits = spare_bytes(colours->facets, facet);
    /* VisCAM sets the flag for a facet's own colour and puts blue first. Magics does the opposite.
     */
    if (!colours->has_facet_colours || ((bits & COLOUR_FLAG) != 0) == colours->is_magics)
        return colours->colour;
    vec3s colour;
    for (int i = 0; i < 3; i++)
        colour.raw[colours->is_magics ? i : 2 - i] = (float)(bits >> 5 * i & 31) / 31;
    return colour;
}

static StlColours find_colours(const uint8_t *bytes, size_t count) {
    static const char label[] = "COLOR=";
    StlColours colours = {.colour = glms_vec3_broadcast(MODEL_PLAIN_GREY)};
    for (const uint8_t *at = bytes; at + strlen(label) + 4 <= bytes + HEADER_BYTES; at++) {
        if (memcmp(at, label, strlen(label)) != 0) continue;
        const uint8_t *rgb = at + strlen(label);
        colours.is_magics = true;
        colours.colour = glms_vec3_divs((vec3s){{rgb[0], rgb[1], rgb[2]}}, 255);
    }
    for (size_t facet = 0; facet < count; facet++) {
        unsigned bits = spare_bytes(bytes + FACETS_START, facet);
        colours.has_facet_colours |= colours.is_magics ? bits != 0 : bits >= COLOUR_FLAG;
    }
    if (colours.is_magics || colours.has_facet_colours) colours.facets = bytes + FACETS_START;
    return colours;
}

static bool prepare_binary(FileBytes *contents, StlColours *colours, Error *error) {
    if (contents->size < FACETS_START) return error_set(error, "the file is cut off in its header");
    size_t count = bytes_little32(contents->bytes + HEADER_BYTES);
    size_t present = (contents->size - FACETS_START) / FACET_BYTES;
    if (count == 0) count = present; /* a writer that streams may never fill it in */
    if (count > present)
        return error_set(error, "the file is cut off: it ends after %lu of its %lu triangles",
                         (unsigned long)present, (unsigned long)count);
    if (!model_check_triangles((double)count, error)) return false;
    *colours = find_colours(contents->bytes, count);

    /* assimp wants the exact length, and can take a header for the start of a text. */
    memset(contents->bytes, 0, HEADER_BYTES);
    for (int i = 0; i < 4; i++) contents->bytes[HEADER_BYTES + i] = (uint8_t)(count >> 8 * i);
    contents->size = FACETS_START + count * FACET_BYTES;
    return true;
}

static bool prepare_text(FileBytes *contents, Error *error) {
    if (!drop_byte_order_mark(contents, error)) return false;
    /* assimp knows only lower-case keywords, at the very start, in ASCII. */
    char *text = (char *)contents->bytes;
    const char *start = text + strspn(text, " \t\r\n");
    contents->size = strlen(start);
    for (size_t i = 0; i <= contents->size; i++)
        text[i] = (uint8_t)start[i] < 0x80 ? (char)SDL_tolower(start[i]) : '_';
    if (strncmp(text, "solid", strlen("solid")) != 0) return error_set(error, "not an STL model");

    double facets = 0;
    const char *rest = text;
    for (const char *at = text; *at; at++) {
        if (*at != 'e' || strncmp(at, "endfacet", strlen("endfacet")) != 0) continue;
        rest = at + strlen("endfacet");
        facets++;
    }
    /* Some writers leave out the last line, but none stops inside a facet. */
    if (!strstr(rest, "endsolid") && rest[strspn(rest, " \t\r\n")])
        return error_set(error, "the file is cut off after %.0f triangles", facets);
    return model_check_triangles(facets, error);
}

bool stl_prepare(FileBytes *contents, StlColours *colours, Error *error) {
    /* Any count of facets within the limit has a zero byte. */
    size_t start = contents->size < FACETS_START ? contents->size : FACETS_START;
    return memchr(contents->bytes, 0, start) ? prepare_binary(contents, colours, error)
                                             : prepare_text(contents, error);
}

#include "asset/model/assimp/import.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

/* assimp drops a map's options. With this in place of their first dash, it keeps them in the name.
 */
#define OPTIONS_MARK '|'

static bool convert_utf16(FileBytes *contents, const char *encoding) {
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return false;
    size_t left = contents->size - 2, room = left / 2 * 3;
    const char *in = (const char *)contents->bytes + 2;
    char *text = SDL_calloc(room + 1, 1), *out = text;
    if (text) SDL_iconv(converter, &in, &left, &out, &room);
    SDL_iconv_close(converter);
    SDL_free(contents->bytes);
    *contents = (FileBytes){(uint8_t *)text, (size_t)(out - text)};
    return left == 0;
}

bool drop_byte_order_mark(FileBytes *contents, Error *error) {
    const char *text = (const char *)contents->bytes;
    bool is_little = strncmp(text, "\xFF\xFE", 2) == 0;
    if (is_little || strncmp(text, "\xFE\xFF", 2) == 0)
        return (convert_utf16(contents, is_little ? "UTF-16LE" : "UTF-16BE") && contents->bytes) ||
               error_set(error, "its UTF-16 text is damaged");
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        contents->size -= 3;
        memmove(contents->bytes, text + 3, contents->size + 1);
    }
    return true;
}

static bool is_statement(const char *line, const char *keyword) {
    size_t length = strlen(keyword);
    return strncmp(line, keyword, length) == 0 && (line[length] == ' ' || !line[length]);
}

static int count_arguments(const char *line) {
    int count = 0;
    for (const char *at = line; *at; at++) count += at[0] == ' ' && at[1] != ' ';
    return count;
}

/* Copies the next line to `line`, which may be where it already is, without indentation, comment or
 * trailing space, and joined to any that continue it. Returns its length. */
static size_t take_line(const char **text, const char *end, char *line) {
    const char *at = *text;
    size_t length = 0;
    bool in_comment = false;
    for (; at < end && *at != '\n' && *at != '\r'; at++) {
        char next = *at == '\t' || *at == 0 ? ' ' : *at;
        /* A '#' can be part of a name, but not of a vertex or a face. */
        in_comment |= next == '#' && (length == 0 || line[0] == 'v' || line[0] == 'f');
        if (in_comment) continue;
        if (next == '\\' && (at[1] == '\n' || at[1] == '\r')) {
            at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
            next = ' ';
        }
        if (length > 0 || next != ' ') line[length++] = next;
    }
    while (length > 0 && line[length - 1] == ' ') length--;
    *text = at + 1;
    line[length] = 0;
    return length;
}

/* Returns false to drop the line. It may change it, but not its length. */
typedef bool (*LineFilter)(void *context, char *line);

static void filter_lines(FileBytes *contents, LineFilter keep, void *context) {
    char *out = (char *)contents->bytes;
    const char *text = out, *end = text + contents->size;
    while (text < end) {
        size_t length = take_line(&text, end, out);
        if (length == 0 || !keep(context, out)) continue;
        out[length] = '\n'; /* at worst over the zero that followed the file */
        out += length + 1;
    }
    contents->size = (size_t)(out - (char *)contents->bytes);
}

typedef struct {
    double triangles;
    int vertices, objects;
    bool last_is_partial;
} Counts;

static bool count_line(void *context, char *line) {
    Counts *counts = context;
    bool is_face = is_statement(line, "f"), is_vertex = is_statement(line, "v");
    int arguments = is_face || is_vertex ? count_arguments(line) : 0;
    counts->last_is_partial =
        (is_face || is_vertex) && (arguments < 3 || line[strlen(line) - 1] == '/');
    counts->vertices += is_vertex;
    counts->objects +=
        is_statement(line, "o") || is_statement(line, "g") || is_statement(line, "usemtl");
    if (is_face && arguments >= 3) counts->triangles += arguments - 2;
    return is_face ? arguments >= 3 : !is_statement(line, "l") && !is_statement(line, "p");
}

bool obj_prepare(FileBytes *contents, Error *error) {
    if (!drop_byte_order_mark(contents, error)) return false;
    bool ends_a_line = contents->size == 0 || strchr("\r\n", contents->bytes[contents->size - 1]);
    Counts counts = {0};
    filter_lines(contents, count_line, &counts);
    if (counts.vertices == 0) return error_set(error, "not an OBJ model: it has no vertices");
    if (counts.last_is_partial && !ends_a_line)
        return error_set(error, "the file is cut off in the middle of a line");
    return model_check_count(counts.objects, ASSIMP_MAX_OBJECTS, "objects", error) &&
           model_check_triangles(counts.triangles, error);
}

static bool mark_options(void *context, char *line) {
    (void)context;
    char *arguments = line + strcspn(line, " ");
    arguments += strspn(arguments, " ");
    if (SDL_strncasecmp(line, "map_", 4) == 0 && *arguments == '-') *arguments = OPTIONS_MARK;
    return true;
}

bool obj_prepare_materials(FileBytes *contents, Error *error) {
    if (!drop_byte_order_mark(contents, error)) return false;
    filter_lines(contents, mark_options, NULL);
    return true;
}

static const char *next_word(const char *at) {
    at += strcspn(at, " ");
    return at + strspn(at, " ");
}

/* Passes over up to three numbers, and keeps the first two. */
static const char *read_numbers(const char *at, vec2s *numbers) {
    for (int i = 0; i < 3; i++, at = next_word(at)) {
        char *end;
        float number = strtof(at, &end);
        if (end == at || *end != ' ') break;
        if (i < 2) numbers->raw[i] = number;
    }
    return at;
}

ObjMap obj_parse_map(const char *statement) {
    ObjMap map = {.name = statement, .scale = glms_vec2_one()};
    while (*map.name == OPTIONS_MARK || *map.name == '-') {
        const char *option = map.name + 1, *value = next_word(option);
        if (!*value) break; /* a name that starts with a dash */
        if (is_statement(option, "s"))
            map.name = read_numbers(value, &map.scale);
        else if (is_statement(option, "o"))
            map.name = read_numbers(value, &map.offset);
        else if (is_statement(option, "t") || is_statement(option, "mm"))
            map.name = read_numbers(value, &(vec2s){0});
        else
            map.name = next_word(value);
        if (is_statement(option, "clamp")) map.clamps = is_statement(value, "on");
    }
    return map;
}

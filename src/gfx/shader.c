#include "gfx/shader.h"

#include "base/file.h"
#include "gfx/driver.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* #line can carry a file's number, but Mesa leaves that out of most messages. So the file is put in
 * the line's number: the nth file's lines count from n times this. */
enum { LINES_PER_FILE = 10000 };

enum { LOG_CAPACITY = 900 };

void uniform_block_upload(GLuint *buffer, const void *values, size_t size) {
    if (!*buffer) glGenBuffers(1, buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, *buffer);
    /* A block is a whole number of vec4s, and WebGL draws nothing with a buffer that is shorter. */
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)((size + 15) / 16 * 16), NULL, GL_STREAM_DRAW);
    glBufferSubData(GL_UNIFORM_BUFFER, 0, (GLsizeiptr)size, values);
}

/* --- Preprocessing. */

void shader_append(ShaderSource *source, const char *format, ...) {
    if (source->length >= sizeof source->text) return;
    va_list arguments;
    va_start(arguments, format);
    source->length += (size_t)vsnprintf(source->text + source->length,
                                        sizeof source->text - source->length, format, arguments);
    va_end(arguments);
}

static int length_before_comment(const char *line, int length) {
    for (int i = 0; i + 1 < length; i++)
        if (line[i] == '/' && line[i + 1] == '/') return i;
    return length;
}

static bool append_file(ShaderSource *source, const EmbeddedFile *files, const EmbeddedFile *file,
                        Error *error) {
    static const char directive[] = "#include \"";
    int base = (int)(file - files + 1) * LINES_PER_FILE;
    char start[32];
    (void)snprintf(start, sizeof start, "#line %d\n", base + 1);
    if (source->length >= sizeof source->text || strstr(source->text, start)) return true;
    shader_append(source, "%s", start);

    const char *text = file->bytes;
    for (int line = 1; *text; line++) {
        int length = (int)strcspn(text, "\n");
        if (strncmp(text, directive, strlen(directive)) == 0) {
            char name[64] = "", quote = 0;
            if (sscanf(text + strlen(directive), "%63[^\"\n]%c", name, &quote) != 2 || quote != '"')
                return error_set(error, "%s:%d: the include is not closed", file->name, line);
            const EmbeddedFile *included = embedded_find(files, name);
            if (!included) return error_set(error, "%s:%d: there is no %s", file->name, line, name);
            if (!append_file(source, files, included, error)) return false;
            shader_append(source, "#line %d\n", base + line + 1);
        } else {
            shader_append(source, "%.*s\n", length_before_comment(text, length), text);
        }
        text += length + (text[length] == '\n');
    }
    return true;
}

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static int count_mentions(const char *text, const char *name) {
    int count = 0;
    for (const char *at = text; (at = strstr(at, name)); at++)
        count += (at == text || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)]);
    return count;
}

/* The brace at `end` closes a block. If that is the body of a function which nothing calls, it is
 * blanked, with its lines kept. Returns where the block or the function starts. */
static char *blank_if_uncalled(char *text, char *end) {
    char *open = end;
    for (int depth = 1; depth > 0 && open > text;) {
        open--;
        depth += (*open == '}') - (*open == '{');
    }
    if (open - text < 2 || strncmp(open - 2, ") ", 2) != 0) return open;
    char *start = open, name[64] = "";
    while (start > text && *start != '(') start--;
    while (start > text && !strchr("\n;}", start[-1])) start--;
    if (sscanf(start, " %*[A-Za-z0-9] %63[A-Za-z0-9_]", name) != 1 || strcmp(name, "main") == 0 ||
        count_mentions(text, name) > 1)
        return open;
    for (char *letter = start; letter <= end; letter++)
        if (*letter != '\n') *letter = ' ';
    return start;
}

/* Most of what a shader includes it never calls, and a driver would compile it all. From the end,
 * so that what only such functions call goes too. */
static bool append_shader(ShaderSource *source, const EmbeddedFile *files, const EmbeddedFile *file,
                          Error *error) {
    size_t first = source->length;
    if (!append_file(source, files, file, error)) return false;
    if (source->length >= sizeof source->text) return true;
    char *text = source->text + first;
    for (char *at = source->text + source->length; at > text;)
        if (*--at == '}') at = blank_if_uncalled(text, at);
    return true;
}

static void declare_block(ShaderSource *source, const UniformBlock *block) {
    shader_append(source, "layout(std140) uniform %s {\n", block->name);
    for (const UniformField *field = block->fields; field->name; field++)
        shader_append(source, "%s %s;\n", field->type, field->name);
    shader_append(source, "};\n");
}

static int components_of(const char *type) {
    if (strcmp(type, "float") == 0) return 1;
    int side = type[3] - '0';
    return type[0] == 'm' ? side * side : side;
}

/* The fields whose names the fragment shader's text holds, for as long as there is room. */
static bool choose_relayed(UniformField relayed[RELAYED_COMPONENTS + 1], ShaderSource *scratch,
                           const ShaderDesc *desc, Error *error) {
    const EmbeddedFile *file = embedded_find(desc->files, desc->fragment);
    if (!file) return error_set(error, "%s: no such shader", desc->fragment);
    scratch->length = 0;
    scratch->text[0] = '\0';
    if (!append_shader(scratch, desc->files, file, error)) return false;
    int count = 0, room = RELAYED_COMPONENTS;
    for (const UniformField *field = desc->block->fields; field->name; field++) {
        if (components_of(field->type) > room || !count_mentions(scratch->text, field->name))
            continue;
        room -= components_of(field->type);
        relayed[count++] = *field;
    }
    return true;
}

bool shader_preprocess(ShaderSource *source, const ShaderDesc *desc, GLenum stage,
                       ShaderDialect dialect, Error *error) {
    bool is_vertex = stage == GL_VERTEX_SHADER, relay = dialect.relay && desc->block;
    const char *name = is_vertex ? desc->vertex : desc->fragment;
    const EmbeddedFile *file = embedded_find(desc->files, name);
    if (!file) return error_set(error, "%s: no such shader", name);

    UniformField relayed[RELAYED_COMPONENTS + 1] = {0};
    if (relay && !choose_relayed(relayed, source, desc, error)) return false;

    source->length = 0;
    shader_append(source, "%s%s",
                  dialect.es ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                               "precision highp sampler2D;\nprecision highp sampler2DShadow;\n"
                             : "#version 330 core\n",
                  desc->defines ? desc->defines : "");
    if (desc->block) declare_block(source, desc->block);
    if (relay) driver_begin_relay(source, relayed, stage);
    if (!append_shader(source, desc->files, file, error)) return false;
    if (relay && is_vertex) driver_end_relay(source, relayed);
    return source->length < sizeof source->text || error_set(error, "%s: it is too long", name);
}

/* --- Compiling and linking. */

static int count_files(const EmbeddedFile *files) {
    int count = 0;
    while (files[count].name) count++;
    return count;
}

/* Drivers write a place as "0:LINE" or "0(LINE)". Each becomes "FILE:LINE". */
static bool fail_with_log(const char *log, const char *name, const EmbeddedFile *files,
                          Error *error) {
    error_set(error, "%s does not compile:\n", name);
    for (const char *zero; (zero = strchr(log, '0'));) {
        char *end = NULL;
        long place = zero[1] == ':' || zero[1] == '(' ? strtol(zero + 2, &end, 10) : 0;
        long file = place / LINES_PER_FILE - 1;
        if (file < 0 || file >= count_files(files)) {
            error_set(error, "%s%.*s", error->message, (int)(zero + 1 - log), log);
            log = zero + 1;
        } else {
            error_set(error, "%s%.*s%s:%ld", error->message, (int)(zero - log), log,
                      files[file].name, place % LINES_PER_FILE);
            log = end + (zero[1] == '(' && *end == ')');
        }
    }
    return error_set(error, "%s%s", error->message, log);
}

static bool compile(GLuint object, GLenum stage, const ShaderDesc *desc, ShaderDialect dialect,
                    Error *error) {
    static ShaderSource source; /* too large for some stacks */
    if (!shader_preprocess(&source, desc, stage, dialect, error)) return false;
    glShaderSource(object, 1, &(const char *){source.text}, NULL);
    glCompileShader(object);
    GLint compiled;
    glGetShaderiv(object, GL_COMPILE_STATUS, &compiled);
    if (compiled) return true;
    char log[LOG_CAPACITY] = "";
    glGetShaderInfoLog(object, sizeof log, NULL, log);
    return fail_with_log(log, stage == GL_VERTEX_SHADER ? desc->vertex : desc->fragment,
                         desc->files, error);
}

static bool link_program(GLuint program, const ShaderDesc *desc, Error *error) {
    for (GLuint i = 0; desc->layout && desc->layout->attributes[i].name; i++)
        glBindAttribLocation(program, i, desc->layout->attributes[i].name);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_CAPACITY] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return error_set(error, "%s with %s: %s", desc->vertex, desc->fragment, log);
}

/* OpenGL would silently feed a misspelt input with zeros, or with another's values. */
static bool check_attributes(GLuint program, const ShaderDesc *desc, Error *error) {
    GLint count, size;
    glGetProgramiv(program, GL_ACTIVE_ATTRIBUTES, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[64] = "";
        GLenum type;
        glGetActiveAttrib(program, i, sizeof name, NULL, &size, &type, name);
        bool known = strncmp(name, "gl_", 3) == 0;
        for (int k = 0; desc->layout && desc->layout->attributes[k].name; k++)
            known |= strcmp(name, desc->layout->attributes[k].name) == 0;
        if (!known) return error_set(error, "%s: its mesh has no %s", desc->vertex, name);
    }
    return true;
}

static bool build(Shader *shader, const ShaderDesc *desc, bool relay, Error *error) {
    ShaderDialect dialect = {.es = driver_is_es(), .relay = relay};
    GLuint program = glCreateProgram(), vertex = glCreateShader(GL_VERTEX_SHADER),
           fragment = glCreateShader(GL_FRAGMENT_SHADER);
    glAttachShader(program, vertex);
    glAttachShader(program, fragment);
    bool built = compile(vertex, GL_VERTEX_SHADER, desc, dialect, error) &&
                 compile(fragment, GL_FRAGMENT_SHADER, desc, dialect, error) &&
                 link_program(program, desc, error) && check_attributes(program, desc, error);
    /* A driver keeps a shader's whole syntax tree for as long as it is attached. */
    glDetachShader(program, vertex);
    glDetachShader(program, fragment);
    glDeleteShader(vertex);
    glDeleteShader(fragment);
    *shader = (Shader){.program = program};
    if (!built) {
        shader_free(shader);
        return false;
    }
    glUseProgram(program);
    for (int unit = 0; desc->samplers && desc->samplers[unit]; unit++)
        glUniform1i(glGetUniformLocation(program, desc->samplers[unit]), unit);
    return true;
}

/* WebGL packs outputs less tightly, so a shader with many of its own has no room for the relay. */
bool shader_create(Shader *shader, const ShaderDesc *desc, Error *error) {
    Error no_room;
    return (driver_relays_uniforms() && build(shader, desc, true, &no_room)) ||
           build(shader, desc, false, error);
}

void shader_free(Shader *shader) {
    glDeleteProgram(shader->program);
    *shader = (Shader){0};
}

void shader_set_int(const Shader *shader, const char *name, int value) {
    glUniform1i(glGetUniformLocation(shader->program, name), value);
}

void shader_set_float(const Shader *shader, const char *name, float value) {
    glUniform1f(glGetUniformLocation(shader->program, name), value);
}

void shader_set_vec2(const Shader *shader, const char *name, vec2s value) {
    glUniform2fv(glGetUniformLocation(shader->program, name), 1, value.raw);
}

void shader_set_vec3(const Shader *shader, const char *name, vec3s value) {
    glUniform3fv(glGetUniformLocation(shader->program, name), 1, value.raw);
}

void shader_set_vec4s(const Shader *shader, const char *name, const vec4s *values, int count) {
    glUniform4fv(glGetUniformLocation(shader->program, name), count, values->raw);
}

void shader_set_mat4(const Shader *shader, const char *name, mat4s value) {
    glUniformMatrix4fv(glGetUniformLocation(shader->program, name), 1, GL_FALSE, value.raw[0]);
}

/* --- Hot reloading. */

typedef struct {
    ShaderFolder *folder;
    const char *path;
    bool changed;
} FolderScan;

static void forget_text(ShaderFolder *folder, ptrdiff_t index) {
    const char *text = folder->files[index].bytes;
    if (text != folder->originals[index].bytes) free((void *)text);
}

static bool scan_entry(void *context, const FolderEntry *entry) {
    FolderScan *scan = context;
    ShaderFolder *folder = scan->folder;
    char path[PATH_CAPACITY];
    Error ignored;
    if (!path_inside(scan->path, entry->name, path, &ignored)) return true;
    if (entry->kind == FILE_FOLDER && scan->path == folder->path) {
        FolderScan inner = {folder, path, false};
        file_list_folder(path, scan_entry, &inner);
        scan->changed |= inner.changed;
    }
    const EmbeddedFile *file = embedded_find(folder->files, entry->name);
    if (!file || entry->kind != FILE_REGULAR) return true;
    size_t size;
    char *text = file_read(path, sizeof(ShaderSource), &size, &ignored);
    if (!text) return true;
    scan->changed |= strcmp(text, file->bytes) != 0;
    forget_text(folder, file - folder->files);
    folder->files[file - folder->files] = (EmbeddedFile){file->name, text, size};
    return true;
}

bool shader_folder_read(ShaderFolder *folder) {
    if (!folder->files) {
        size_t size = ((size_t)count_files(folder->originals) + 1) * sizeof *folder->files;
        folder->files = malloc(size);
        if (!folder->files) return false;
        memcpy(folder->files, folder->originals, size);
    }
    FolderScan scan = {folder, folder->path, false};
    file_list_folder(folder->path, scan_entry, &scan);
    return scan.changed;
}

void shader_folder_free(ShaderFolder *folder) {
    for (int i = 0; folder->files && folder->files[i].name; i++) forget_text(folder, i);
    free(folder->files);
}

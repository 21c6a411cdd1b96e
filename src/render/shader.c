#include "render/shader.h"

#include <string.h>

enum { PIECE_CAPACITY = 64 };

/* OpenGL takes a source as a list of strings, so an include needs no copying. */
typedef struct {
    const char *text[PIECE_CAPACITY];
    GLint length[PIECE_CAPACITY];
    int count;
} Pieces;

static bool add_piece(Pieces *pieces, const char *text, size_t length) {
    if (pieces->count == PIECE_CAPACITY) return false;
    pieces->text[pieces->count] = text;
    pieces->length[pieces->count++] = (GLint)length;
    return true;
}

static bool add_file(Pieces *pieces, const EmbeddedFile *sources, const char *name, Error *error) {
    static const char directive[] = "#include \"";
    const EmbeddedFile *file = embedded_find(sources, name);
    if (!file) return error_set(error, "%s: no such shader", name);
    const char *text = file->bytes;
    for (const char *include; (include = strstr(text, directive));) {
        if (!add_piece(pieces, text, (size_t)(include - text)))
            return error_set(error, "%s: too many includes, or a circle of them", name);
        const char *start = include + strlen(directive);
        char included[64] = {0};
        size_t length = strcspn(start, "\"\n");
        if (start[length] != '"') return error_set(error, "%s: an include is not closed", name);
        memcpy(included, start, length < sizeof included ? length : 0);
        if (!add_file(pieces, sources, included, error)) return false;
        text = start + length + 1;
    }
    return add_piece(pieces, text, strlen(text)) || error_set(error, "%s: too many includes", name);
}

static bool attach(GLuint program, GLenum stage, const char *name, const ShaderDesc *desc,
                   Error *error) {
    const char *version = stage == GL_VERTEX_SHADER ? "#version 330 core\n#define VERTEX_STAGE 1\n"
                                                    : "#version 330 core\n#define VERTEX_STAGE 0\n";
    Pieces pieces = {0};
    add_piece(&pieces, version, strlen(version));
    if (desc->defines) add_piece(&pieces, desc->defines, strlen(desc->defines));
    if (!add_file(&pieces, desc->sources ? desc->sources : embedded_shaders, name, error))
        return false;
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, pieces.count, pieces.text, pieces.length);
    glCompileShader(shader);
    GLint compiled;
    char log[900];
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || error_set(error, "%s: %s", name, log);
}

/* A driver keeps a shader's whole syntax tree for as long as it is attached. */
static void detach_shaders(GLuint program) {
    GLuint shaders[2];
    GLsizei count;
    glGetAttachedShaders(program, 2, &count, shaders);
    while (count > 0) glDetachShader(program, shaders[--count]);
}

GLuint shader_build(const ShaderDesc *desc, Error *error) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, desc->vertex, desc, error) &&
        attach(program, GL_FRAGMENT_SHADER, desc->fragment, desc, error)) {
        GLint linked;
        char log[900];
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        detach_shaders(program);
        if (linked) return program;
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        error_set(error, "%s with %s: %s", desc->vertex, desc->fragment, log);
    }
    glDeleteProgram(program);
    return 0;
}

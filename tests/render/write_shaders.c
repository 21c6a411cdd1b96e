/* Writes every program's two stages as a driver would be given them, for check_shaders.py: at each
 * quality, in both dialects of GLSL, and as for a graphics card and for a software renderer. */
#include "render/programs.h"

#include <stdio.h>

static bool write_stage(const char *stem, const ShaderDesc *desc, GLenum stage,
                        ShaderDialect dialect, Error *error) {
    static ShaderSource source;
    char name[200];
    (void)snprintf(name, sizeof name, "%s.%s", stem, stage == GL_VERTEX_SHADER ? "vert" : "frag");
    if (!shader_preprocess(&source, desc, stage, dialect, error)) return false;
    FILE *file = fopen(name, "w");
    if (!file) return error_set(error, "cannot write %s", name);
    bool written = fputs(source.text, file) >= 0;
    return (fclose(file) == 0 && written) || error_set(error, "cannot write %s", name);
}

int main(void) {
    for (int i = 0; i < 4 * QUALITY_COUNT; i++) {
        ShaderDialect dialect = {.es = i & 1, .relay = i & 2};
        Quality quality = (Quality)(i / 4);
        ProgramOptions options = {quality, dialect.relay && quality == QUALITY_LOW, !dialect.relay};
        for (int program = 0; program <= PROGRAM_COUNT; program++) {
            char defines[DEFINES_CAPACITY], stem[100];
            ShaderDesc desc = {"overlay.vert", "overlay.frag", .files = embedded_shaders};
            if (program < PROGRAM_COUNT) desc = program_describe(program, options, defines);
            (void)snprintf(stem, sizeof stem, "%s-%d-quality%d-%s%s", desc.fragment, program,
                           quality, dialect.es ? "es" : "core", dialect.relay ? "-relay" : "");
            Error error;
            if (write_stage(stem, &desc, GL_VERTEX_SHADER, dialect, &error) &&
                write_stage(stem, &desc, GL_FRAGMENT_SHADER, dialect, &error))
                continue;
            (void)fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}

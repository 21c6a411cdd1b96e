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

static bool write_program(const ShaderDesc *desc, int number, Quality quality,
                          ShaderDialect dialect) {
    char stem[100];
    (void)snprintf(stem, sizeof stem, "%s-%d-quality%d-%s%s", desc->fragment, number, quality,
                   dialect.es ? "es" : "core", dialect.relay ? "-relay" : "");
    Error error;
    if (write_stage(stem, desc, GL_VERTEX_SHADER, dialect, &error) &&
        write_stage(stem, desc, GL_FRAGMENT_SHADER, dialect, &error))
        return true;
    (void)fprintf(stderr, "%s\n", error.message);
    return false;
}

static bool write_all(Quality quality, ShaderDialect dialect) {
    ProgramOptions options = {quality, dialect.relay && quality == QUALITY_LOW, !dialect.relay,
                              quality != QUALITY_LOW && !dialect.es, FORMAT_RGBA8};
    int number = 0;
    for (const Program *const *table = program_tables; *table; table++)
        for (const Program *program = *table; program->vertex; program++)
            for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
                char defines[DEFINES_CAPACITY];
                if (!program_has_variant(program, variant)) continue;
                ShaderDesc desc = program_describe(program, variant, options, defines);
                if (!write_program(&desc, number++, quality, dialect)) return false;
            }
    ShaderDesc overlay = {"overlay.vert", "overlay.frag", .files = embedded_shaders};
    if (!write_program(&overlay, number++, quality, dialect)) return false;
    overlay.defines = "#define PICTURE\n";
    return write_program(&overlay, number, quality, dialect);
}

int main(void) {
    for (int i = 0; i < 4 * QUALITY_COUNT; i++)
        if (!write_all((Quality)(i / 4), (ShaderDialect){.es = i & 1, .relay = i & 2})) return 1;
    return 0;
}

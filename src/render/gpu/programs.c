#include "render/gpu/programs.h"

#include "render/gpu/texture.h"

#include <stdio.h>
#include <string.h>

static const char *const stages[PROGRAM_COUNT][2] = {
    [PROGRAM_SKY] = {"sky.vert", "sky.frag"},
    [PROGRAM_DARK_SKY] = {"sky.vert", "dark_sky.frag"},
    [PROGRAM_BEACH] = {"land.vert", "beach.frag"},
    [PROGRAM_MEADOW] = {"land.vert", "meadow.frag"},
    [PROGRAM_HILLS] = {"hills.vert", "hills.frag"},
    [PROGRAM_SKYLINE] = {"skyline.vert", "skyline.frag"},
    [PROGRAM_WATER] = {"water.vert", "water.frag"},
    [PROGRAM_TREE] = {"tree.vert", "tree.frag"},
    [PROGRAM_TUFT] = {"tuft.vert", "tuft.frag"},
    [PROGRAM_STONE] = {"solid.vert", "stone.frag"},
    [PROGRAM_MODEL] = {"solid.vert", "model.frag"},
    [PROGRAM_TARGET] = {"solid.vert", "target.frag"},
    [PROGRAM_MARK] = {"mark.vert", "mark.frag"},
    [PROGRAM_PUFF] = {"puff.vert", "puff.frag"},
    [PROGRAM_STREAK] = {"streak.vert", "streak.frag"},
    [PROGRAM_SPLASH] = {"splash.vert", "splash.frag"},
    [PROGRAM_CASTER] = {"caster.vert", "caster.frag"},
    [PROGRAM_SHADE] = {"screen.vert", "shade.frag"},
    [PROGRAM_BLOOM_DOWN] = {"screen.vert", "bloom_down.frag"},
    [PROGRAM_BLOOM_UP] = {"screen.vert", "bloom_up.frag"},
    [PROGRAM_FINISH] = {"screen.vert", "finish.frag"},
    [PROGRAM_SMOOTH_FINISH] = {"screen.vert", "smooth_finish.frag"},
    [PROGRAM_PICTURE] = {"picture.vert", "picture.frag"},
    [PROGRAM_CROSS_FADE] = {"picture.vert", "cross_fade.frag"},
};

static void delete_level(GLuint level[PROGRAM_COUNT]) {
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        glDeleteProgram(level[program]);
        level[program] = 0;
    }
}

static bool build_level(GLuint level[PROGRAM_COUNT], const Programs *programs,
                        const EmbeddedFile *sources, Error *error) {
    char defines[64];
    (void)snprintf(defines, sizeof defines,
                   "#define LOW %d\n#define QUALITY %d\n#define SOFTWARE %d\n", QUALITY_LOW,
                   programs->quality, programs->software);
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        ShaderDesc desc = {stages[program][0], stages[program][1], defines, sources};
        level[program] = shader_build(&desc, error);
        if (!level[program]) {
            delete_level(level);
            return false;
        }
        texture_connect(level[program]);
    }
    return true;
}

bool programs_prepare(Programs *programs, Quality quality, Error *error) {
    if (!programs->no_vertices) glGenVertexArrays(1, &programs->no_vertices);
    programs->quality = quality;
    return programs->built[quality][0] ||
           build_level(programs->built[quality], programs, programs->sources, error);
}

bool programs_rebuild(Programs *programs, const EmbeddedFile *sources, Error *error) {
    GLuint level[PROGRAM_COUNT] = {0};
    programs->sources = NULL;
    if (!build_level(level, programs, sources, error)) return false;
    for (int quality = 0; quality < QUALITY_COUNT; quality++)
        delete_level(programs->built[quality]);
    memcpy(programs->built[programs->quality], level, sizeof level);
    programs->sources = sources;
    return true;
}

void programs_free(Programs *programs) {
    for (int quality = 0; quality < QUALITY_COUNT; quality++)
        delete_level(programs->built[quality]);
    glDeleteVertexArrays(1, &programs->no_vertices);
}

void programs_use(Programs *programs, Program program) {
    programs->current = programs->built[programs->quality][program];
    glUseProgram(programs->current);
}

GLint programs_uniform(const Programs *programs, const char *name) {
    return glGetUniformLocation(programs->current, name);
}

void programs_fill_viewport(const Programs *programs) {
    /* A core context draws nothing without a vertex array, even an empty one. */
    glBindVertexArray(programs->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

#include "render/gpu/programs.h"

#include "render/gpu/texture.h"

#include <stdio.h>
#include <string.h>

static const char *const stages[PROGRAM_COUNT][2] = {
    [PROGRAM_SKY] = {"sky.vert", "sky.frag"},
    [PROGRAM_DARK_SKY] = {"sky.vert", "dark_sky.frag"},
    [PROGRAM_BEACH] = {"land.vert", "beach.frag"},
    [PROGRAM_VERGE] = {"land.vert", "verge.frag"},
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

static GLuint build(const Programs *programs, Program program, const EmbeddedFile *sources,
                    Error *error) {
    char defines[64];
    (void)snprintf(defines, sizeof defines,
                   "#define LOW %d\n#define QUALITY %d\n#define RELAY %d\n", QUALITY_LOW,
                   programs->quality, programs->relay);
    GLuint built = shader_build(
        &(ShaderDesc){stages[program][0], stages[program][1], defines, sources}, error);
    if (built) texture_connect(built);
    return built;
}

static void delete_all(GLuint built[PROGRAM_COUNT]) {
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        glDeleteProgram(built[program]);
        built[program] = 0;
    }
}

void programs_prepare(Programs *programs, Quality quality) {
    if (!programs->no_vertices) glGenVertexArrays(1, &programs->no_vertices);
    if (quality != programs->quality) delete_all(programs->built);
    programs->quality = quality;
}

bool programs_rebuild(Programs *programs, const EmbeddedFile *sources, Error *error) {
    GLuint fresh[PROGRAM_COUNT] = {0};
    programs->sources = NULL;
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        fresh[program] = build(programs, program, sources, error);
        if (fresh[program]) continue;
        delete_all(fresh);
        return false;
    }
    delete_all(programs->built);
    memcpy(programs->built, fresh, sizeof fresh);
    programs->sources = sources;
    return true;
}

void programs_free(Programs *programs) {
    delete_all(programs->built);
    glDeleteVertexArrays(1, &programs->no_vertices);
}

void programs_use(Programs *programs, Program program) {
    GLuint *built = &programs->built[program];
    if (!*built) *built = build(programs, program, programs->sources, &programs->failure);
    programs->current = *built;
    glUseProgram(*built);
}

GLint programs_uniform(const Programs *programs, const char *name) {
    return glGetUniformLocation(programs->current, name);
}

void programs_fill_viewport(const Programs *programs) {
    /* A core context draws nothing without a vertex array, even an empty one. */
    glBindVertexArray(programs->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

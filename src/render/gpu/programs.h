/* Every GLSL program of the scenes. Each is built when it is first used, since in software one
 * takes a megabyte and a half. */
#pragma once

#include "render/quality.h"
#include "render/shader.h"

typedef enum {
    PROGRAM_SKY,
    PROGRAM_DARK_SKY,
    PROGRAM_BEACH,
    PROGRAM_VERGE,
    PROGRAM_MEADOW,
    PROGRAM_HILLS,
    PROGRAM_SKYLINE,
    PROGRAM_WATER,
    PROGRAM_TREE,
    PROGRAM_TUFT,
    PROGRAM_STONE,
    PROGRAM_MODEL,
    PROGRAM_TARGET,
    PROGRAM_MARK,
    PROGRAM_PUFF,
    PROGRAM_STREAK,
    PROGRAM_SPLASH,
    PROGRAM_CASTER,
    PROGRAM_SHADE,
    PROGRAM_BLOOM_DOWN,
    PROGRAM_BLOOM_UP,
    PROGRAM_FINISH,
    PROGRAM_SMOOTH_FINISH,
    PROGRAM_PICTURE,
    PROGRAM_CROSS_FADE,
    PROGRAM_COUNT,
} Program;

typedef struct {
    GLuint built[PROGRAM_COUNT];
    Quality quality;
    bool relay; /* see shaders/shared/relay.glsl */
    GLuint current;
    GLuint no_vertices;
    const EmbeddedFile *sources; /* NULL for the embedded ones */
    Error failure;               /* empty unless one could not be built */
} Programs;

/* Chooses the level that programs_use draws with. */
void programs_prepare(Programs *programs, Quality quality);
/* Builds them all from other sources. If one fails, the old programs stay. */
bool programs_rebuild(Programs *programs, const EmbeddedFile *sources, Error *error);
void programs_free(Programs *programs);

void programs_use(Programs *programs, Program program);
/* Of the program in use. */
GLint programs_uniform(const Programs *programs, const char *name);
/* Runs the program in use, whose vertex shader needs no inputs, over the whole viewport. */
void programs_fill_viewport(const Programs *programs);

/* Preloaded into the game by frame_figures.py, to see a frame part-way through.
 *
 * In the folder DRAW_DUMP it writes `draws.txt`, with the framebuffer and the program of each draw
 * call, and each program's source as `PROGRAM.vert` and `PROGRAM.frag`. It also writes the files
 * that `wanted.txt` names as `DRAW-WHAT`, where WHAT is `colour`, `depth` or a sampler. Each has a
 * width and a height as ints, and then the texels after that draw, as floats. */
#define _GNU_SOURCE
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>
#include <SDL_video.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The driver's own function. */
#define GL(name) ((__typeof__(name) *)find_function(#name))

static void *(*find_function)(const char *name);
static FILE *draws, *wanted;

static FILE *open_file(const char *name, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("DRAW_DUMP"), name);
    FILE *file = fopen(path, mode);
    if (file) return file;
    perror(path);
    exit(1);
}

static GLint state(GLenum name) {
    GLint value;
    GL(glGetIntegerv)(name, &value);
    return value;
}

static void write_framebuffer(FILE *file, bool is_depth) {
    GLint viewport[4], was_read = state(GL_READ_FRAMEBUFFER_BINDING);
    GL(glGetIntegerv)(GL_VIEWPORT, viewport);
    size_t count = (size_t)viewport[2] * viewport[3] * (is_depth ? 1 : 4);
    float *values = malloc(count * sizeof *values);
    GLenum channels = is_depth ? GL_DEPTH_COMPONENT : GL_RGBA;
    GL(glBindFramebuffer)(GL_READ_FRAMEBUFFER, state(GL_DRAW_FRAMEBUFFER_BINDING));
    GL(glReadPixels)(0, 0, viewport[2], viewport[3], channels, GL_FLOAT, values);
    GL(glBindFramebuffer)(GL_READ_FRAMEBUFFER, was_read);
    fwrite(viewport + 2, sizeof *viewport, 2, file);
    fwrite(values, sizeof *values, count, file);
    free(values);
}

static void write_texture(FILE *file, const char *sampler) {
    GLint program = state(GL_CURRENT_PROGRAM), was_active = state(GL_ACTIVE_TEXTURE), unit, size[2];
    GL(glGetUniformiv)(program, GL(glGetUniformLocation)(program, sampler), &unit);
    GL(glActiveTexture)(GL_TEXTURE0 + unit);
    GL(glGetTexLevelParameteriv)(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &size[0]);
    GL(glGetTexLevelParameteriv)(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &size[1]);
    size_t count = (size_t)size[0] * size[1] * 4;
    float *values = malloc(count * sizeof *values);
    GL(glGetTexImage)(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, values);
    GL(glActiveTexture)(was_active);
    fwrite(size, sizeof *size, 2, file);
    fwrite(values, sizeof *values, count, file);
    free(values);
}

static void after_draw(void) {
    static long draw;
    fprintf(draws, "%d %d\n", state(GL_DRAW_FRAMEBUFFER_BINDING), state(GL_CURRENT_PROGRAM));
    rewind(wanted);
    for (char name[64]; fscanf(wanted, "%63s", name) == 1;) {
        char *dash;
        if (strtol(name, &dash, 10) != draw) continue;
        const char *what = dash + 1;
        FILE *file = open_file(name, "wb");
        if (strcmp(what, "colour") == 0 || strcmp(what, "depth") == 0)
            write_framebuffer(file, strcmp(what, "depth") == 0);
        else
            write_texture(file, what);
        fclose(file);
    }
    draw++;
}

/* --- What the game is given in place of the driver's functions. */

static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
    GL(glDrawArrays)(mode, first, count);
    after_draw();
}

static void draw_instances(GLenum mode, GLsizei count, GLenum type, const void *first, GLsizei n) {
    GL(glDrawElementsInstanced)(mode, count, type, first, n);
    after_draw();
}

/* The game detaches a program's shaders as soon as it is linked. */
static void detach_shader(GLuint program, GLuint shader) {
    GLint stage;
    char name[64], source[1 << 16];
    GL(glGetShaderiv)(shader, GL_SHADER_TYPE, &stage);
    GL(glGetShaderSource)(shader, sizeof source, NULL, source);
    snprintf(name, sizeof name, "%u.%s", program, stage == GL_VERTEX_SHADER ? "vert" : "frag");
    FILE *file = open_file(name, "w");
    fputs(source, file);
    fclose(file);
    GL(glDetachShader)(program, shader);
}

void *SDL_GL_GetProcAddress(const char *proc) {
    if (!find_function) {
        find_function = dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress");
        draws = open_file("draws.txt", "w");
        wanted = open_file("wanted.txt", "r");
    }
    if (strcmp(proc, "glDrawArrays") == 0) return draw_arrays;
    if (strcmp(proc, "glDrawElementsInstanced") == 0) return draw_instances;
    if (strcmp(proc, "glDetachShader") == 0) return detach_shader;
    return find_function(proc);
}

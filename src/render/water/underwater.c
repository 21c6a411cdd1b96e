#include "render/water/underwater.h"

#include "render/cameras.h"

enum { PROGRAM_BACKGROUND, PROGRAM_SPLIT, PROGRAM_WATERLINE, PROGRAM_SHAFT, PROGRAM_COUNT };

const Program underwater_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_BACKGROUND] = {"lens.vert", "lens.frag", .define = "BACKGROUND"},
    [PROGRAM_SPLIT] = {"lens.vert", "lens.frag", .define = "SPLIT"},
    [PROGRAM_WATERLINE] = {"lens.vert", "lens.frag", .define = "WATERLINE"},
    [PROGRAM_SHAFT] = {"shaft.vert", "shaft.frag", .layout = NULL},
};

/* There is one in each cell of a square of this many, round the eye. */
static const int shafts_across[QUALITY_COUNT] = {10, 13, 17};

static void draw_on_lens(const DrawContext *context, int program) {
    const Shader *shader = programs_use(context->programs, &underwater_programs[program]);
    shader_set_vec3(shader, "true_eye", context->frame->view.eye);
    shader_set_float(shader, "lens_distance", LENS_DISTANCE);
    mesh_draw_fullscreen(&context->programs->fullscreen);
}

void underwater_draw_background(const DrawContext *context, bool is_split) {
    if (!is_split) {
        draw_on_lens(context, PROGRAM_BACKGROUND);
        return;
    }
    glEnable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    draw_on_lens(context, PROGRAM_SPLIT);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
}

void underwater_draw_shafts(const DrawContext *context) {
    if (!context->frame->water_light) return;
    int across = shafts_across[context->quality];
    const Shader *shader = programs_use(context->programs, &underwater_programs[PROGRAM_SHAFT]);
    shader_set_int(shader, "across", across);
    glBindVertexArray(context->programs->fullscreen.array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, across * across);
}

void underwater_draw_waterline(const DrawContext *context) {
    glEnable(GL_BLEND);
    draw_on_lens(context, PROGRAM_WATERLINE);
    glDisable(GL_BLEND);
}

/* Koi, ducks, lily pads and insects. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    int unused;
} LifePass;

extern const Program life_programs[];

void life_pass_build(LifePass *pass, const DrawContext *context);
void life_pass_update(LifePass *pass, const DrawContext *context);
void life_pass_draw(LifePass *pass, const DrawContext *context);
void life_pass_draw_blended(LifePass *pass, const DrawContext *context);
void life_pass_draw_over_picture(LifePass *pass, const DrawContext *context);
void life_pass_free(LifePass *pass);

/* Walls, stepping stones, bridges and spouts. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    int unused;
} StructuresPass;

extern const Program structures_programs[];

void structures_pass_build(StructuresPass *pass, const DrawContext *context);
void structures_pass_update(StructuresPass *pass, const DrawContext *context);
void structures_pass_draw(StructuresPass *pass, const DrawContext *context);
void structures_pass_draw_blended(StructuresPass *pass, const DrawContext *context);
void structures_pass_free(StructuresPass *pass);

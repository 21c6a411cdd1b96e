/* The water's heights and its wireframe, in both scenes. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    Texture ripples, swell;
} WaterView;

void water_view_update(WaterView *view, const Frame *frame);
/* For a program that includes heights.glsl. */
void water_view_use(Programs *programs, const Program *program, const Frame *frame);
void water_view_draw_wires(Programs *programs, const Program *program, const Frame *frame);
void water_view_free(WaterView *view);

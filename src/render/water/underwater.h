/* What a view from below has besides the surface and the solids: the water itself behind them,
 * shafts of sunlight, and the waterline across the lens. */
#pragma once

#include "render/draw_context.h"

extern const Program underwater_programs[];

/* Fills the target with distant water. If `is_split`, it does so only under the waterline, where
 * it also clears the depth, and shields what is above from all later drawing. */
void underwater_draw_background(const DrawContext *context, bool is_split);
/* These two are blended. */
void underwater_draw_shafts(const DrawContext *context);
void underwater_draw_waterline(const DrawContext *context);

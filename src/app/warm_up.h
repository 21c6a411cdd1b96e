/* A driver compiles a program when it is first drawn with, which would stall the first explosion or
 * dive. llvmpipe compiles it again for each state that it is drawn in, so the one sure way to have
 * it ready is to draw the thing itself. The frames after the first each draw one staged scene,
 * which the true frame then covers. */
#pragma once

#include "render/renderer.h"

/* All zeros is the start. */
typedef struct {
    Quality quality; /* each has programs of its own */
    int scenes_drawn;
} WarmUp;

bool warm_up_is_due(const WarmUp *warm_up, const Frame *frame);
/* Draws the next scene as `frame` would be drawn. */
bool warm_up_draw(WarmUp *warm_up, Renderer *renderer, Viewport *viewport, const Frame *frame,
                  const RenderTarget *target, Error *error);

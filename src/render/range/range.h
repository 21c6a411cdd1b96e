/* Draws the range: the order of its passes, and the state between them. */
#pragma once

#include "gfx/render_target.h"
#include "render/range/missile_model.h"

typedef struct Range Range;

/* `software` says that OpenGL runs on the processor. */
Range *range_create(bool software, Error *error);
void range_destroy(Range *range);

/* Loads the textures that the frame's ground and quality need. */
bool range_prepare(Range *range, const Frame *frame, Error *error);
/* The relief must be uploaded, and the frame prepared. */
void range_draw(Range *range, Programs *programs, const MissileModel *missile, const Frame *frame,
                const RenderTarget *canvas);

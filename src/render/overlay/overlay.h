/* Lays a draw list over a finished frame. It needs a current OpenGL context while it lives. */
#pragma once

#include "render/overlay/draw_list.h"

typedef struct Overlay Overlay;

Overlay *overlay_create(Error *error);
void overlay_destroy(Overlay *overlay);

/* One batch into the canvas that is bound, whose alpha it leaves alone. It leaves blending off. */
bool overlay_draw(Overlay *overlay, DrawList *list, Error *error);

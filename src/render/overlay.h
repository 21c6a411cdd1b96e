/* Lays a batch of quads over a finished frame. It needs a current OpenGL context while it lives. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { ATLAS_SIDE = 2048 };

/* Coverage, a byte a pixel. Pixel (0, 0) is always full, for shapes that are not glyphs. */
typedef struct {
    uint8_t pixels[ATLAS_SIDE][ATLAS_SIDE];
    int dirty_top, dirty_bottom; /* the rows written since whoever uploads them set these equal */
} Atlas;

/* The pictures of the campaign's levels are a grid, in order. tools/level_pictures.py makes it. */
enum { LEVEL_PICTURE_WIDTH = 256, LEVEL_PICTURE_HEIGHT = 144, LEVEL_PICTURE_COLUMNS = 8 };

/* Every shape is a rounded box times the atlas's coverage, or times a level's picture. These
 * lengths are in pixels. */
typedef struct {
    float position[2], texel[2];
    float local[2], half_size[2]; /* from the box's middle, along its own sides */
    float radius, stroke, sheen, sheen_width;
    uint8_t colour[4];
    int is_picture; /* a bool would leave padding, and vertices are hashed */
} OverlayVertex;

enum { QUAD_CAPACITY = 4096 };

typedef struct {
    int width, height; /* of the picture, in pixels */
    Atlas *atlas;
    bool has_pictures; /* they are decoded by then, if the warm-up has not done it */
    int quad_count;
    OverlayVertex quads[QUAD_CAPACITY][4];
} QuadBatch;

typedef struct Overlay Overlay;

Overlay *overlay_create(Error *error);
void overlay_destroy(Overlay *overlay);

/* Draws nothing, but has the driver compile the programs for the render target that is bound. */
bool overlay_warm_up(Overlay *overlay, Error *error);

/* One batch into the render target that is bound, whose alpha it leaves alone. It leaves blending
 * off. */
bool overlay_draw(Overlay *overlay, QuadBatch *batch, Error *error);

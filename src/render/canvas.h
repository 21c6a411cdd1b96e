/* Where finished frames go: the window, or memory from which they can be read at any size. */
#pragma once

#include "asset/image/picture.h"

/* {.width, .height} alone is the window. */
typedef struct {
    int width, height;
    unsigned framebuffer, colour, depth;
} Canvas;

/* Makes or resizes an off-screen canvas. */
bool canvas_allocate(Canvas *canvas, int width, int height, Error *error);
void canvas_free(Canvas *canvas);
/* Drawing goes to all of it from now on. */
void canvas_bind(const Canvas *canvas);

/* Fills width × height × 4 bytes as a Picture holds them. Call it before the window's swap. */
void canvas_read(const Canvas *canvas, uint8_t *pixels);

/* Fits a picture to the window: it covers it, or is shown whole over a backdrop. */
#pragma once

#include "asset/image/picture.h"

typedef enum { FIT_AUTO, FIT_COVER, FIT_CONTAIN } Fit;

typedef struct {
    int width, height; /* of the window, in pixels */
    int side_limit;    /* of a texture */
    Fit fit;
    uint32_t background; /* 0xRRGGBB */
} SlideLayout;

/* The result is opaque, and is right once it is scaled to cover the window, centred. */
bool fit_load(Picture *slide, const char *path, const SlideLayout *layout, Error *error);

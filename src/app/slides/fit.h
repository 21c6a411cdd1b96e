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

/* --- The same for a video's frames, with no allocation. */

typedef struct {
    int width, height; /* to decode a frame at; it goes in the middle of the slide */
    int slide_width, slide_height;
} FrameFit;

FrameFit fit_plan_frames(int width, int height, const SlideLayout *layout);
/* The pixels of row `y` of the frame. */
uint8_t *fit_frame_row(const Picture *slide, const FrameFit *fit, int y);
/* Once they are there: adds the backdrop, and makes it opaque. */
void fit_finish_frame(Picture *slide, const FrameFit *fit, uint32_t background);

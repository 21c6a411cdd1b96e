/* What the renderer is asked to draw. */
#pragma once

#include "render/quality.h"
#include "sim/camera.h"

/* A frame depends on nothing but this, the missile and the slides: none needs to be drawn for a
 * later one to be right. */
typedef struct {
    const World *world;
    float alpha; /* of the way from the tick before to the world's */
    View view;
    Quality quality;
    bool water_light;    /* highlights and caustics */
    bool reduced_motion; /* no flashes */
    bool show_aim;       /* the marker and the predicted arc */
    float slide_fade;    /* 0 shows the current slide, and 1 the next */
} Frame;

typedef enum { SLIDE_CURRENT, SLIDE_NEXT, SLIDE_COUNT } Slide;

/* A chart of how long the latest frames took. */
#pragma once

#include "render/overlay/draw_list.h"

enum { FRAME_TIME_CAPACITY = 90 };

#define FRAME_TIMES_HEIGHT 82.0f

typedef struct {
    float milliseconds[FRAME_TIME_CAPACITY];
    int next, count;
    float mean, worst; /* renewed slowly enough to be read */
} FrameTimes;

void frame_times_add(FrameTimes *times, float seconds);
/* In the bottom right corner. */
void frame_times_paint(DrawList *list, const FrameTimes *times);

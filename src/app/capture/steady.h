/* Keeps a pixel as it was until it has changed enough to see. Drifting clouds and dithering stir
 * nearly every pixel a little, and a GIF would pay for each of them in every frame. */
#pragma once

#include "asset/image/picture.h"

/* The most that a channel of a held pixel is out by. */
enum { STEADY_TOLERANCE = 6 };

/* `held` has the frame's size, and is all zeros before the first. */
void steady_follow(Picture *held, const Picture *frame);

/* The sun, moon and sky for an hour and a weather. */
#pragma once

#include "render/frame.h"
#include "render/range/scene_block.h"

/* Fills in the block's sky, sun, air and cloud fields. Colours come ready exposed. */
void daylight_describe(SceneBlock *block, const Frame *frame);

/* The light of explosions and exhausts. */
#pragma once

#include "render/frame.h"
#include "render/range/scene_block.h"

/* Fills in the block's lamps. Its sky must be set. */
void lamps_describe(SceneBlock *block, const Frame *frame);

/* The brightness, 0 to 1, of the flash of the world's `index`th recent event. Rapid fire flashes
 * at most three times a second, and reduced motion never. */
float lamps_flash(const Frame *frame, int index);

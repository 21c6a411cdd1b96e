/* Everything drawn as a rounded line or a glow: rain, spray, sparks, flames, flashes and the aim.
 */
#pragma once

#include "render/range/pass.h"
#include "render/range/scene_block.h"

typedef struct {
    Mesh fire;  /* which the water mirrors */
    Mesh drops; /* and the aim */
} Streaks;

void streaks_update(Streaks *streaks, Builder *builder, const Frame *frame,
                    const SceneBlock *block);
void streaks_draw(const Streaks *streaks, const Pass *pass);

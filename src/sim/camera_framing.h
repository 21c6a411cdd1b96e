/* Frames a pond for a window that is taller than it is wide. A level's cameras are composed for
 * wide ones, and in a tall one would show mostly sky and bank. A puzzle is framed in the same way,
 * for a window of any shape. */
#pragma once

#include "sim/attempt.h"

/* The level's overview or round camera for a window of that shape. From about square onwards it is
 * higher and steeper, and turned so that the water fills as much of the frame as it can. */
CameraPose framing_for_pond(const Terrain *terrain, Viewpoint viewpoint, float aspect);
/* All that matters in a puzzle, clear of the HUD. It looks the way that the level's overview does,
 * unless a tall window is better filled from one side, or would have a goal hidden. */
CameraPose framing_for_puzzle(const Terrain *terrain, const Attempt *attempt, float aspect);

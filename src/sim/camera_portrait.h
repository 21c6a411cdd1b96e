/* Frames a pond for a window that is taller than it is wide. A level's cameras are composed for
 * wide ones, and in a tall one would show mostly sky and bank. */
#pragma once

#include "sim/terrain.h"

/* The level's overview or round camera for a window of that shape. From about square onwards it is
 * higher and steeper, and looks along the line of fire, so that the water fills the frame. */
CameraPose portrait_pose(const Level *level, Viewpoint viewpoint, float aspect);

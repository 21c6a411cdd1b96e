/* The mesh of the land, from the waterline to the foot of the skyline. */
#pragma once

#include "render/draw_context.h"

/* Its groups, each of which has a shader that does less than the last. A verge is wherever turf
 * meets bare ground, on the banks or along a path. */
enum { BAND_BEACH, BAND_VERGE, BAND_MEADOW, BAND_HILLS, BAND_COUNT };

extern const VertexLayout land_layout;

void land_build(CulledMesh *land, const DrawContext *context);

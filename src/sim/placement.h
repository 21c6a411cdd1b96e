/* Finds the height of a level's body that is put down on whatever is there. */
#pragma once

#include "sim/body.h"
#include "sim/terrain.h"

/* On the bodies so far; or else on the ground or a structure, or afloat. */
Spawn placement_spawn(const PlacedBody *placed, const Bodies *bodies, const Terrain *terrain);

/* What drives and floods a puzzle's floating bodies: the waves, sails and moorings. Each adds to
 * the current in a body's Drift, which the water's drag then brings it up to. */
#pragma once

#include "sim/body.h"

/* For a body that has just been placed. */
void afloat_launch(Body *body, const Level *level, bool is_puzzle);
/* A tick, for a body that is driven. */
void afloat_drive(Body *body, const Level *level, const Ripple *swell);
/* A tick, for one that can flood and is not yet full. True once it would be. */
bool afloat_flood(Body *body, const Ripple *swell);

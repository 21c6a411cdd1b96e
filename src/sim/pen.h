/* A pen's ring of floats: it stops what is afloat, but for at its mouth, and keeps what has been
 * herded in. Waves pass under it. */
#pragma once

#include "sim/body.h"

/* Whether all of the body is within the ring of one. */
bool pens_enclose(const Puzzle *puzzle, const Body *body);
/* Changes the velocities of the bodies that meet one, for the tick to come. */
void pens_step(const Puzzle *puzzle, Bodies *bodies);

/* --bench: the water, the particles and whole frames, each timed and printed as a line of JSON. */
#pragma once

#include "settings/options.h"

/* Runs the cases whose names start with options->bench, and returns the exit status. With
 * --headless the frames' window is hidden, so its swaps cost next to nothing. */
int bench_run(const Options *options, Error *error);

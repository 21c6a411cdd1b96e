/* The benchmarks in a window: frame-picture, and frame-range at each quality. */
#pragma once

#include "app/bench/report.h"
#include "settings/options.h"

/* Runs and reports those that `bench` wants, in a window of the options' size. With --headless
 * that window is hidden, so its swaps cost next to nothing. */
bool bench_frames(Bench *bench, const Options *options, Error *error);

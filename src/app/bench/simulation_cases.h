/* The benchmarks that need no window: water-eight-pixel, water-capillary and particles. */
#pragma once

#include "app/bench/report.h"
#include "base/error.h"
#include "base/simd.h"

/* Runs and reports those that `bench` wants. False if memory is short. */
bool bench_simulation(Bench *bench, const Cpu *cpu, Error *error);

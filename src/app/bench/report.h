/* What all benchmarks share: choosing cases by name, and printing a result as a line of JSON. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *prefix; /* only cases whose name starts with this run; "" is all of them */
    int reported;       /* still 0 at the end if no name did */
} Bench;

typedef struct {
    const char *name;
    int size;
    double ms;
    double p99_ms; /* left out if 0 */
    int threads;   /* left out unless more than 1 */
} BenchResult;

bool bench_wants(const Bench *bench, const char *name);
void bench_report(Bench *bench, const BenchResult *result);

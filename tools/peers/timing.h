/* The peers time themselves as `ripplerange --bench` does, and print lines of the same form.
 * Each takes the sizes to time as its arguments. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TRIALS = 7 };

static inline int size_from(const char *argument) {
    return (int)strtol(argument, NULL, 10);
}

static inline double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

/* Milliseconds a step, in the best of several trials. */
static inline double time_steps(void (*step)(void *state), void *state, int steps) {
    double best = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        double start = milliseconds();
        for (int i = 0; i < steps; i++) step(state);
        best = fmin(best, (milliseconds() - start) / steps);
    }
    return best;
}

/* `births` is in a step, and is left out if 0. */
static inline void report(const char *name, int size, double ms, double births) {
    printf("{\"bench\":\"%s\",\"size\":%d,\"ms\":%.6f,\"threads\":1", name, size, ms);
    if (births > 0) printf(",\"births\":%.1f", births);
    puts("}");
}

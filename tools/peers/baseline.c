/* The textbook's water: the eight-pixel method on two integer buffers, damped by a shift. Its
 * outermost cells are a fixed border, so it steps slightly fewer than the library does. */
#include "timing.h"

#include <stdlib.h>

enum { CELLS_PER_TRIAL = 50000000, DAMPING_SHIFT = 5 };

typedef struct {
    int side;
    int *now, *before;
} Water;

static void step(void *state) {
    Water *water = state;
    int side = water->side, *next = water->before;
    const int *now = water->now;
    for (int y = 1; y < side - 1; y++)
        for (int x = 1; x < side - 1; x++) {
            const int *cell = now + y * side + x;
            int ring = cell[-side - 1] + cell[-side] + cell[-side + 1] + cell[-1] + cell[1] +
                       cell[side - 1] + cell[side] + cell[side + 1];
            int height = (ring >> 2) - next[y * side + x];
            next[y * side + x] = height - (height >> DAMPING_SHIFT);
        }
    water->before = water->now;
    water->now = next;
}

int main(int argc, char **argv) {
    for (int argument = 1; argument < argc; argument++) {
        int side = size_from(argv[argument]), cells = side * side;
        Water water = {side, malloc(sizeof(int) * cells), malloc(sizeof(int) * cells)};
        if (!water.now || !water.before) abort();
        for (int i = 0; i < cells; i++) water.now[i] = water.before[i] = (int)(1000 * drand48());
        report("water-eight-pixel", side, time_steps(step, &water, 2 + CELLS_PER_TRIAL / cells), 0);
        free(water.now);
        free(water.before);
    }
}

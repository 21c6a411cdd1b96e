/* Times the eight-pixel model as another game would call it, through ripple.h alone.
 * Usage: library reflect|absorb native|avx2 SIDE... */
#include "../peers/timing.h"

#include <ripple.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS_PER_TRIAL = 10000000 };

static void step(void *water) {
    ripple_step(water);
}

int main(int argc, char **argv) {
    for (int i = 3; i < argc; i++) {
        int side = size_from(argv[i]);
        /* The damping is slight, so that the water never falls calm and skips its steps. */
        RippleDesc desc = {side,
                           side,
                           RIPPLE_EIGHT_PIXEL,
                           .edge = strcmp(argv[1], "absorb") == 0 ? RIPPLE_ABSORB : RIPPLE_REFLECT,
                           .damping = 1e-5f,
                           .instructions =
                               strcmp(argv[2], "avx2") == 0 ? RIPPLE_AVX2 : RIPPLE_WIDEST};
        Ripple *water;
        if (ripple_create(&desc, &water) != RIPPLE_OK) abort();
        ripple_add_blob(water, 0, 0, side, 1e5f);
        double ms = time_steps(step, water, 2 + CELLS_PER_TRIAL / (side * side));
        if (ripple_grid(water).is_calm) abort();
        report("water-eight-pixel", side, ms, 0);
        ripple_destroy(water);
    }
}

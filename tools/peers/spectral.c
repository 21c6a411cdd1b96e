/* The usual way to give gravity waves their true speeds: transform the height and the potential,
 * turn each mode, transform back, and mask the land. It knows only one depth; an uneven bed needs
 * more transforms still. A step is a sixtieth of a second, as the library's is. */
#include "timing.h"

#include <complex.h>
#include <fftw3.h>
#include <stdlib.h>

enum { STEPS = 20 };

#define WIDTH 16.0 /* metres */
#define DEPTH 1.0
#define GRAVITY 9.81
#define TICK (1.0 / 60)

/* What a step does to a mode. It also undoes FFTW's scaling. */
typedef struct {
    float cosine, to_height, to_potential;
} Rotation;

typedef struct {
    int cells, modes;
    float *height, *potential, *wet;
    fftwf_complex *height_modes, *potential_modes;
    Rotation *rotations;
    fftwf_plan forward, back;
} Water;

static void step(void *state) {
    const Water water = *(const Water *)state;
    fftwf_execute_dft_r2c(water.forward, water.height, water.height_modes);
    fftwf_execute_dft_r2c(water.forward, water.potential, water.potential_modes);
    for (int i = 0; i < water.modes; i++) {
        Rotation rotation = water.rotations[i];
        fftwf_complex height = water.height_modes[i], potential = water.potential_modes[i];
        water.height_modes[i] = rotation.cosine * height + rotation.to_height * potential;
        water.potential_modes[i] = rotation.cosine * potential + rotation.to_potential * height;
    }
    fftwf_execute_dft_c2r(water.back, water.height_modes, water.height);
    fftwf_execute_dft_c2r(water.back, water.potential_modes, water.potential);
    for (int i = 0; i < water.cells; i++) {
        water.height[i] *= water.wet[i];
        water.potential[i] *= water.wet[i];
    }
}

static Rotation rotation_of(int column, int row, int side) {
    double k = 1e-6 + hypot(column, fmin(row, side - row)) * 2 * M_PI / WIDTH;
    double omega = sqrt(GRAVITY * k * tanh(k * DEPTH)), cells = side * side;
    double sine = sin(omega * TICK) / cells;
    return (Rotation){cos(omega * TICK) / cells, sine * omega / GRAVITY, -sine * GRAVITY / omega};
}

/* It lasts until the program ends. */
static Water make_water(int side) {
    int cells = side * side, columns = side / 2 + 1, modes = side * columns;
    Water water = {cells,
                   modes,
                   .height = fftwf_alloc_real(cells),
                   .potential = fftwf_alloc_real(cells),
                   .wet = fftwf_alloc_real(cells),
                   .height_modes = fftwf_alloc_complex(modes),
                   .potential_modes = fftwf_alloc_complex(modes),
                   .rotations = fftwf_malloc(sizeof(Rotation) * modes)};
    /* Planning overwrites the arrays, so it comes first. */
    water.forward =
        fftwf_plan_dft_r2c_2d(side, side, water.height, water.height_modes, FFTW_MEASURE);
    water.back = fftwf_plan_dft_c2r_2d(side, side, water.height_modes, water.height, FFTW_MEASURE);
    for (int i = 0; i < cells; i++) {
        water.height[i] = drand48() - 0.5;
        water.potential[i] = 0;
        water.wet[i] = i > side;
    }
    for (int i = 0; i < modes; i++)
        water.rotations[i] = rotation_of(i % columns, i / columns, side);
    return water;
}

int main(int argc, char **argv) {
    for (int argument = 1; argument < argc; argument++) {
        int side = size_from(argv[argument]);
        Water water = make_water(side);
        report("water-gravity", side, time_steps(step, &water, STEPS), 0);
    }
}

/* Stepping the water: sharing its rows between threads, its fixed time step, and sleeping. */
#include "ripple/grid.h"

#include <string.h>

/* Calling on another thread takes about as long as stepping this many cells. */
enum { THREAD_OVERHEAD_CELLS = 32 * 1024 };

/* Water whose every height is below this, in cell widths, cannot be told from flat. */
#define CALM_HEIGHT 1e-5f
enum { STEPS_BETWEEN_CALM_CHECKS = 32 };

#define LONGEST_ADVANCE 60 /* seconds */
/* Of a step. A sixtieth of a second is not exact in binary, yet must be one step at 60 a second. */
#define ROUNDING 1e-6

/* One thread's rows, in the order that it takes them. */
typedef struct {
    int first, past_last, direction;
} Slice;

/* Steps run down and up by turns, so each starts on the rows that the last left in the cache. */
static int direction_of(const Ripple *water) {
    return water->steps % 2 ? -1 : 1;
}

static Slice slice_of(const Ripple *water, int part, int parts) {
    int top = water->mask.height * part / parts;
    int bottom = water->mask.height * (part + 1) / parts;
    return direction_of(water) < 0 ? (Slice){bottom - 1, top - 1, -1} : (Slice){top, bottom, 1};
}

static StencilRow row_of(const Ripple *water, int y) {
    return (StencilRow){
        .mask = &water->mask,
        .y = y,
        .direction = direction_of(water),
        .keep = 1 - water->desc.damping,
        .stride = water->stride,
        .now = buffer_row(water, water->now, y),
        .before = buffer_row(water, water->before, y),
    };
}

static void step_eight_pixel(void *work, int part, int parts) {
    const Ripple *water = work;
    Slice slice = slice_of(water, part, parts);
    for (int y = slice.first; y != slice.past_last; y += slice.direction) {
        StencilRow row = row_of(water, y);
        KERNEL_PICK(ripple_eight_pixel, &water->cpu)(&row);
    }
}

static void find_pressure(const Ripple *water, int y, float *pressure) {
    if (y < 0 || y >= water->mask.height) {
        memset(pressure, 0, water->mask.width * sizeof *pressure);
        return;
    }
    StencilRow row = row_of(water, y);
    KERNEL_PICK(ripple_pressure, &water->cpu)(&row, pressure);
}

/* A slice needs the pressure in the row beyond each of its ends. That depends on heights which the
 * next slice will overwrite, so it is found before any thread starts. */
static void find_seam_pressures(const Ripple *water, int parts) {
    for (int part = 0; part < parts; part++) {
        Slice slice = slice_of(water, part, parts);
        find_pressure(water, slice.first - slice.direction, scratch_row(water, part, 0));
        find_pressure(water, slice.past_last, scratch_row(water, part, 3));
    }
}

/* Pressure is kept for only three rows, just ahead of the heights, so it never leaves the cache. */
static void step_capillary(void *work, int part, int parts) {
    const Ripple *water = work;
    Slice slice = slice_of(water, part, parts);
    float *behind = scratch_row(water, part, 0), *here = scratch_row(water, part, 1);
    float *ahead = scratch_row(water, part, 2);
    find_pressure(water, slice.first, here);
    for (int y = slice.first; y != slice.past_last; y += slice.direction) {
        if (y + slice.direction == slice.past_last)
            ahead = scratch_row(water, part, 3);
        else
            find_pressure(water, y + slice.direction, ahead);
        StencilRow row = row_of(water, y);
        KERNEL_PICK(ripple_capillary, &water->cpu)(&row, (float *[]){behind, here, ahead});

        float *spare = behind;
        behind = here;
        here = ahead;
        ahead = spare;
    }
}

/* It stops at the first height that shows, so it costs little until the water is nearly calm. */
static bool has_waves(const Ripple *water, float *buffer) {
    return KERNEL_PICK(ripple_exceeds, &water->cpu)(
        buffer_row(water, buffer, 0), buffer_length(water), CALM_HEIGHT * water->desc.cell_size);
}

int ripple_threads(const Ripple *water) {
    if (water->pyramid.count > 0) return ripple_layer_threads(water, water->pyramid.layers);
    int parts = cpu_threads_for(&water->cpu, (long)buffer_length(water), THREAD_OVERHEAD_CELLS);
    return parts < water->mask.height ? parts : 1;
}

static void step_stencil(Ripple *water) {
    int parts = ripple_threads(water);
    if (water->desc.model == RIPPLE_EIGHT_PIXEL) {
        parallel_for(&water->cpu.parallel, step_eight_pixel, water, parts);
    } else {
        find_seam_pressures(water, parts);
        parallel_for(&water->cpu.parallel, step_capillary, water, parts);
    }
    swap_buffers(water);
}

static void step(Ripple *water) {
    if (water->calm) return;
    if (water->desc.model == RIPPLE_GRAVITY)
        ripple_gravity_step(water);
    else
        step_stencil(water);
    if (++water->steps % STEPS_BETWEEN_CALM_CHECKS == 0 && !has_waves(water, water->now) &&
        !has_waves(water, water->before))
        ripple_flatten(water);
}

RippleStatus ripple_step(Ripple *water) {
    if (!water) return RIPPLE_NULL_ARGUMENT;
    ripple_displace(water);
    step(water);
    return RIPPLE_OK;
}

RippleStatus ripple_advance(Ripple *water, double seconds) {
    if (!water) return RIPPLE_NULL_ARGUMENT;
    if (!is_between(seconds, 0, LONGEST_ADVANCE)) return RIPPLE_BAD_NUMBER;
    ripple_displace(water);
    water->steps_due += seconds * water->desc.rate;
    int steps = (int)(water->steps_due + ROUNDING);
    water->steps_due = water->steps_due - steps < ROUNDING ? 0 : water->steps_due - steps;
    while (steps-- > 0) step(water);
    return RIPPLE_OK;
}

/* If a step is overdue, the blend waits for it. */
float ripple_blend(const Ripple *water, float seconds_since) {
    if (!water || !(seconds_since >= 0)) return 0;
    float blend = (float)water->steps_due + seconds_since * water->desc.rate;
    return blend < 1 ? blend : 1;
}

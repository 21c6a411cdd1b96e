/* Stepping the water: sharing its rows between threads, its fixed time step, and sleeping. */
#include "ripple/grid.h"

/* Calling on another thread takes about as long as stepping this many cells. */
enum { THREAD_OVERHEAD_CELLS = 32 * 1024 };

/* Water whose every height is below this, in cell widths, cannot be told from flat. */
#define CALM_HEIGHT 1e-5f
enum { STEPS_BETWEEN_CALM_CHECKS = 32 };

#define LONGEST_ADVANCE 60 /* seconds */
/* Of a step. A sixtieth of a second is not exact in binary, yet must be one step at 60 a second. */
#define ROUNDING 1e-6

/* Steps run down and up by turns, so each starts on the rows that the last left in the cache. */
static Slice slice_of(const Ripple *water, int part, int parts) {
    int top = water->mask.height * part / parts;
    int bottom = water->mask.height * (part + 1) / parts;
    bool is_upward = water->steps % 2;
    return (Slice){
        .mask = water->mask,
        .first = is_upward ? bottom - 1 : top,
        .past_last = is_upward ? top - 1 : bottom,
        .direction = is_upward ? -1 : 1,
        .keep = 1 - water->desc.damping,
        .stride = water->stride,
        .now = buffer_row(water, water->now, 0),
        .before = buffer_row(water, water->before, 0),
        .pressures = scratch_row(water, part, 0),
    };
}

static void step_slice(void *work, int part, int parts) {
    const Ripple *water = work;
    Slice slice = slice_of(water, part, parts);
    if (water->desc.model == RIPPLE_EIGHT_PIXEL)
        KERNEL_PICK(ripple_eight_pixel, &water->cpu)(&slice);
    else
        KERNEL_PICK(ripple_capillary, &water->cpu)(&slice);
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
    for (int part = 0; part < parts && water->desc.model == RIPPLE_CAPILLARY; part++) {
        Slice slice = slice_of(water, part, parts);
        KERNEL_PICK(ripple_seam_pressures, &water->cpu)(&slice);
    }
    parallel_for(&water->cpu.parallel, step_slice, water, parts);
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

/* Stepping the water: sharing its rows between threads, its fixed time step, and sleeping. */
#include "ripple/water_kernel.h"

#include <string.h>

/* Calling on another thread takes about as long as stepping this many cells. */
enum { THREAD_OVERHEAD_CELLS = 32 * 1024 };

/* Water whose every height is below this, in cell widths, cannot be told from flat. */
#define CALM_HEIGHT 1e-5f
enum { STEPS_BETWEEN_CALM_CHECKS = 32 };

typedef struct {
    const Water *water;
    const Cpu *cpu;
} StepJob;

/* One thread's rows, in the order that it takes them. */
typedef struct {
    int first, past_last, direction;
} Slice;

/* Steps run down and up by turns, so each starts on the rows that the last left in the cache. */
static int direction_of(const Water *water) {
    return water->steps % 2 ? -1 : 1;
}

static Slice slice_of(const Water *water, int part, int parts) {
    int top = water->mask.height * part / parts;
    int bottom = water->mask.height * (part + 1) / parts;
    return direction_of(water) < 0 ? (Slice){bottom - 1, top - 1, -1} : (Slice){top, bottom, 1};
}

static WaterRow row_of(const Water *water, int y) {
    return (WaterRow){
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
    const StepJob *step = work;
    Slice slice = slice_of(step->water, part, parts);
    for (int y = slice.first; y != slice.past_last; y += slice.direction) {
        WaterRow row = row_of(step->water, y);
        KERNEL_PICK(water_eight_pixel, step->cpu)(&row);
    }
}

static float *scratch_row(const Water *water, int part, int index) {
    return water->scratch + (ptrdiff_t)(part * SCRATCH_ROWS + index) * water->stride;
}

static void find_pressure(const StepJob *step, int y, float *pressure) {
    const Water *water = step->water;
    if (y < 0 || y >= water->mask.height) {
        memset(pressure, 0, water->mask.width * sizeof *pressure);
        return;
    }
    WaterRow row = row_of(water, y);
    KERNEL_PICK(water_pressure, step->cpu)(&row, pressure);
}

/* A slice needs the pressure in the row beyond each of its ends. That depends on heights which the
 * next slice will overwrite, so it is found before any thread starts. */
static void find_seam_pressures(const StepJob *step, int parts) {
    for (int part = 0; part < parts; part++) {
        Slice slice = slice_of(step->water, part, parts);
        find_pressure(step, slice.first - slice.direction, scratch_row(step->water, part, 0));
        find_pressure(step, slice.past_last, scratch_row(step->water, part, 3));
    }
}

/* Pressure is kept for only three rows, just ahead of the heights, so it never leaves the cache. */
static void step_capillary(void *work, int part, int parts) {
    const StepJob *step = work;
    const Water *water = step->water;
    Slice slice = slice_of(water, part, parts);
    float *behind = scratch_row(water, part, 0), *here = scratch_row(water, part, 1);
    float *ahead = scratch_row(water, part, 2);
    find_pressure(step, slice.first, here);
    for (int y = slice.first; y != slice.past_last; y += slice.direction) {
        if (y + slice.direction == slice.past_last)
            ahead = scratch_row(water, part, 3);
        else
            find_pressure(step, y + slice.direction, ahead);
        WaterRow row = row_of(water, y);
        KERNEL_PICK(water_capillary, step->cpu)(&row, (float *[]){behind, here, ahead});

        float *spare = behind;
        behind = here;
        here = ahead;
        ahead = spare;
    }
}

/* It stops at the first height that shows, so it costs little until the water is nearly calm. */
static bool has_waves(const Water *water, float *buffer, const Cpu *cpu) {
    const float *heights = buffer_row(water, buffer, 0);
    return KERNEL_PICK(water_exceeds, cpu)(heights, buffer_length(water), CALM_HEIGHT);
}

int water_threads(const Water *water, const Cpu *cpu) {
    int parts = cpu_threads_for(cpu, (long)buffer_length(water), THREAD_OVERHEAD_CELLS);
    return parts < water->mask.height ? parts : 1;
}

void water_step(Water *water, const Cpu *cpu) {
    if (water->calm || !water->memory) return;
    StepJob step = {water, cpu};
    int parts = water_threads(water, cpu);
    if (water->desc.model == WATER_EIGHT_PIXEL) {
        parallel_for(&cpu->parallel, step_eight_pixel, &step, parts);
    } else {
        find_seam_pressures(&step, parts);
        parallel_for(&cpu->parallel, step_capillary, &step, parts);
    }
    float *next = water->before;
    water->before = water->now;
    water->now = next;

    if (++water->steps % STEPS_BETWEEN_CALM_CHECKS == 0 && !has_waves(water, water->now, cpu) &&
        !has_waves(water, water->before, cpu))
        water_flatten(water);
}

void water_tick(Water *water, const Cpu *cpu) {
    water->step_accumulator += water->desc.rate;
    for (; water->step_accumulator >= WATER_TICKS_PER_SECOND;
         water->step_accumulator -= WATER_TICKS_PER_SECOND)
        water_step(water, cpu);
}

/* At slow rates the blend crosses from one buffer to the other over several ticks. Where the rate
 * does not divide 60, it gets there a little before the next step, and waits. */
float water_blend(const Water *water, float alpha) {
    int rate = water->desc.rate;
    if (rate >= WATER_TICKS_PER_SECOND) return alpha;
    float blend = ((float)water->step_accumulator + alpha * (float)rate) / WATER_TICKS_PER_SECOND;
    return blend < 1 ? blend : 1;
}

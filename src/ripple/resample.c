#include "ripple/resample.h"

#include "base/integers.h"
#include "ripple/pages.h"

#include <string.h>

static int longer_side(const Water *water) {
    return int_max(water->desc.width, water->desc.height);
}

/* Cell for cell, so that dragging a window's corner neither blurs the waves nor stops them. */
static void copy_page(const Water *to, float *to_page, const Water *from, float *from_page) {
    /* Halving each size by itself keeps odd sizes from walking the waves sideways. */
    int shift_x = from->basin.width / 2 - to->basin.width / 2;
    int shift_y = from->basin.height / 2 - to->basin.height / 2;
    int left = int_max(-shift_x, 0);
    int width = int_min(to->basin.width, from->basin.width);
    for (int y = 0; y < to->basin.height; y++) {
        if (y + shift_y < 0 || y + shift_y >= from->basin.height) continue;
        float *row = page_row(to, to_page, y);
        const float *source = page_row(from, from_page, y + shift_y);
        memcpy(row + left, source + left + shift_x, width * sizeof *row);
        basin_drain(&to->basin, y, left, left + width, row);
    }
}

/* Where the centre of a visible cell lies in a grid of another size, along one axis. */
static float position_in(int from_size, int to_size, int cell, float scale) {
    return ((float)cell - 0.5f * (float)(to_size - 1)) * scale + 0.5f * (float)(from_size - 1);
}

static void scale_surface(const Water *to, const Water *from) {
    float scale = (float)longer_side(from) / (float)longer_side(to);
    for (int y = 0; y < to->desc.height; y++) {
        float from_y = position_in(from->desc.height, to->desc.height, y, scale);
        float *row = to->now + (ptrdiff_t)y * to->stride;
        for (int x = 0; x < to->desc.width; x++) {
            float from_x = position_in(from->desc.width, to->desc.width, x, scale);
            row[x] = water_height_at(from, from_x, from_y);
        }
    }
}

void resample_waves(Water *to, const Water *from) {
    to->calm = false;
    if (longer_side(to) == longer_side(from)) {
        copy_page(to, to->now, from, from->now);
        copy_page(to, to->before, from, from->before);
    } else {
        scale_surface(to, from);
        resample_at_rest(to);
    }
}

static float smooth_along_row(const float *cell) {
    return cell[-1] + 2 * cell[0] + cell[1];
}

/* The smoothing takes out the shortest waves, which overshoot when they start from rest. */
void resample_at_rest(Water *water) {
    for (int y = 0; y < water->basin.height; y++) {
        const float *row = page_row(water, water->now, y);
        const float *above = row - water->stride, *below = row + water->stride;
        float *smooth = page_row(water, water->before, y);
        for (int x = 0; x < water->basin.width; x++) {
            float outer = smooth_along_row(above + x) + smooth_along_row(below + x);
            smooth[x] = (outer + 2 * smooth_along_row(row + x)) / 16;
        }
        basin_drain(&water->basin, y, 0, water->basin.width, smooth);
    }
    memcpy(page_row(water, water->now, 0), page_row(water, water->before, 0),
           page_length(water) * sizeof(float));
}

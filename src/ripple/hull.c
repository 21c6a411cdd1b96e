/* Floating bodies. Each voxel of a hull and the surface over it press on each other like a spring
 * with a damper, so neither can pump the other up.
 *
 * The heights are those that the water would have with the hulls taken out: the surface plus the
 * hulls' pressure on it. So a change in what a hull displaces is simply added to them, the water
 * is flat round a hull at rest, and Archimedes' law holds exactly. */
#include "ripple/grid.h"

#include "base/integers.h"
#include "base/simd_vector.h"

#include <math.h>

/* The share of its displacement with which a hull presses on the water. At 1 the surface would be
 * held rigidly against it, which no explicit step can follow. */
#define PRESSURE_SHARE 0.45f
/* A voxel presses on the surface half as much when it is this many of its widths down. */
#define FADING_DEPTH 2.5f
/* A hull's springs are softened until it bobs by at most this many radians in a step. */
#define FASTEST_BOB 0.6f
/* The most of its speed through the water that a hull can lose in a step. */
#define MOST_DRAG 0.3f
/* Drag doubles at this speed, in widths of a voxel a second. */
#define DRAG_DOUBLES 12.0f
/* Of the speed of a wave as long as a voxel is wide. */
#define FASTEST_DRIFT 1.0f
#define LARGEST_NUMBER 1e6f

/* In cells. A narrower footprint would make waves that the grid cannot carry. */
enum { NARROWEST_REACH = 2, WIDEST_REACH = 16 };

/* --- Vectors */

static RippleVec3 add_scaled(RippleVec3 a, float scale, RippleVec3 b) {
    return (RippleVec3){a.x + scale * b.x, a.y + scale * b.y, a.z + scale * b.z};
}

static float dot(RippleVec3 a, RippleVec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static RippleVec3 cross(RippleVec3 a, RippleVec3 b) {
    return (RippleVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static RippleVec3 to_world(const RippleVec3 axes[3], RippleVec3 own) {
    RippleVec3 sum = add_scaled((RippleVec3){0}, own.x, axes[0]);
    return add_scaled(add_scaled(sum, own.y, axes[1]), own.z, axes[2]);
}

static float least(float a, float b) {
    return a < b ? a : b;
}

static float most(float a, float b) {
    return a > b ? a : b;
}

/* --- A voxel's footprint: a smooth bump, through which it both feels and presses the surface. */

/* Footprints are a few cells wide, so every processor takes four at a time, and adds them up in the
 * same order. */
_Static_assert(LANES == 4, "this file is compiled for the baseline instruction set alone");

static float sum_of_lanes(Floats values) {
    return (values[0] + values[2]) + (values[1] + values[3]);
}

typedef struct {
    int first, count; /* cells of the grid. Both arrays are padded with zeros to a whole vector */
    float weights[2 * WIDEST_REACH + LANES], slopes[2 * WIDEST_REACH + LANES];
} Profile;

typedef struct {
    Floats weights, slopes;
} Bump;

/* (1 - offset²)², and how it changes as its centre moves. */
static Bump bump_at(int first_cell, float centre, float per_cell) {
    Floats offset = ((Floats){0, 1, 2, 3} + ((float)first_cell - centre)) * per_cell;
    Floats inside = floats_where(offset * offset < 1, 1 - offset * offset);
    return (Bump){inside * inside, 4 * per_cell * offset * inside};
}

/* Along one axis, in cells. The weights add up to one, less any that fall off the grid. */
static bool find_profile(Profile *profile, float centre, float reach, int cells) {
    if (!(centre > -reach && centre < (float)cells + reach)) return false;
    int first = (int)(centre - reach + 2 * WIDEST_REACH + 1) - 2 * WIDEST_REACH;
    /* The same span wherever it lies, so that the processor can predict the loops. */
    int end = first + (int)(2 * reach) + 1;
    float per_cell = 1 / reach;
    Bump total = {0};
    for (int cell = first; cell < end; cell += LANES) {
        Bump bump = bump_at(cell, centre, per_cell);
        total = (Bump){total.weights + bump.weights, total.slopes + bump.slopes};
    }
    float share = 1 / sum_of_lanes(total.weights), total_slope = sum_of_lanes(total.slopes);
    profile->first = int_max(first, 0);
    profile->count = int_min(end, cells) - profile->first;
    for (int i = 0; i < profile->count; i += LANES) {
        Bump bump = bump_at(profile->first + i, centre, per_cell);
        Ints on_grid = (Ints){0, 1, 2, 3} < profile->count - i;
        Floats weights = bump.weights * share;
        floats_store(profile->weights + i, floats_where(on_grid, weights));
        floats_store(profile->slopes + i,
                     floats_where(on_grid, (bump.slopes - weights * total_slope) * share));
    }
    return profile->count > 0;
}

typedef struct {
    Profile across, along; /* X and Z */
    float coverage;        /* of the voxel's area: less than 1 if that is too wide for a profile */
} Footprint;

static bool find_footprint(Footprint *footprint, const Ripple *water, RippleVec3 place,
                           float width) {
    const RippleDesc *desc = &water->desc;
    float wanted = most(1.3f * width / desc->cell_size, NARROWEST_REACH);
    float reach = least(wanted, WIDEST_REACH), band = (float)water->mask.band;
    footprint->coverage = reach * reach / (wanted * wanted);
    return find_profile(&footprint->across, column_at(desc, place.x) + band, reach,
                        water->mask.width) &&
           find_profile(&footprint->along, row_at(desc, place.z) + band, reach, water->mask.height);
}

static RippleSample feel(const Ripple *water, const Footprint *footprint) {
    if (water->calm) return (RippleSample){0};
    const Profile *across = &footprint->across, *along = &footprint->along;
    const float *now = buffer_row(water, water->now, along->first) + across->first;
    const float *before = buffer_row(water, water->before, along->first) + across->first;
    Floats height = {0}, slope_x = {0}, slope_z = {0}, rise = {0};
    for (int i = 0; i < across->count; i += LANES) {
        Floats column_height = {0}, column_slope = {0}, column_rise = {0};
        for (ptrdiff_t j = 0, at = i; j < along->count; j++, at += water->stride) {
            Floats heights = floats_load(now + at);
            column_height += along->weights[j] * heights;
            column_slope += along->slopes[j] * heights;
            column_rise += along->weights[j] * (heights - floats_load(before + at));
        }
        Floats weights = floats_load(across->weights + i);
        height += weights * column_height;
        slope_x += floats_load(across->slopes + i) * column_height;
        slope_z += weights * column_slope;
        rise += weights * column_rise;
    }
    return sample_from_cells(water, (RippleSample){sum_of_lanes(height), sum_of_lanes(slope_x),
                                                   sum_of_lanes(slope_z), sum_of_lanes(rise)});
}

static void press(Ripple *water, const Footprint *footprint, float volume) {
    const Profile *across = &footprint->across, *along = &footprint->along;
    const Displacement next = water->displacements[0];
    const ptrdiff_t stride = water->stride;
    const int first = across->first, count = across->count, rows = along->count;
    float depth = footprint->coverage * volume / (water->desc.cell_size * water->desc.cell_size);
    for (int i = 0; i < count; i += LANES) {
        Floats depths = depth * floats_load(across->weights + i);
        float *cells = next.depths + along->first * stride + first + i;
        for (int j = 0; j < rows; j++, cells += stride)
            floats_store(cells, floats_load(cells) + along->weights[j] * depths);
    }
    Columns *used = next.rows + along->first;
    for (int j = 0; j < rows; j++)
        used[j] = (Columns){used[j].end ? int_min(used[j].first, first) : first,
                            int_max(used[j].end, first + count)};
}

void ripple_displace(Ripple *water) {
    Displacement next = water->displacements[0], last = water->displacements[1];
    for (int row = 0; next.depths && row < water->mask.height; row++) {
        Columns a = next.rows[row], b = last.rows[row];
        int first = a.end && b.end ? int_min(a.first, b.first) : a.first + b.first;
        int end = int_max(a.end, b.end), changed = 0;
        float *now = buffer_row(water, water->now, row);
        float *before = buffer_row(water, water->before, row);
        ptrdiff_t start = (ptrdiff_t)row * water->stride;
        for (int x = first; x < end; x++) {
            float change = next.depths[start + x] - last.depths[start + x];
            changed |= change != 0;
            now[x] += change;
            before[x] += change;
            last.depths[start + x] = 0;
        }
        last.rows[row] = (Columns){0};
        if (!changed) continue;
        ripple_mask_apply(&water->mask, row, first, end, now);
        ripple_mask_apply(&water->mask, row, first, end, before);
        water->calm = false;
    }
    water->displacements[0] = last;
    water->displacements[1] = next;
}

/* --- Forces */

/* What is the same for every voxel of a hull. */
typedef struct {
    RippleHull hull;
    float seconds;
    float thinnest;   /* the least height over which a voxel goes from dry to wet */
    float drag_limit; /* in 1/s */
} Floater;

static float voxel_volume(const RippleVoxel *voxel) {
    return voxel->size.x * voxel->size.y * voxel->size.z * (voxel->fill > 0 ? voxel->fill : 1);
}

/* A travelling wave's rise and slope have opposite signs, and the mean of their product is half of
 * its Stokes drift. */
static RippleVec3 water_velocity(const Ripple *water, RippleSample surface, float drift,
                                 float width) {
    float gain = -2 * drift * surface.rise;
    RippleVec3 along = {gain * surface.slope_x, 0, gain * surface.slope_z};
    float fastest = FASTEST_DRIFT * sqrtf(water->desc.gravity * width);
    return add_scaled((RippleVec3){0, surface.rise, 0},
                      fastest / (fastest + sqrtf(dot(along, along))), along);
}

static RippleVec3 drag_on(const Floater *floater, RippleVec3 flow, float width) {
    const RippleHull *hull = &floater->hull;
    float growth = 1 + sqrtf(dot(flow, flow)) / (DRAG_DOUBLES * width), limit = floater->drag_limit;
    return to_world(hull->axes,
                    (RippleVec3){least(growth * hull->drag.x, limit) * dot(flow, hull->axes[0]),
                                 least(growth * hull->drag.y, limit) * dot(flow, hull->axes[1]),
                                 least(growth * hull->drag.z, limit) * dot(flow, hull->axes[2])});
}

static void float_voxel(Ripple *water, const Floater *floater, const RippleVoxel *voxel,
                        RippleLoad *load) {
    const RippleHull *hull = &floater->hull;
    RippleVec3 arm = to_world(hull->axes, voxel->centre), size = voxel->size;
    RippleVec3 place = add_scaled(hull->position, 1, arm);
    RippleVec3 tall = {size.x * hull->axes[0].y, size.y * hull->axes[1].y,
                       size.z * hull->axes[2].y};
    float height = most(sqrtf(dot(tall, tall)), floater->thinnest);
    float width = most(most(size.x, size.y), size.z);
    /* No wave is so steep as to reach a voxel that is this far above the cell under it. */
    float clear = place.y - height / 2 - width / 4;
    if (clear > 0 && clear > ripple_sample(water, place.x, place.z).height) return;
    Footprint footprint;
    if (!find_footprint(&footprint, water, place, width)) return;

    RippleSample surface = feel(water, &footprint);
    RippleVec3 velocity = add_scaled(hull->velocity, 1, cross(hull->angular_velocity, arm));
    /* Looking a step ahead is the damper. It outweighs the lag of feeling last step's pressure. */
    float depth = surface.height - place.y + floater->seconds * (surface.rise - velocity.y);
    float volume = voxel_volume(voxel) * least(depth / height + 0.5f, 1);
    if (!(volume > 0)) return;
    float sunk = most(-place.y, 0) / (FADING_DEPTH * width), exposure = 1 / (1 + sunk * sunk);
    press(water, &footprint, PRESSURE_SHARE * exposure * volume);

    /* Buoyancy is at right angles to the surface, so a hull slides down a wave. */
    RippleVec3 normal = {-exposure * surface.slope_x, 1, -exposure * surface.slope_z};
    RippleVec3 flow = water_velocity(water, surface, hull->drift, width);
    flow = add_scaled(add_scaled((RippleVec3){0}, exposure, flow), -1, velocity);
    RippleVec3 push = add_scaled(drag_on(floater, flow, width), water->desc.gravity, normal);
    load->force = add_scaled(load->force, volume, push);
    load->torque = add_scaled(load->torque, volume, cross(arm, push));
    load->displaced += volume;
}

/* --- Checking a hull */

static bool is_within(RippleVec3 vector, float low, float high) {
    return is_between(vector.x, low, high) && is_between(vector.y, low, high) &&
           is_between(vector.z, low, high);
}

static bool is_moderate(RippleVec3 vector) {
    return is_within(vector, -LARGEST_NUMBER, LARGEST_NUMBER);
}

static bool prepare(Floater *floater, float gravity) {
    RippleHull *hull = &floater->hull;
    bool good = is_between(hull->mass, 1e-18f, 1e18f) && is_moderate(hull->position) &&
                is_moderate(hull->velocity) && is_moderate(hull->angular_velocity) &&
                is_within(hull->drag, 0, LARGEST_NUMBER) && is_between(hull->drift, 0, 1000) &&
                is_between(floater->seconds, 1e-6f, 1) && hull->voxel_count >= 0;
    for (int i = 0; i < 3; i++) {
        good = good && is_within(hull->axes[i], -1.01f, 1.01f);
        if (dot(hull->axes[i], hull->axes[i]) == 0)
            hull->axes[i] = (RippleVec3){i == 0, i == 1, i == 2};
    }
    float volume = 0;
    for (int i = 0; good && i < hull->voxel_count; i++) {
        const RippleVoxel *voxel = &hull->voxels[i];
        good = is_within(voxel->centre, -1e4f, 1e4f) && is_within(voxel->size, 1e-6f, 1e3f) &&
               is_between(voxel->fill, 0, 1);
        volume += voxel_volume(voxel);
    }
    hull->drag = (RippleVec3){or_default(hull->drag.x, 1), or_default(hull->drag.y, 1),
                              or_default(hull->drag.z, 1)};
    hull->drift = or_default(hull->drift, 1);
    float density = hull->mass / volume, bob_seconds = floater->seconds / FASTEST_BOB;
    floater->thinnest = gravity * bob_seconds * bob_seconds / density;
    floater->drag_limit = MOST_DRAG * density / floater->seconds;
    return good;
}

static bool create_displacements(Ripple *water) {
    for (Displacement *each = water->displacements; each < water->displacements + 2; each++) {
        if (!each->rows) each->rows = calloc(water->mask.height, sizeof *each->rows);
        if (!each->rows) return false;
    }
    if (!water->displacement_memory)
        water->displacement_memory = simd_allocate(2 * buffer_length(water));
    if (!water->displacement_memory) return false;
    water->displacements[0].depths = water->displacement_memory;
    water->displacements[1].depths = water->displacement_memory + buffer_length(water);
    return true;
}

RippleStatus ripple_float(Ripple *water, const RippleHull *hull, float seconds, RippleLoad *load) {
    if (load) *load = (RippleLoad){0};
    if (!water || !hull || !load || !hull->voxels) return RIPPLE_NULL_ARGUMENT;
    Floater floater = {*hull, .seconds = seconds};
    if (!prepare(&floater, water->desc.gravity)) return RIPPLE_BAD_NUMBER;
    if (!water->displacement_memory && !create_displacements(water)) return RIPPLE_OUT_OF_MEMORY;
    for (int i = 0; i < hull->voxel_count; i++)
        float_voxel(water, &floater, &hull->voxels[i], load);
    return RIPPLE_OK;
}

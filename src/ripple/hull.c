/* Floating bodies. Each voxel of a hull and the surface over it press on each other like a spring
 * with a damper, so neither can pump the other up.
 *
 * The heights are those that the water would have with the hulls taken out: the surface plus the
 * hulls' pressure on it. So a change in what a hull displaces is simply added to them, the water
 * is flat round a hull at rest, and Archimedes' law holds exactly. */
#include "ripple/footprint_kernel.h"

#include "base/integers.h"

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

/* --- Pressing on the water */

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
    const RippleDesc *desc = &water->desc;
    float wanted_reach = most(1.3f * width / desc->cell_size, NARROWEST_REACH);
    float reach = least(wanted_reach, WIDEST_REACH), band = (float)water->mask.band;
    Footprint footprint;
    if (!KERNEL_PICK(ripple_place_footprint, &water->cpu)(&footprint, water,
                                                          column_at(desc, place.x) + band,
                                                          row_at(desc, place.z) + band, reach))
        return;

    RippleSample surface =
        sample_from_cells(water, KERNEL_PICK(ripple_feel, &water->cpu)(&footprint, water));
    RippleVec3 velocity = add_scaled(hull->velocity, 1, cross(hull->angular_velocity, arm));
    /* Looking a step ahead is the damper. It outweighs the lag of feeling last step's pressure. */
    float depth = surface.height - place.y + floater->seconds * (surface.rise - velocity.y);
    float volume = voxel_volume(voxel) * least(depth / height + 0.5f, 1);
    if (!(volume > 0)) return;
    float sunk = most(-place.y, 0) / (FADING_DEPTH * width), exposure = 1 / (1 + sunk * sunk);
    /* A voxel that is too wide for a footprint presses with only the part that fits. */
    float coverage = reach * reach / (wanted_reach * wanted_reach);
    float pressed = PRESSURE_SHARE * exposure * volume * coverage;
    FootprintPress *press = KERNEL_PICK(ripple_press, &water->cpu);
    press(&footprint, water, pressed / (desc->cell_size * desc->cell_size));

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

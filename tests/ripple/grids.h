/* Making and reading grids, for the water's tests. */
#pragma once

#include "base/hash.h"
#include "base/random.h"
#include "cpus.h"
#include "ripple/ripple.h"
#include "unit.h"

#include <math.h>

#define assert_ok(call) assert_int_equal(call, RIPPLE_OK)

#define FOR_EACH_STENCIL(model)                                                                    \
    for (RippleModel model = RIPPLE_CAPILLARY; (model) <= RIPPLE_EIGHT_PIXEL; (model)++)

/* Unless it has a cell size, cell (i, j) is at x = i, z = j. */
static inline Ripple *make_water(RippleDesc desc) {
    Ripple *water;
    if (desc.cell_size == 0) desc.origin_x = desc.origin_z = -0.5f;
    assert_ok(ripple_create(&desc, &water));
    return water;
}

static inline RippleDesc on_cpu(RippleDesc desc, const Cpu *cpu) {
    desc.threads = (RippleThreads){cpu->parallel.run, cpu->parallel.pool, cpu->parallel.threads};
    desc.instructions = (RippleInstructions)(RIPPLE_BASELINE + cpu->instructions);
    return desc;
}

static inline float cell_now(const Ripple *water, int x, int y) {
    RippleGrid grid = ripple_grid(water);
    return grid.now[(ptrdiff_t)y * grid.stride + x];
}

static inline float cell_before(const Ripple *water, int x, int y) {
    RippleGrid grid = ripple_grid(water);
    return grid.before[(ptrdiff_t)y * grid.stride + x];
}

static inline void take_steps(Ripple *water, int steps) {
    for (int step = 0; step < steps; step++) ripple_step(water);
}

static inline double volume_of(const Ripple *water) {
    RippleGrid grid = ripple_grid(water);
    double volume = 0;
    for (ptrdiff_t y = 0; y < grid.length; y++)
        for (int x = 0; x < grid.width; x++) volume += grid.now[y * grid.stride + x];
    return volume;
}

static inline void hash_piece(void *hash, const void *bytes, size_t size) {
    *(uint32_t *)hash = hash_bytes(*(uint32_t *)hash, bytes, size);
}

static inline uint32_t hash_of(const Ripple *water) {
    uint32_t hash = 0;
    assert_ok(ripple_visit_state(water, hash_piece, &hash));
    return hash;
}

/* A round pond with an island, for grids of about 150 by 70. It runs off their top and right, and
 * their bottom rows are all dry. */
static inline float small_pond(const void *bed, float x, float z) {
    (void)bed;
    float u = x / 150, v = z / 70;
    float to_middle = (u - 0.62f) * (u - 0.62f) + (v - 0.4f) * (v - 0.4f);
    float to_island = (u - 0.5f) * (u - 0.5f) + (v - 0.3f) * (v - 0.3f);
    return to_island > 0.006f ? 100 * (0.2f - to_middle) : 0;
}

static inline bool is_wet(const RippleDesc *desc, double x, double z) {
    return !desc->depth_at || desc->depth_at(desc->bed, (float)x, (float)z) > 0;
}

static inline void rain_on(Ripple *water, Random *random, int drops) {
    RippleGrid grid = ripple_grid(water);
    for (int drop = 0; drop < drops; drop++) {
        float x = random_between(random, -3, (float)grid.width + 3);
        float y = random_between(random, -3, (float)grid.length + 3);
        float radius = random_between(random, 1, 4);
        assert_ok((drop % 3 ? ripple_add_crater : ripple_add_blob)(water, x, y, radius, 1));
    }
}

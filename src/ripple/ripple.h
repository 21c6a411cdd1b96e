/* Ripple: interactive water for games, in C with no dependencies. This header is its manual.
 *
 * The water is a height field: a grid of cells in X and Z, whose heights are along Y. Drops and
 * hulls disturb it, walls reflect its waves, and it gives back heights, forces and a normal map.
 *
 *     Ripple *water;
 *     ripple_create(&(RippleDesc){.width = 256, .length = 256, .cell_size = 0.04f,
 *                                 .model = RIPPLE_GRAVITY, .damping = 0.002f}, &water);
 *     ripple_add_crater(water, 5, 5, 0.2f, 0.1f);
 *     while (playing) {
 *         ripple_advance(water, seconds_since_the_last_frame);
 *         draw(ripple_grid(water));
 *     }
 *     ripple_destroy(water);
 *
 * Build with `pkg-config --cflags --libs ripple`, or as a Meson subproject with
 * `dependency('ripple', fallback: 'ripplerange')`. Either way, include <ripple.h>, from C99 or C++.
 * The library itself needs gcc or clang.
 *
 * Units     Any one unit of length serves for places, heights and sizes alike; the defaults suit
 *           metres. Time is in seconds. Calm water is at y = 0.
 * Defaults  In every descriptor, a member that is left at zero takes its default.
 * Errors    A call with a bad argument changes nothing and returns the reason. One that returns a
 *           value gives zeros instead.
 * Threads   There is no global state. Any number of threads may read a Ripple, but one that changes
 *           it must be alone. The library starts none: see RippleThreads.
 * Replays   The same calls give the same bits on every instruction set, with any number of threads.
 * Memory    It is taken when a grid is made or changed, and by its first hull. No step takes any.
 */
#ifndef RIPPLE_H
#define RIPPLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

typedef enum {
    RIPPLE_OK,
    RIPPLE_NULL_ARGUMENT,
    RIPPLE_BAD_SIZE,   /* a side of the grid */
    RIPPLE_BAD_CHOICE, /* not a member of its enumeration */
    RIPPLE_BAD_NUMBER, /* NaN, infinite or out of its range */
    RIPPLE_OUT_OF_MEMORY,
} RippleStatus;

/* A sentence for a person to read. */
const char *ripple_status_text(RippleStatus status);

/* --- Making water */

typedef struct Ripple Ripple;

typedef enum {
    /* Rain rings. Surface tension makes short waves outrun long ones, and they die first. */
    RIPPLE_CAPILLARY,
    /* The classic of the demo scene, and the quickest. Every wave travels 0.866 cells a step. */
    RIPPLE_EIGHT_PIXEL,
    /* Splashes and wakes. Waves have their true speed, by the law w² = g k tanh(k depth), so they
     * slow, shorten and turn in the shallows. That holds to 3% from seven cells long to 200, or to
     * a quarter of the grid's shorter side if that is less. */
    RIPPLE_GRAVITY,
} RippleModel;

typedef enum {
    RIPPLE_ABSORB, /* waves leave, into a band of 24 unseen cells; much longer ones partly return */
    RIPPLE_REFLECT,
} RippleEdge;

/* The widest vectors that may be used, if the processor has them. */
typedef enum { RIPPLE_WIDEST, RIPPLE_BASELINE, RIPPLE_AVX2, RIPPLE_AVX512 } RippleInstructions;

/* Lends the library your threads, which large grids are shared between. `run` must call
 * `job(work, part, parts)` once for each part from 0, in any order and on any threads, and return
 * when all are done; there may be more parts than `count`. Steps, ripple_energy and the normal map
 * call it. Without it, everything runs on the calling thread. */
typedef struct {
    void (*run)(void *pool, void (*job)(void *work, int part, int parts), void *work, int parts);
    void *pool;
    int count;
} RippleThreads;

enum { RIPPLE_SIDE_LIMIT = 16384 };

typedef struct {
    int width, length; /* cells along X and Z, from 1 to RIPPLE_SIDE_LIMIT */
    RippleModel model;
    RippleEdge edge;
    float damping; /* the share of amplitude lost in a step, from 0 to 1 */
    /* Steps a second, from 1 to 10,000; 60 by default. Gravity waves keep their speed at any rate,
     * but below 1.9 sqrt(gravity / cell_size) each step is cut into substeps, and costs as much as
     * they do. The other models' waves go a fixed way in a step, so for them it sets the speed. */
    float rate;

    float cell_size;          /* from 0.0001 to 10,000; 1 by default */
    float origin_x, origin_z; /* the corner where both are least */

    /* The bed. `depth_at` is asked about each cell's centre while the grid is made, and not after.
     * Where it gives zero or less there is land or a wall. Without it the depth is `depth` (by
     * default 1) everywhere. Only gravity waves feel how deep water is. */
    float (*depth_at)(const void *bed, float x, float z);
    const void *bed;
    uint32_t bed_version; /* change it to have ripple_configure ask again */
    float depth;

    float gravity; /* from 0.001 to 1,000; 9.81 by default */
    /* For gravity waves. They die away in water shallower than `beach_depth`, and `viscosity`, from
     * 0 to 1, takes away those that are only a few cells long. A game wants both. */
    float beach_depth;
    float viscosity;

    RippleThreads threads;
    RippleInstructions instructions;
} RippleDesc;

/* Makes calm water. After a failure `*water` is NULL. */
RippleStatus ripple_create(const RippleDesc *desc, Ripple **water);
/* Changes anything, and keeps the waves. A grid with another longer side has them stretched to fit
 * it; otherwise it is cropped or extended about its middle. Waves that are stretched, or get
 * another model, start again from rest; so do gravity waves that get another cell_size, depth or
 * gravity. */
RippleStatus ripple_configure(Ripple *water, const RippleDesc *desc);
/* With its defaults filled in. */
RippleDesc ripple_desc(const Ripple *water);
/* NULL is allowed. */
void ripple_destroy(Ripple *water);

/* --- Disturbing it. Each starts at rest, and is clipped to the water and to a height of 10⁶. */

/* What a drop or a stone leaves: a dip that is `depth` deep, with a rim that holds what the dip
 * lacks. `radius` is the Gaussian's sigma, and counts as at least one cell. */
RippleStatus ripple_add_crater(Ripple *water, float x, float z, float radius, float depth);
/* Raises a flat disc. */
RippleStatus ripple_add_blob(Ripple *water, float x, float z, float radius, float height);
/* Sets every height, from rows of your own that are `stride` floats apart. Over 10⁶ is an error. */
RippleStatus ripple_set_heights(Ripple *water, const float *heights, int stride);
RippleStatus ripple_flatten(Ripple *water);

/* --- Time */

/* Lets any time from 0 to 60 seconds pass, by taking as many steps as are due at the water's rate.
 * Water that has fallen calm costs next to nothing. */
RippleStatus ripple_advance(Ripple *water, double seconds);
/* Takes exactly one step. */
RippleStatus ripple_step(Ripple *water);

/* --- Reading it */

typedef struct {
    float height;
    float slope_x, slope_z; /* the normal is along (-slope_x, 1, -slope_z) */
    float rise;             /* how fast the height is growing */
} RippleSample;

/* Interpolated between cells. Outside the grid it is all zeros. */
RippleSample ripple_sample(const Ripple *water, float x, float z);

/* The heights themselves, which stay valid until the water is next changed. The cell in column i
 * and row j is at [j * stride + i], and one more can be read beyond every side. Dry cells hold 0.
 */
typedef struct {
    const float *now, *before; /* after the last step or substep, and after the one before */
    int width, length, stride;
    bool is_calm;   /* every height is exactly zero, and steps are skipped */
    uint32_t steps; /* since it last was */
    int threads;    /* how many a step is shared between */
} RippleGrid;

RippleGrid ripple_grid(const Ripple *water);
/* For smooth motion, draw the heights this far from `before` to `now`. `seconds_since` is any time
 * that has passed and not yet been given to ripple_advance. */
float ripple_blend(const Ripple *water, float seconds_since);
/* The sum of the squared heights. */
double ripple_energy(const Ripple *water);

/* Hands `visit` the state of the waves, a piece at a time. Hash the pieces to see that two
 * machines, or a game and its replay, agree. */
RippleStatus ripple_visit_state(const Ripple *water,
                                void (*visit)(void *context, const void *bytes, size_t size),
                                void *context);

/* --- Floating things. Your physics moves the bodies; this gives the water's part in that. */

typedef struct {
    float x, y, z;
} RippleVec3;

/* A hull is cut into small blocks, in its own axes and about its centre of mass. It needs at least
 * two along each axis to right itself, and four give it 94% of the true shape's waterplane inertia.
 * A block that is over 12 cells wide floats as well, but makes smaller waves than it should. */
typedef struct {
    RippleVec3 centre, size;
    float fill; /* the share of the block that is hull; 1 by default */
} RippleVoxel;

typedef struct {
    const RippleVoxel *voxels;
    int voxel_count;
    float mass; /* as the volume of water that weighs the same */

    RippleVec3 position; /* of the centre of mass */
    RippleVec3 axes[3];  /* where its own X, Y and Z point; by default, the world's */
    RippleVec3 velocity, angular_velocity;

    /* How fast it takes on the water's motion along each of its own axes, in 1/s; 1 by default. A
     * keel is much drag sideways and little ahead. */
    RippleVec3 drag;
    /* Small waves only rock a hull, but real ones also carry it along by their Stokes drift. This
     * multiplies that; 1, the default, is true to life, and a game may want 10. */
    float drift;
} RippleHull;

/* In units where water's density is 1: divide by the hull's `mass` for an acceleration. Its weight
 * is not included. */
typedef struct {
    RippleVec3 force, torque;
    float displaced; /* the volume that is under water */
} RippleLoad;

/* Gives the buoyancy, drag and push of the waves on a hull, for a physics step of `seconds`. The
 * hull also presses on the water, which is what makes its splash and its wake. Call this once for
 * each hull before each ripple_advance, at least 30 times a second. One that is left out has been
 * lifted from the water, and so has one beyond the grid. Over dry cells the water counts as level
 * at y = 0: it is for your physics to keep hulls out of the ground. */
RippleStatus ripple_float(Ripple *water, const RippleHull *hull, float seconds, RippleLoad *load);

/* --- Drawing it. ripple.glsl, beside this header, reads the normal map and refracts light by it.
 */

typedef struct RippleNormalMap RippleNormalMap;

/* A texel for each cell, to upload as GL_RGB10_A2 with GL_UNSIGNED_INT_2_10_10_10_REV. From the
 * lowest, its ten-bit fields are the slopes along X and Z, and the curvature in cell widths. Each
 * is 512 + 1024 times its value, clipped. They stay valid until the next update. */
typedef struct {
    const uint32_t *texels;
    int width, length, stride;
} RippleTexels;

RippleStatus ripple_normal_map_create(RippleNormalMap **map);
void ripple_normal_map_destroy(RippleNormalMap *map);
/* Has later updates make gentle slopes `gain` times as steep, and steep ones ease towards `limit`,
 * so that faint rings show: a slope s becomes gain s / sqrt(1 + (gain |s| / limit)²). Such slopes
 * fit in bytes, which a software renderer filters faster, so upload these texels as GL_RGBA8. A
 * slope is 128 + 127 times its share of `limit`, and the curvature 128 + 1024 times its value,
 * clipped. Both arguments are from 0.001 to 1,000; or a gain of 0 goes back to ten bits. */
RippleStatus ripple_normal_map_boost(RippleNormalMap *map, float gain, float limit);
/* `swell` may be NULL, or another grid that is stretched over the same area and added: so rain on a
 * fine grid can ride gravity waves on a coarse one. `seconds_since` is as for ripple_blend. It
 * takes memory only when a size or the format changes. */
RippleStatus ripple_normal_map_update(RippleNormalMap *map, const Ripple *water,
                                      const Ripple *swell, float seconds_since,
                                      RippleTexels *texels);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif

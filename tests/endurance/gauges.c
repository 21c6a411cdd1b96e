#include "endurance/gauges.h"

#include "body_checks.h"
#include "render/gl_objects.h"

#include <dirent.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { THIRD = LOG_PERIODS / 3 };

static const struct {
    const char *name;
    double slack; /* allocators and drivers keep some memory in hand */
} gauges[GAUGE_COUNT] = {
    [GAUGE_HEAP] = {"heap KiB", 0.02},
    [GAUGE_RESIDENT] = {"resident KiB", 0.03},
    [GAUGE_FILES] = {"files", 0},
    [GAUGE_THREADS] = {"threads", 0},
    [GAUGE_GL_OBJECTS] = {"GL objects", 0.05}, /* meshes and programs are made when first seen */
};

static int count_entries(const char *path) {
    DIR *folder = opendir(path);
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder) closedir(folder);
    assert_true(count > 0);
    return count;
}

static double resident_bytes(void) {
    char line[128] = "", *second;
    FILE *file = fopen("/proc/self/statm", "r");
    assert_true(file && fgets(line, sizeof line, file) && fclose(file) == 0);
    (void)strtod(line, &second);
    return strtod(second, NULL) * (double)getpagesize();
}

void log_sample(Log *log) {
    struct mallinfo2 heap = mallinfo2();
    const double readings[GAUGE_COUNT] = {
        [GAUGE_HEAP] = (double)(heap.uordblks + heap.hblkhd) / 1024,
        [GAUGE_RESIDENT] = resident_bytes() / 1024,
        [GAUGE_FILES] = count_entries("/proc/self/fd"),
        [GAUGE_THREADS] = count_entries("/proc/self/task"),
        [GAUGE_GL_OBJECTS] = glIsTexture ? count_gl_objects() : 0,
    };
    double *peaks = log->periods[log->count].peaks;
    for (int gauge = 0; gauge < GAUGE_COUNT; gauge++)
        peaks[gauge] = fmax(peaks[gauge], readings[gauge]);
}

void log_end_period(Log *log, long frames) {
    log_sample(log);
    Period *period = &log->periods[log->count++];
    period->frames = (double)frames;
    period->cpu_seconds = (double)clock() / CLOCKS_PER_SEC - log->cpu_seconds;
    log->cpu_seconds += period->cpu_seconds;

    printf("%2d/%d:", log->count, LOG_PERIODS);
    for (int gauge = 0; gauge < GAUGE_COUNT; gauge++)
        printf(" %.0f %s,", period->peaks[gauge], gauges[gauge].name);
    printf(" %ld frames of %.3f ms CPU\n", frames, 1000 * period->cpu_seconds / period->frames);
    (void)fflush(stdout);
}

void assert_holdings_are_flat(const Log *log) {
    assert_int_equal(log->count, LOG_PERIODS);
    /* A sanitizer has a heap of its own, where it keeps what is freed; it finds leaks itself. */
    bool sanitized = log->periods[0].peaks[GAUGE_HEAP] == 0;
    for (int gauge = sanitized ? GAUGE_FILES : 0; gauge < GAUGE_COUNT; gauge++) {
        double before = 0, last = 0;
        for (int i = 0; i < LOG_PERIODS; i++) {
            double *peak = i < 2 * THIRD ? &before : &last;
            *peak = fmax(*peak, log->periods[i].peaks[gauge]);
        }
        if (last > before * (1 + gauges[gauge].slack))
            fail_msg("%s grew from %.0f to %.0f", gauges[gauge].name, before, last);
    }
}

static double mean_frame_seconds(const Period periods[THIRD]) {
    double seconds = 0, frames = 0;
    for (int i = 0; i < THIRD; i++) {
        seconds += periods[i].cpu_seconds;
        frames += periods[i].frames;
    }
    return seconds / frames;
}

/* Generous, since the demo's acts differ in cost. */
void assert_frame_time_is_flat(const Log *log) {
    assert_between(mean_frame_seconds(log->periods + 2 * THIRD), 0,
                   1.5 * mean_frame_seconds(log->periods));
}

static void assert_pool_is_sound(const ParticlePool *pool) {
    assert_in_range(pool->count, 0, pool->capacity);
    for (int i = 0; i < pool->count; i++) {
        assert_between(pool->life[i], 0, 1);
        for (int axis = 0; axis < 3; axis++) assert_between(pool->position[axis][i], -500, 500);
    }
}

void assert_world_is_sound(const App *app) {
    const World *world = app->sim.world;
    const Ripple *grids[] = {world->ripples, world->swell};
    for (int i = 0; i < 2; i++)
        assert_between(ripple_energy(grids[i]), 0,
                       100.0 * ripple_grid(grids[i]).width * ripple_grid(grids[i]).length);
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        assert_pool_is_sound(&world->effects.pools[kind]);

    assert_bodies_are_sound(world);

    float shares = 0;
    for (int weather = 0; weather < WEATHER_COUNT; weather++)
        shares += world->weather.share[weather];
    assert_near(shares, 1, 1e-3);
    assert_between(world->weather.hour, 0, 24);
    assert_between(world->bodies.targets[0].damage, 0, 1.001);
    assert_near(glms_vec3_norm(world->launcher.tube), 1, 1e-3);

    View view = simulation_view(app);
    assert_between(glms_vec3_norm(view.eye), 0, 500);
    assert_near(glms_vec3_norm(glms_vec3_cross(view.forward, view.up)), 1, 1e-3);
}

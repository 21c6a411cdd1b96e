#include "app/auto_quality.h"

#include "base/integers.h"

#include <math.h>

/* Scales, in twentieths. */
enum {
    FULL_SCALE = 20,
    FINE_SCALE = 15, /* under this, a lower quality looks better */
    FAIR_SCALE = 13, /* under this, so does a lower frame rate */
    LEAST_SCALE = 5,
};
/* Fewer rows save little, since the rest of a frame's work is then the most of it. */
enum { FEWEST_ROWS = 360 };
enum { SLOW_MACHINE_ROWS = 540 }; /* at most, to start with */
#define FAIR_PERIOD (1 / 30.0f)

enum { MEASURE_EVERY = 5 }; /* frames; waiting for the card costs a little of the overlap with it */
enum { SAMPLE_FRAMES = MEASURE_EVERY + 1 }; /* at least, so that two are measured */
#define SAMPLE_SECONDS 0.25f

/* How many samples in a row it takes, so that one hitch changes nothing. */
enum {
    TO_LOWER_SCALE = 2,
    TO_LEAVE_FAIR_SCALE = 16, /* which outlasts a chain of explosions */
    TO_RAISE_SCALE = 8,       /* doubled by each failure, unless frames are very cheap */
    MOST_DOUBLINGS = 8,
    TO_LOWER_QUALITY = 6,
    TO_RAISE_QUALITY = 12,
    TO_RETRY_QUALITY = 360, /* for the second and last time */
};

/* Shares of the period. The next quality up costs two to three times as much. */
#define LATE 1.02f
#define TOO_LATE 1.15f
#define AIM 0.8f
#define HEAVY 0.6f
#define LIGHT 0.3f

static int scale_for_rows(int rows, int height) {
    return int_clamp((FULL_SCALE * rows + height - 1) / height, LEAST_SCALE, FULL_SCALE);
}

AutoQuality auto_quality_start(bool is_slow_machine, int height) {
    if (!is_slow_machine) return (AutoQuality){QUALITY_HIGH, .scale_steps = FULL_SCALE};
    int scale = int_clamp(FAIR_SCALE, scale_for_rows(FEWEST_ROWS, height),
                          scale_for_rows(SLOW_MACHINE_ROWS, height));
    return (AutoQuality){QUALITY_LOW, .scale_steps = scale};
}

float auto_quality_scale(const AutoQuality *chooser) {
    return (float)chooser->scale_steps / FULL_SCALE;
}

bool auto_quality_wants_cost(const AutoQuality *chooser) {
    return chooser->sample.frames % MEASURE_EVERY == 0;
}

static void add_frame(AutoQuality *chooser, const FrameTiming *timing) {
    chooser->sample.frames++;
    chooser->sample.seconds += timing->interval;
    chooser->sample.intervals += fminf(timing->interval, 3 * timing->period);
    if (timing->cost <= 0) return;
    if (chooser->sample.measured++ == 0) chooser->sample.cheapest = timing->cost;
    chooser->sample.cheapest = fminf(chooser->sample.cheapest, timing->cost);
    chooser->sample.dearest = fmaxf(chooser->sample.dearest, timing->cost);
}

static bool can_lower_quality(const AutoQuality *chooser, const FrameTiming *timing) {
    return !timing->keeps_quality && chooser->quality > QUALITY_LOW;
}

static float period_at(const AutoQuality *chooser, int scale, const FrameTiming *timing) {
    bool is_last_resort = scale <= FAIR_SCALE && !can_lower_quality(chooser, timing);
    return is_last_resort ? fmaxf(timing->period, FAIR_PERIOD) : timing->period;
}

/* The largest scale at which a frame that now costs so much would take that share of its period,
 * if pixels were all of its cost. They are not, so a rise is safe, and a fall is no overshoot. */
static int affordable_scale(const AutoQuality *chooser, float cost, float share,
                            const FrameTiming *timing) {
    int scale = FULL_SCALE;
    for (; scale > LEAST_SCALE; scale--) {
        float growth = (float)scale / (float)chooser->scale_steps;
        if (cost * growth * growth <= share * period_at(chooser, scale, timing)) break;
    }
    return scale;
}

static void count_streaks(AutoQuality *chooser, const FrameTiming *timing, bool can_shrink) {
    int scale = chooser->scale_steps;
    float period = period_at(chooser, scale, timing), dearest = chooser->sample.dearest;
    bool late = chooser->sample.intervals >
                (can_shrink ? LATE : TOO_LATE) * period * (float)chooser->sample.frames;
    bool slow = late && chooser->sample.cheapest > HEAVY * period;
    bool roomy = !late && affordable_scale(chooser, dearest, AIM, timing) > scale;
    bool easy = !late && (scale == FULL_SCALE || timing->keeps_scale
                              ? dearest < LIGHT * timing->period
                              : affordable_scale(chooser, dearest, HEAVY, timing) > scale);
    chooser->streak.slow = slow ? chooser->streak.slow + 1 : 0;
    chooser->streak.roomy = roomy ? chooser->streak.roomy + 1 : 0;
    chooser->streak.easy = easy ? chooser->streak.easy + 1 : 0;
}

static void choose_scale(AutoQuality *chooser, const FrameTiming *timing, int least) {
    int scale = chooser->scale_steps;
    int to_lower = scale == FAIR_SCALE ? TO_LEAVE_FAIR_SCALE : TO_LOWER_SCALE;
    if (chooser->streak.slow >= to_lower && scale > least) {
        scale =
            int_min(affordable_scale(chooser, chooser->sample.cheapest, AIM, timing), scale - 1);
        chooser->failures.of_scale = int_min(chooser->failures.of_scale + 1, MOST_DOUBLINGS);
    } else if (chooser->streak.easy >= TO_RAISE_SCALE) {
        scale = affordable_scale(chooser, chooser->sample.dearest, HEAVY, timing);
        scale = int_max(scale, chooser->scale_steps);
        chooser->failures.of_scale = 0;
    } else if (chooser->streak.roomy >= TO_RAISE_SCALE << chooser->failures.of_scale) {
        scale++;
    }
    chooser->scale_steps = int_max(scale, least);
}

static void choose_quality(AutoQuality *chooser) {
    if (chooser->quality > QUALITY_LOW && chooser->streak.slow >= TO_LOWER_QUALITY) {
        chooser->failures.of_quality[chooser->quality--]++;
    } else if (chooser->quality < QUALITY_HIGH) {
        int failures = chooser->failures.of_quality[chooser->quality + 1];
        if (failures < 2 &&
            chooser->streak.easy >= (failures ? TO_RETRY_QUALITY : TO_RAISE_QUALITY))
            chooser->quality++;
    }
}

void auto_quality_update(AutoQuality *chooser, const FrameTiming *timing) {
    static const AutoQuality fresh;
    /* What was learnt at one size says little of a much smaller one. */
    int pixels = timing->width * timing->height;
    if (pixels < chooser->failures.pixels / 3 * 2) chooser->failures = fresh.failures;
    chooser->failures.pixels = int_max(chooser->failures.pixels, pixels);

    add_frame(chooser, timing);
    if (chooser->sample.seconds < SAMPLE_SECONDS || chooser->sample.frames < SAMPLE_FRAMES) return;

    AutoQuality before = *chooser;
    int least = int_max(scale_for_rows(FEWEST_ROWS, timing->height),
                        can_lower_quality(chooser, timing) ? FINE_SCALE : LEAST_SCALE);
    count_streaks(chooser, timing, !timing->keeps_scale && chooser->scale_steps > least);
    if (!timing->keeps_scale) choose_scale(chooser, timing, least);
    if (!timing->keeps_quality) choose_quality(chooser);
    if (chooser->quality != before.quality || chooser->scale_steps != before.scale_steps)
        chooser->streak = fresh.streak;
    chooser->sample = fresh.sample;
}

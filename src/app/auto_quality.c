#include "app/auto_quality.h"

#include <math.h>

enum {
    MEASURE_EVERY = 6,  /* frames; waiting for the card costs a little of the overlap with it */
    SLOW_SAMPLES = 2,   /* in a row, so that one explosion or hitch changes nothing */
    EASY_SAMPLES = 3,   /* before a better level is tried */
    RETRY_SAMPLES = 90, /* before it is tried for the second and last time */
};

#define SAMPLE_SECONDS 1.0f
/* Shares of the period. The next level up costs two to three times as much. */
#define LATE 1.15f
#define HEAVY 0.6f
#define LIGHT 0.3f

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

static Quality judge_sample(AutoQuality *chooser, Quality quality, float period) {
    bool late = chooser->sample.intervals > LATE * period * (float)chooser->sample.frames;
    bool slow = late && chooser->sample.cheapest > HEAVY * period;
    bool easy = !late && chooser->sample.dearest < LIGHT * period;
    chooser->slow_samples = slow ? chooser->slow_samples + 1 : 0;
    chooser->easy_samples = easy ? chooser->easy_samples + 1 : 0;

    if (quality > QUALITY_LOW && chooser->slow_samples >= SLOW_SAMPLES) {
        chooser->failures[quality]++;
        return quality - 1;
    }
    if (quality == QUALITY_HIGH) return quality;
    int failures = chooser->failures[quality + 1];
    bool earned =
        failures < 2 && chooser->easy_samples >= (failures ? RETRY_SAMPLES : EASY_SAMPLES);
    return earned ? quality + 1 : quality;
}

Quality auto_quality_update(AutoQuality *chooser, Quality quality, const FrameTiming *timing) {
    /* What was learnt at one size says little of a much smaller one. */
    if (timing->pixels < chooser->pixels / 3 * 2) *chooser = (AutoQuality){0};
    if (timing->pixels > chooser->pixels) chooser->pixels = timing->pixels;

    add_frame(chooser, timing);
    if (chooser->sample.seconds < SAMPLE_SECONDS || chooser->sample.measured == 0) return quality;
    Quality next = judge_sample(chooser, quality, timing->period);
    if (next != quality) chooser->slow_samples = chooser->easy_samples = 0;
    chooser->sample = (AutoQuality){0}.sample;
    return next;
}

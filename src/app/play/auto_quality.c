#include "app/play/auto_quality.h"

#include <math.h>

enum {
    WEIGH_EVERY = 6,   /* frames; waiting for the card costs a little of the overlap with it */
    SLOW_SPELLS = 2,   /* in a row, so that one explosion or hitch changes nothing */
    EASY_SPELLS = 3,   /* before a better level is tried */
    RETRY_SPELLS = 90, /* before it is tried for the second and last time */
};

#define SPELL_SECONDS 1.0f
/* Shares of the period. The next level up costs two to three times as much. */
#define LATE 1.15f
#define HEAVY 0.6f
#define LIGHT 0.3f

bool auto_quality_wants_weight(const AutoQuality *chooser) {
    return chooser->spell.frames % WEIGH_EVERY == 0;
}

static void add_frame(AutoQuality *chooser, const FrameTiming *timing) {
    chooser->spell.frames++;
    chooser->spell.seconds += timing->interval;
    chooser->spell.intervals += fminf(timing->interval, 3 * timing->period);
    if (timing->weight <= 0) return;
    if (chooser->spell.weighed++ == 0) chooser->spell.lightest = timing->weight;
    chooser->spell.lightest = fminf(chooser->spell.lightest, timing->weight);
    chooser->spell.heaviest = fmaxf(chooser->spell.heaviest, timing->weight);
}

static Quality judge_spell(AutoQuality *chooser, Quality quality, float period) {
    bool late = chooser->spell.intervals > LATE * period * (float)chooser->spell.frames;
    bool slow = late && chooser->spell.lightest > HEAVY * period;
    bool easy = !late && chooser->spell.heaviest < LIGHT * period;
    chooser->slow_spells = slow ? chooser->slow_spells + 1 : 0;
    chooser->easy_spells = easy ? chooser->easy_spells + 1 : 0;

    if (quality > QUALITY_LOW && chooser->slow_spells >= SLOW_SPELLS) {
        chooser->failures[quality]++;
        return quality - 1;
    }
    if (quality == QUALITY_HIGH) return quality;
    int failures = chooser->failures[quality + 1];
    bool earned = failures < 2 && chooser->easy_spells >= (failures ? RETRY_SPELLS : EASY_SPELLS);
    return earned ? quality + 1 : quality;
}

Quality auto_quality_update(AutoQuality *chooser, Quality quality, const FrameTiming *timing) {
    /* What was learnt at one size says little of a much smaller one. */
    if (timing->pixels < chooser->pixels / 3 * 2) *chooser = (AutoQuality){0};
    if (timing->pixels > chooser->pixels) chooser->pixels = timing->pixels;

    add_frame(chooser, timing);
    if (chooser->spell.seconds < SPELL_SECONDS || chooser->spell.weighed == 0) return quality;
    Quality next = judge_spell(chooser, quality, timing->period);
    if (next != quality) chooser->slow_spells = chooser->easy_spells = 0;
    chooser->spell = (AutoQuality){0}.spell;
    return next;
}

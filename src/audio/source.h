/* The one instrument that every sound is played on: a sine, or noise through a filter. */
#pragma once

#include "audio/block.h"
#include "base/random.h"

typedef enum {
    WAVE_SINE,
    WAVE_HISS,   /* noise round a pitch */
    WAVE_RUMBLE, /* noise below a pitch */
} Wave;

/* Every timbre has about the power of a sine of height 1, whatever its pitch and resonance. */
typedef struct {
    Wave wave;
    float hertz;
    float resonance; /* the filter's Q: 0.5 is broad, and 20 whistles */
} Timbre;

typedef struct {
    float bus[BUS_COUNT];
} Gains;

enum { NOISE_BLUR = 3 };

typedef struct {
    float state[2]; /* the sine and cosine, or the filter's two integrators */
    uint64_t noise;
    float last_noise[NOISE_BLUR];
    Gains gains; /* at the end of the last block */
} Source;

/* Silent, and with noise of its own. */
Source source_make(Random *random);

/* Adds a block, gliding to `level` times `place`. That glide is why nothing can click. */
void source_play(Source *source, Timbre timbre, const Gains *place, float level, Block *block);

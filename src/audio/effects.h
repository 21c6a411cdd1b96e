/* The effects on the master bus, in the order that they are applied. */
#pragma once

#include "audio/synth.h"

/* --- Reverb: a feedback delay network, for the banks and hills answering. */

enum { REVERB_LINES = 8, REVERB_LENGTH = 8192 };

/* All zeros is silence. */
typedef struct {
    float lines[REVERB_LINES][REVERB_LENGTH];
    int position;
    int blocks_left; /* until it has died away, and need not be computed */
} Reverb;

/* Adds the reverb of the REVERB_SEND bus to the two ears. */
void reverb_apply(Reverb *reverb, AudioBlock *block);

/* --- A muffler: the low-pass filter that water is to an ear that is under it. */

#define MUFFLED_HERTZ 520.0f

/* All zeros is ready. */
typedef struct {
    float band[SOUND_CHANNELS], low[SOUND_CHANNELS];
    float amount; /* at the end of the last block */
} Muffler;

/* `amount` runs from 0, which changes nothing, to 1. */
void muffler_apply(Muffler *muffler, float amount, AudioBlock *block);

/* --- DC blocker. Rumble below hearing would only use up the limiter's headroom. */

typedef struct {
    float low[SOUND_CHANNELS]; /* a one-pole low-pass of the signal, which is subtracted from it */
} DcBlocker;

void dc_blocker_apply(DcBlocker *blocker, AudioBlock *block);

/* --- A look-ahead limiter: it turns down just before the sound would clip, and slowly back up. */

/* Short of 1, since a video's codec or a device's resampler overshoots a little. */
#define LIMITER_CEILING 0.8f

/* How many blocks it sees ahead, and so how late it makes the sound. */
enum { LIMITER_BLOCKS = 4 };

/* All zeros is ready. */
typedef struct {
    float delayed[LIMITER_BLOCKS][SOUND_CHANNELS][BLOCK_FRAMES];
    float peaks[LIMITER_BLOCKS];
    int oldest;
    float reduction; /* one less the gain */
} Limiter;

/* Swaps the two ears' samples for earlier ones, which are within the ceiling. */
void limiter_apply(Limiter *limiter, AudioBlock *block);

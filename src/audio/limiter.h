/* Turns the sound down just before it would be too loud, and slowly back up, so it never clips. */
#pragma once

#include "audio/block.h"

/* Short of 1, since a film's codec or a device's resampler overshoots a little. */
#define LIMITER_CEILING 0.8f

/* How many blocks it sees ahead, and so how late it makes the sound. */
enum { LIMITER_BLOCKS = 4 };

/* All zeros is ready. */
typedef struct {
    float waiting[LIMITER_BLOCKS][SOUND_CHANNELS][BLOCK];
    float peaks[LIMITER_BLOCKS];
    int oldest;
    float cut; /* one less the gain */
} Limiter;

/* Swaps the two ears' samples for earlier ones, which are within the ceiling. */
void limiter_apply(Limiter *limiter, Block *block);

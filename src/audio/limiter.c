#include "audio/limiter.h"

#define RELEASE_SECONDS 0.3f

static float peak_of(const Block *block) {
    float peak = 0;
    for (int i = 0; i < BLOCK; i++)
        peak = glm_max(peak, glm_max(fabsf(block->bus[LEFT][i]), fabsf(block->bus[RIGHT][i])));
    return peak;
}

/* The cut to reach by the end of this block, if a peak starts `blocks_left` after this one does. */
static float cut_for(const Limiter *limiter, float peak, int blocks_left) {
    if (peak <= LIMITER_CEILING) return 0;
    float needed = 1 - LIMITER_CEILING / peak;
    if (needed <= limiter->cut || blocks_left <= 1) return needed;
    return limiter->cut + (needed - limiter->cut) / (float)blocks_left;
}

void limiter_apply(Limiter *limiter, Block *block) {
    float newest_peak = peak_of(block);
    float cut = fmaxf(block_ease(limiter->cut, 0, RELEASE_SECONDS),
                      cut_for(limiter, newest_peak, LIMITER_BLOCKS));
    for (int ahead = 0; ahead < LIMITER_BLOCKS; ahead++) {
        float peak = limiter->peaks[(limiter->oldest + ahead) % LIMITER_BLOCKS];
        cut = fmaxf(cut, cut_for(limiter, peak, ahead));
    }

    for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
        float *waiting = limiter->waiting[limiter->oldest][ear];
        for (int i = 0; i < BLOCK; i++) {
            float sample = waiting[i];
            waiting[i] = block->bus[ear][i];
            block->bus[ear][i] = sample * (1 - block_ramp(limiter->cut, cut, i));
        }
    }
    limiter->peaks[limiter->oldest] = newest_peak;
    limiter->oldest = (limiter->oldest + 1) % LIMITER_BLOCKS;
    limiter->cut = cut;
}

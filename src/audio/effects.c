#include "audio/effects.h"

#include "base/integers.h"

#include <string.h>

/* --- Reverb */

#define RT60_SECONDS 1.2f
#define REVERB_WET 0.075f

/* Time for the loudest sound to fall by 120 dB. */
enum { TAIL_BLOCKS = 12 * SOUND_RATE / 5 / BLOCK_FRAMES };

/* Primes, so that echoes seldom coincide. They are 20 to 140 ms, as in the open air. */
static const int delays[REVERB_LINES] = {1013, 1427, 1913, 2531, 3299, 4177, 5333, 6719};

/* Each trip through a line takes off some treble, and as much level as its length is due. */
static void read_line(const Reverb *reverb, int line, float *samples) {
    enum { SPAN = BLOCK_FRAMES + 2 };
    float past[SPAN];
    int start = (reverb->position - delays[line] + REVERB_LENGTH) % REVERB_LENGTH;
    int before_wrap = int_min(REVERB_LENGTH - start, SPAN);
    memcpy(past, reverb->lines[line] + start, before_wrap * sizeof(float));
    memcpy(past + before_wrap, reverb->lines[line], (SPAN - before_wrap) * sizeof(float));

    float feedback = exp2f(-9.966f * (float)delays[line] / (RT60_SECONDS * SOUND_RATE));
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = feedback * (0.5f * past[i + 1] + 0.25f * (past[i] + past[i + 2]));
}

/* The Hadamard transform shares every line among all of them, and multiplies the power by eight. */
static void hadamard_mix(float samples[REVERB_LINES][BLOCK_FRAMES]) {
    for (int bit = 1; bit < REVERB_LINES; bit *= 2)
        for (int line = 0; line < REVERB_LINES; line++) {
            if (line & bit) continue;
            for (int i = 0; i < BLOCK_FRAMES; i++) {
                float one = samples[line][i], other = samples[line | bit][i];
                samples[line][i] = one + other;
                samples[line | bit][i] = one - other;
            }
        }
}

static bool is_awake(Reverb *reverb, const float *sent) {
    int sounding = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) sounding |= sent[i] != 0;
    if (sounding) reverb->blocks_left = TAIL_BLOCKS;
    if (reverb->blocks_left == 1) memset(reverb, 0, sizeof *reverb);
    return reverb->blocks_left > 0 && reverb->blocks_left--;
}

void reverb_apply(Reverb *reverb, AudioBlock *block) {
    if (!is_awake(reverb, block->bus[REVERB_SEND])) return;

    float samples[REVERB_LINES][BLOCK_FRAMES];
    for (int line = 0; line < REVERB_LINES; line++) {
        read_line(reverb, line, samples[line]);
        float *ear = block->bus[line % 4 == 0 || line % 4 == 3 ? LEFT : RIGHT];
        for (int i = 0; i < BLOCK_FRAMES; i++) ear[i] += REVERB_WET * samples[line][i];
    }
    hadamard_mix(samples);
    for (int line = 0; line < REVERB_LINES; line++) {
        float *newest = reverb->lines[line] + reverb->position;
        for (int i = 0; i < BLOCK_FRAMES; i++)
            newest[i] = samples[line][i] * sqrtf(1.0f / REVERB_LINES) + block->bus[REVERB_SEND][i];
    }
    reverb->position = (reverb->position + BLOCK_FRAMES) % REVERB_LENGTH;
}

/* --- Muffler */

#define OPEN_HERTZ 9000.0f
#define MUFFLER_RESONANCE 0.9f
/* Over this much of the amount, the filter is faded in. */
#define MUFFLER_FADE 0.2f

/* A state-variable filter, whose cutoff slides down by octaves, a sample at a time. */
void muffler_apply(Muffler *muffler, float amount, AudioBlock *block) {
    if (amount == 0 && muffler->amount == 0) {
        *muffler = (Muffler){0};
        return;
    }
    float slopes[2];
    for (int end = 0; end < 2; end++)
        slopes[end] = tanf(GLM_PIf * OPEN_HERTZ / SOUND_RATE *
                           powf(MUFFLED_HERTZ / OPEN_HERTZ, end ? amount : muffler->amount));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float g = block_ramp(slopes[0], slopes[1], i);
        float wet = glm_smoothstep(0, MUFFLER_FADE, block_ramp(muffler->amount, amount, i));
        for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
            float *sample = &block->bus[ear][i];
            float band = (muffler->band[ear] + g * (*sample - muffler->low[ear])) /
                         (1 + g * (g + 1 / MUFFLER_RESONANCE));
            float low = muffler->low[ear] + g * band;
            muffler->band[ear] = 2 * band - muffler->band[ear];
            muffler->low[ear] = 2 * low - muffler->low[ear];
            *sample = glm_lerp(*sample, low, wet);
        }
    }
    for (int ear = 0; ear < SOUND_CHANNELS; ear++)
        if (fabsf(muffler->band[ear]) + fabsf(muffler->low[ear]) < INAUDIBLE * INAUDIBLE)
            muffler->band[ear] = muffler->low[ear] = 0;
    muffler->amount = amount;
}

/* --- DC blocker */

#define DC_CUTOFF_HERTZ 28.0f

void dc_blocker_apply(DcBlocker *blocker, AudioBlock *block) {
    const float rate = 2 * GLM_PIf * DC_CUTOFF_HERTZ / SOUND_RATE;
    float left = blocker->low[LEFT], right = blocker->low[RIGHT];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        left = left * (1 - rate) + block->bus[LEFT][i] * rate;
        right = right * (1 - rate) + block->bus[RIGHT][i] * rate;
        block->bus[LEFT][i] -= left;
        block->bus[RIGHT][i] -= right;
    }
    blocker->low[LEFT] = fabsf(left) < INAUDIBLE * INAUDIBLE ? 0 : left;
    blocker->low[RIGHT] = fabsf(right) < INAUDIBLE * INAUDIBLE ? 0 : right;
}

/* --- Limiter */

#define RELEASE_SECONDS 0.3f

static float peak_of(const AudioBlock *block) {
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = glm_max(peak, glm_max(fabsf(block->bus[LEFT][i]), fabsf(block->bus[RIGHT][i])));
    return peak;
}

/* The reduction to reach by the end of this block, if a peak starts `blocks_left` after this one
 * does. */
static float reduction_for(const Limiter *limiter, float peak, int blocks_left) {
    if (peak <= LIMITER_CEILING) return 0;
    float needed = 1 - LIMITER_CEILING / peak;
    if (needed <= limiter->reduction || blocks_left <= 1) return needed;
    return limiter->reduction + (needed - limiter->reduction) / (float)blocks_left;
}

void limiter_apply(Limiter *limiter, AudioBlock *block) {
    float newest_peak = peak_of(block);
    float reduction = fmaxf(block_smooth(limiter->reduction, 0, RELEASE_SECONDS),
                            reduction_for(limiter, newest_peak, LIMITER_BLOCKS));
    for (int ahead = 0; ahead < LIMITER_BLOCKS; ahead++) {
        float peak = limiter->peaks[(limiter->oldest + ahead) % LIMITER_BLOCKS];
        reduction = fmaxf(reduction, reduction_for(limiter, peak, ahead));
    }

    for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
        float *delayed = limiter->delayed[limiter->oldest][ear];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            float sample = delayed[i];
            delayed[i] = block->bus[ear][i];
            block->bus[ear][i] = sample * (1 - block_ramp(limiter->reduction, reduction, i));
        }
    }
    limiter->peaks[limiter->oldest] = newest_peak;
    limiter->oldest = (limiter->oldest + 1) % LIMITER_BLOCKS;
    limiter->reduction = reduction;
}

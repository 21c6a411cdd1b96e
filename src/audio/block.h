/* Sound is made in short blocks. Pitches change between blocks, and gains glide across them. */
#pragma once

#include "audio/sound.h"

#include <math.h>

enum { BLOCK = 64 };
enum { LEFT, RIGHT, ROOM, BUS_COUNT };

#define BLOCK_SECONDS ((float)BLOCK / SOUND_RATE)
/* 80 dB down, which nobody hears. Whatever fades stops here, long before floats turn subnormal. */
#define INAUDIBLE 1e-4f

/* What each ear hears directly, and what is sent to echo. */
typedef struct {
    float bus[BUS_COUNT][BLOCK];
} Block;

/* One block's step towards `goal`, covering two thirds of the way in `seconds`. It arrives. */
static inline float block_ease(float value, float goal, float seconds) {
    float gap = goal - value;
    return fabsf(gap) < INAUDIBLE ? goal : value + gap * (BLOCK_SECONDS / seconds);
}

/* A straight line that reaches `to` at the block's last sample. */
static inline float block_ramp(float from, float to, int sample) {
    return from + (to - from) * ((float)(sample + 1) / BLOCK);
}

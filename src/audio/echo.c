#include "audio/echo.h"

#include "base/integers.h"

#include <string.h>

#define SECONDS_TO_FALL_60_DB 1.2f
#define WETNESS 0.075f

/* Time for the loudest sound to fall by 120 dB. */
enum { TAIL_BLOCKS = 12 * SOUND_RATE / 5 / BLOCK };

/* Primes, so that echoes seldom coincide. They are 20 to 140 ms, as in the open air. */
static const int delays[ECHO_LINES] = {1013, 1427, 1913, 2531, 3299, 4177, 5333, 6719};

/* Each trip through a line takes off some treble, and as much level as its length is due. */
static void read_line(const Echo *echo, int line, float *samples) {
    enum { SPAN = BLOCK + 2 };
    float past[SPAN];
    int start = (echo->position - delays[line] + ECHO_LENGTH) % ECHO_LENGTH;
    int before_wrap = int_min(ECHO_LENGTH - start, SPAN);
    memcpy(past, echo->lines[line] + start, before_wrap * sizeof(float));
    memcpy(past + before_wrap, echo->lines[line], (SPAN - before_wrap) * sizeof(float));

    float keep = exp2f(-9.966f * (float)delays[line] / (SECONDS_TO_FALL_60_DB * SOUND_RATE));
    for (int i = 0; i < BLOCK; i++)
        samples[i] = keep * (0.5f * past[i + 1] + 0.25f * (past[i] + past[i + 2]));
}

/* The Hadamard transform shares every line among all of them, and multiplies the power by eight. */
static void scatter(float samples[ECHO_LINES][BLOCK]) {
    for (int bit = 1; bit < ECHO_LINES; bit *= 2)
        for (int line = 0; line < ECHO_LINES; line++) {
            if (line & bit) continue;
            for (int i = 0; i < BLOCK; i++) {
                float one = samples[line][i], other = samples[line | bit][i];
                samples[line][i] = one + other;
                samples[line | bit][i] = one - other;
            }
        }
}

static bool is_awake(Echo *echo, const float *sent) {
    int sounding = 0;
    for (int i = 0; i < BLOCK; i++) sounding |= sent[i] != 0;
    if (sounding) echo->blocks_left = TAIL_BLOCKS;
    if (echo->blocks_left == 1) memset(echo, 0, sizeof *echo);
    return echo->blocks_left > 0 && echo->blocks_left--;
}

void echo_play(Echo *echo, Block *block) {
    if (!is_awake(echo, block->bus[ROOM])) return;

    float samples[ECHO_LINES][BLOCK];
    for (int line = 0; line < ECHO_LINES; line++) {
        read_line(echo, line, samples[line]);
        float *ear = block->bus[line % 4 == 0 || line % 4 == 3 ? LEFT : RIGHT];
        for (int i = 0; i < BLOCK; i++) ear[i] += WETNESS * samples[line][i];
    }
    scatter(samples);
    for (int line = 0; line < ECHO_LINES; line++) {
        float *newest = echo->lines[line] + echo->position;
        for (int i = 0; i < BLOCK; i++)
            newest[i] = samples[line][i] * sqrtf(1.0f / ECHO_LINES) + block->bus[ROOM][i];
    }
    echo->position = (echo->position + BLOCK) % ECHO_LENGTH;
}

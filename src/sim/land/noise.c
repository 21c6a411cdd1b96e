#include "sim/land/noise.h"

#include <cglm/util.h>
#include <stdint.h>

/* The height at (x, y) of a randomly tilted plane through a lattice point. */
static float tilt(int column, int row, float x, float y) {
    uint32_t bits = (uint32_t)column * 0x8da6b343U + (uint32_t)row * 0xd8163841U + 0x68e31da4U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
    return ((float)(bits >> 24) / 127.5f - 1) * x + ((float)(bits >> 16 & 255) / 127.5f - 1) * y;
}

float noise(float x, float y) {
    int column = (int)x - (x < 0), row = (int)y - (y < 0);
    x -= (float)column;
    y -= (float)row;
    float across = glm_smooth(x), down = glm_smooth(y);
    float near = glm_lerp(tilt(column, row, x, y), tilt(column + 1, row, x - 1, y), across);
    float far =
        glm_lerp(tilt(column, row + 1, x, y - 1), tilt(column + 1, row + 1, x - 1, y - 1), across);
    return 1.7f * glm_lerp(near, far, down);
}

float noise_fractal(float x, float y, int octaves) {
    float sum = 0, strength = 0.7f;
    for (int octave = 0; octave < octaves; octave++) {
        sum += strength * noise(x, y);
        strength /= 2;
        /* Turning each octave hides the lattice. */
        float turned = 1.6f * x - 1.2f * y + 5.3f;
        y = 1.2f * x + 1.6f * y + 1.7f;
        x = turned;
    }
    return sum;
}

/* Smooth noise from integer arithmetic and polynomials, so the same on every processor. */
#pragma once

/* About -1 to 1, with features a unit apart. */
float noise(float x, float y);
/* Octaves of it, each half the size and half as strong as the last. */
float noise_fractal(float x, float y, int octaves);

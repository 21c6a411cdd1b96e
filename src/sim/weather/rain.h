/* Where and when raindrops fall. */
#pragma once

#include "sim/particles/pool.h"
#include "sim/weather/weather.h"

/* A drop starts this far up, at its terminal speed, so it is in the air for half a second. */
#define RAIN_HEIGHT 3.0f
#define RAIN_SPEED 6.0f
/* Radii in metres: larger than life, so that they can be seen. */
#define RAINDROP_SMALLEST 0.003f
#define RAINDROP_LARGEST 0.005f

typedef struct {
    Random random;
    float owed; /* the part of a drop that was due and has not yet fallen */
} Rain;

/* Drops a second on the pond: the weather's, unless `chosen` is zero or more. */
float rain_rate(const Climate *climate, float chosen);
/* How many drops fall in this tick. */
int rain_drops_due(Rain *rain, float rate);
/* A radius in metres. Most drops are small. */
float rain_drop_size(Rain *rain);

/* Lets go a drop that will land in the pond, and as many as the banks get meanwhile. */
void rain_release(Rain *rain, const Climate *climate, ParticlePool *drops);
/* The droplets that heavy rain knocks up from the water. */
void rain_rebound(Rain *rain, const Climate *climate, ParticlePool *spray, vec3s position);

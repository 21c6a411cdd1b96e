/* A spout's stream, and what it does to the water where it lands. */
#pragma once

#include "sim/foam.h"

/* The water leaves the lip level, at this many metres a second. */
#define SPOUT_SPEED 0.7f

float spout_fall_seconds(const Structure *spout);
vec3s spout_lip(const Structure *spout);
/* For every spout of the level. It keeps no state: the tick decides each drop. With no
 * swell it makes only ripples. */
void spouts_step(const Level *level, Ripple *ripples, Ripple *swell, Foam *foam, uint64_t tick);

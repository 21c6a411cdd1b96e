#pragma once

#include "sim/compute/kernel.h"
#include "sim/particles/pool.h"

/* Moves the particles of the blocks from `first` up to `end` on by a tick, and sets the pool's
 * `dead` bits for them. The unused end of the last block is moved too, and means nothing. */
typedef void PoolMove(const ParticlePool *pool, int first, int end);
KERNEL_DECLARE(PoolMove, pool_move);

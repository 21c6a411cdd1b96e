/* A quick checksum of simulation state, by xxHash. It shows accidents, and is no defence against
 * forgery. */
#pragma once

#include "base/simd.h"

#include <stddef.h>
#include <stdint.h>

/* Folds `size` bytes into `hash`, which may start as anything. Mind the padding in structs. */
typedef uint32_t HashBytes(uint32_t hash, const void *bytes, size_t size);
HashBytes hash_bytes;
KERNEL_DECLARE(HashBytes, hash_bytes);
/* For megabytes, with the machine's vectors and threads. The result depends on neither. */
uint32_t hash_bulk(uint32_t hash, const void *bytes, size_t size, const Cpu *cpu);

#include "base/hash.h"
#include "base/simd_vector.h"

/* Inlined, xxHash uses the widest vectors that this file is compiled for. */
#define XXH_INLINE_ALL
#include <xxhash.h>

uint32_t KERNEL(hash_bytes)(uint32_t hash, const void *bytes, size_t size) {
    return (uint32_t)XXH3_64bits_withSeed(bytes, size, hash);
}

#pragma once

#include "base/simd.h"

#include <stddef.h>
#include <stdint.h>

/* Enough independent running hashes to hide the time that a multiplication takes. */
enum { HASH_STRANDS = 2 * SIMD_BLOCK, HASH_ROUND_BYTES = HASH_STRANDS * sizeof(uint32_t) };

/* Folds a word, or a vector of words, into `hash`. Both steps can be undone, so a change in any one
 * word always changes the result; the shift brings high bits, such as signs, back down. */
#define HASH_FOLD(hash, word)                                                                      \
    do {                                                                                           \
        (hash) = ((hash) ^ (word)) * 0x9E3779B1u;                                                  \
        (hash) ^= (hash) >> 15;                                                                    \
    } while (0)

/* Deals the words of `rounds` rounds out to the strands in turn. */
typedef void HashStrands(uint32_t strands[HASH_STRANDS], const unsigned char *bytes, size_t rounds);
KERNEL_DECLARE(HashStrands, hash_strands);

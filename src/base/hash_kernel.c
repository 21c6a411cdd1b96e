#include "base/hash_kernel.h"

#include "base/simd_vector.h"

void KERNEL(hash_strands)(uint32_t strands[HASH_STRANDS], const unsigned char *bytes,
                          size_t rounds) {
    Words hashes[HASH_STRANDS / LANES];
    memcpy(hashes, strands, sizeof hashes);
    for (size_t round = 0; round < rounds; round++) {
        for (int i = 0; i < HASH_STRANDS / LANES; i++, bytes += sizeof(Words)) {
            Words words;
            memcpy(&words, bytes, sizeof words);
            HASH_FOLD(hashes[i], words);
        }
    }
    memcpy(strands, hashes, sizeof hashes);
}

#include "base/hash.h"

#include "base/hash_kernel.h"

#include <string.h>

/* Bulk data is cut by its size alone, so the number of threads cannot matter. */
enum { PIECE_MIN_BYTES = 512 * 1024, PIECES_MAX = 16 };

typedef struct {
    HashStrands *kernel;
    const unsigned char *bytes;
    size_t size;
    uint32_t hashes[PIECES_MAX];
} Pieces;

static uint32_t hash_word_by_word(uint32_t hash, const unsigned char *bytes, size_t size) {
    size_t at = 0;
    for (uint32_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        HASH_FOLD(hash, word);
    }
    for (; at < size; at++) HASH_FOLD(hash, bytes[at]);
    HASH_FOLD(hash, (uint32_t)size + 1);
    return hash;
}

static uint32_t hash_with(HashStrands *kernel, uint32_t hash, const unsigned char *bytes,
                          size_t size) {
    size_t rounds = size / HASH_ROUND_BYTES;
    if (rounds > 0) {
        uint32_t strands[HASH_STRANDS];
        for (int i = 0; i < HASH_STRANDS; i++) strands[i] = i + 1;
        kernel(strands, bytes, rounds);
        hash = hash_word_by_word(hash, (const unsigned char *)strands, sizeof strands);
        bytes += rounds * HASH_ROUND_BYTES;
    }
    return hash_word_by_word(hash, bytes, size % HASH_ROUND_BYTES);
}

uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size) {
    return hash_with(hash_strands_baseline, hash, bytes, size);
}

static void hash_piece(void *work, int piece, int count) {
    Pieces *pieces = work;
    size_t each = pieces->size / count / HASH_ROUND_BYTES * HASH_ROUND_BYTES;
    size_t start = piece * each;
    size_t size = piece == count - 1 ? pieces->size - start : each;
    pieces->hashes[piece] = hash_with(pieces->kernel, 0, pieces->bytes + start, size);
}

uint32_t hash_bulk(uint32_t hash, const void *bytes, size_t size, const Cpu *cpu) {
    Pieces pieces = {.kernel = KERNEL_PICK(hash_strands, cpu), .bytes = bytes, .size = size};
    int count = 1;
    while (count < PIECES_MAX && size / count / 2 >= PIECE_MIN_BYTES) count *= 2;
    parallel_for(&cpu->parallel, hash_piece, &pieces, count);
    return hash_bytes(hash, pieces.hashes, count * sizeof pieces.hashes[0]);
}

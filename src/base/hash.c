#include "base/hash.h"

/* Bulk data is cut by its size alone, so the number of threads cannot matter. */
enum { PIECE_MIN_BYTES = 512 * 1024, PIECES_MAX = 16 };

typedef struct {
    HashBytes *kernel;
    const char *bytes;
    size_t size;
    uint32_t hashes[PIECES_MAX];
} Pieces;

uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size) {
    return hash_bytes_baseline(hash, bytes, size);
}

static void hash_piece(void *work, int piece, int count) {
    Pieces *pieces = work;
    size_t start = pieces->size * piece / count, end = pieces->size * (piece + 1) / count;
    pieces->hashes[piece] = pieces->kernel(0, pieces->bytes + start, end - start);
}

uint32_t hash_bulk(uint32_t hash, const void *bytes, size_t size, const Cpu *cpu) {
    Pieces pieces = {.kernel = KERNEL_PICK(hash_bytes, cpu), .bytes = bytes, .size = size};
    int count = 1;
    while (count < PIECES_MAX && size / count / 2 >= PIECE_MIN_BYTES) count *= 2;
    parallel_for(&cpu->parallel, hash_piece, &pieces, count);
    return hash_bytes(hash, pieces.hashes, count * sizeof pieces.hashes[0]);
}

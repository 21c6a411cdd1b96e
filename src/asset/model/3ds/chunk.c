#include "asset/model/3ds/chunk.h"

enum { HEADER_BYTES = 6, LONGEST_PADDING = 512, KIND_MAIN = 0x4D4D, KIND_PROJECT = 0xC23D };

typedef struct {
    const uint8_t *start, *end;
    bool shorter;
    ChunkReader read;
    void *context;
    Error *error;
} Walk;

static const uint8_t *take_or_null(Chunk *chunk, size_t size) {
    if (size > (size_t)(chunk->end - chunk->at)) chunk->ran_out = true;
    if (chunk->ran_out) return NULL;
    chunk->at += size;
    return chunk->at - size;
}

const uint8_t *chunk_take(Chunk *chunk, size_t size) {
    static const uint8_t zeros[16];
    const uint8_t *taken = take_or_null(chunk, size);
    return taken ? taken : zeros;
}

unsigned chunk_word(Chunk *chunk) {
    return bytes_little16(chunk_take(chunk, 2));
}

float chunk_float(Chunk *chunk) {
    return bytes_little_float(chunk_take(chunk, 4));
}

vec3s chunk_vector(Chunk *chunk) {
    return chunk_vector_at(chunk_take(chunk, 12));
}

const char *chunk_name(Chunk *chunk) {
    const uint8_t *zero = memchr(chunk->at, 0, (size_t)(chunk->end - chunk->at));
    return (const char *)chunk_take(chunk, zero ? (size_t)(zero - chunk->at) + 1 : SIZE_MAX);
}

ChunkList chunk_list(Chunk *chunk, size_t item_size) {
    unsigned count = chunk_word(chunk);
    const uint8_t *items = take_or_null(chunk, count * item_size);
    return (ChunkList){items, items ? (int)count : 0};
}

static bool cut_off(const Walk *walk) {
    return error_set(walk->error, "the file is cut off: it ends after %lu of its %lu bytes",
                     (unsigned long)(walk->end - walk->start),
                     (unsigned long)bytes_little32(walk->start + 2));
}

static bool damaged(const Walk *walk, const uint8_t *header, const char *cause) {
    return error_set(walk->error, "the file is damaged: chunk %04X at byte %lu %s",
                     (unsigned)bytes_little16(header), (unsigned long)(header - walk->start),
                     cause);
}

/* Reads the next chunk inside `parent`, and leaves `parent` at the one after it. A branch is left
 * at its first child. */
static bool enter(const Walk *walk, Chunk *parent, Chunk *chunk, bool *is_branch) {
    const uint8_t *header = parent->at;
    size_t length = bytes_little32(header + 2), room = (size_t)(parent->end - header);
    bool overruns = length > room;
    if (length < HEADER_BYTES) return damaged(walk, header, "is shorter than its own header");
    bool past_file_end = overruns && walk->shorter && parent->end == walk->end;

    *chunk = (Chunk){.at = header + HEADER_BYTES,
                     .end = header + (overruns ? room : length),
                     .kind = bytes_little16(header),
                     .parent_kind = parent->kind,
                     .overruns = overruns};
    ChunkResult result = walk->read(walk->context, chunk);
    if (past_file_end && (chunk->ran_out || result == CHUNK_UNKNOWN)) return cut_off(walk);
    if (chunk->ran_out) return damaged(walk, header, "is too short for what it holds");
    if (result == CHUNK_REFUSED) return false;
    /* With no way to tell where it really ends, passing over it might lose what follows. */
    if (result == CHUNK_UNKNOWN && overruns)
        return damaged(walk, header, "is longer than the chunk that holds it");
    *is_branch = result == CHUNK_BRANCH;
    parent->at = overruns && !*is_branch ? chunk->at : chunk->end;
    return true;
}

static bool starts_a_chunk(const uint8_t *at, const uint8_t *end) {
    if (end - at < HEADER_BYTES) return false;
    size_t length = bytes_little32(at + 2);
    return length >= HEADER_BYTES && length <= (size_t)(end - at);
}

/* No chunk is of kind 0, so zeros in a chunk's place are padding. Returns how many there were. */
static size_t skip_padding(Chunk *parent) {
    const uint8_t *start = parent->at, *at = start;
    if (parent->end - at < 2 || bytes_little16(at) != 0) return 0;
    while (at < parent->end && *at == 0) at++;
    /* The last zero may be the low byte of the next chunk's kind. */
    if (at < parent->end && !starts_a_chunk(at, parent->end)) at--;
    parent->at = at;
    return (size_t)(at - start);
}

bool chunk_walk(const uint8_t *bytes, size_t size, ChunkReader read, void *context, bool *shorter,
                Error *error) {
    if (size == 0) return error_set(error, "the file is empty");
    unsigned kind = size < 2 ? 0 : bytes_little16(bytes);
    if (kind != KIND_MAIN && kind != KIND_PROJECT) return error_set(error, "not a 3DS model");
    if (size < HEADER_BYTES) return error_set(error, "the file is cut off in its first chunk");

    size_t length = bytes_little32(bytes + 2);
    *shorter = length > size;
    Walk walk = {bytes, bytes + (*shorter ? size : length), *shorter, read, context, error};
    if (length < HEADER_BYTES) return damaged(&walk, bytes, "is shorter than its own header");

    Chunk open[CHUNK_MAX_NESTING + 1] = {
        {.at = bytes + HEADER_BYTES, .end = walk.end, .kind = kind}};
    for (int depth = 0; depth >= 0;) {
        Chunk *parent = &open[depth];
        /* A download that stopped early can leave a file of full length that ends in zeros. */
        if (skip_padding(parent) > LONGEST_PADDING && parent->at == walk.end) *shorter = true;
        if (parent->end - parent->at < HEADER_BYTES) {
            if (walk.shorter && parent->end == walk.end && parent->at < parent->end)
                return cut_off(&walk);
            depth--;
            continue;
        }
        if (depth == CHUNK_MAX_NESTING)
            return error_set(error, "its chunks nest deeper than the limit of %d", depth);
        bool is_branch = false;
        if (!enter(&walk, parent, &open[depth + 1], &is_branch)) return false;
        if (is_branch) depth++;
    }
    return true;
}

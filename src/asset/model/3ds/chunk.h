/* The 3DS container. A chunk is a 16-bit kind, a 32-bit length that counts those six bytes, its own
 * data, and then any chunks inside it. */
#pragma once

#include "asset/bytes.h"
#include "base/error.h"

#include <cglm/struct.h>

enum { CHUNK_MAX_NESTING = 64 };

typedef struct {
    const uint8_t *bytes;
    int count;
} ChunkList;

typedef struct {
    const uint8_t *at, *end; /* what is left to read of it */
    unsigned kind, parent_kind;
    bool overruns; /* its length goes past the end of its parent */
    bool ran_out;  /* something was asked of it that it does not hold */
} Chunk;

/* Once a chunk has run out, these give zeros, an empty name or an empty list. */
const uint8_t *chunk_take(Chunk *chunk, size_t size); /* up to 16 bytes */
unsigned chunk_word(Chunk *chunk);
float chunk_float(Chunk *chunk);
vec3s chunk_vector(Chunk *chunk);
const char *chunk_name(Chunk *chunk);
/* A 16-bit count, and that many items. */
ChunkList chunk_list(Chunk *chunk, size_t item_size);

static inline vec3s chunk_vector_at(const uint8_t *at) {
    return (vec3s){
        {bytes_little_float(at), bytes_little_float(at + 4), bytes_little_float(at + 8)}};
}

typedef enum {
    CHUNK_UNKNOWN, /* to be passed over */
    CHUNK_LEAF,    /* its data was read */
    CHUNK_BRANCH,  /* its data was read, and chunks follow */
    CHUNK_REFUSED, /* the reader has set the error */
} ChunkResult;

typedef ChunkResult (*ChunkReader)(void *context, Chunk *chunk);

/* Hands each chunk of a file to `read`, parents first. Some exporters overstate lengths, which is
 * forgiven where all that a chunk holds is whole, and some pad chunks with zeros. `shorter` tells
 * if the file holds less than it says. */
bool chunk_walk(const uint8_t *bytes, size_t size, ChunkReader read, void *context, bool *shorter,
                Error *error);

/* Every element is an id, a size and that many bytes, which may be more elements. The ids that
 * matter here each have one place in the tree, so this enters a parent and never has to leave. */
#include "app/slides/matroska.h"

#include <SDL_stdinc.h>

enum {
    ID_SEGMENT = 0x18538067,
    ID_TRACKS = 0x1654AE6B,
    ID_TRACK_ENTRY = 0xAE,
    ID_DEFAULT_DURATION = 0x23E383,
    ID_VIDEO = 0xE0,
    ID_FLAG_INTERLACED = 0x9A,
    ID_PIXEL_WIDTH = 0xB0,
    ID_PIXEL_HEIGHT = 0xBA,
    ID_DISPLAY_WIDTH = 0x54B0,
    ID_DISPLAY_HEIGHT = 0x54BA,
    ID_COLOUR = 0x55B0,
    ID_MATRIX = 0x55B1,
    ID_TRANSFER = 0x55BA,
    ID_PRIMARIES = 0x55BB,
    ID_CLUSTER = 0x1F43B675,
    ID_TIMESTAMP = 0xE7,
    ID_BLOCK_GROUP = 0xA0,
    ID_BLOCK = 0xA1,
    ID_SIMPLE_BLOCK = 0xA3,
};

/* A block starts with its track's number, its time from the cluster's, and flags. */
enum { BLOCK_HEADER_BYTES = 4 };
#define LONGEST_TIME (1000000000 * SECOND)

/* Adds bytes to the low end of `number`. */
static bool read_digits(Matroska *matroska, uint64_t count, uint64_t *number) {
    uint8_t bytes[sizeof *number];
    if (process_read(matroska->source, bytes, count) != count) return false;
    for (size_t i = 0; i < count; i++) *number = *number << 8 | bytes[i];
    return true;
}

/* The first bit that is set tells how many bytes follow. An id keeps that bit. */
static bool read_variable(Matroska *matroska, bool is_id, uint64_t *number) {
    *number = 0;
    if (!read_digits(matroska, 1, number) || *number == 0) return false;
    int more = 0;
    while (!(*number & 0x80u >> more)) more++;
    if (!is_id) *number ^= 0x80u >> more;
    return read_digits(matroska, (uint64_t)more, number);
}

bool matroska_skip(Matroska *matroska, uint64_t size) {
    char bytes[1 << 15];
    for (size_t part; (part = SDL_min(size, sizeof bytes)) > 0; size -= part)
        if (process_read(matroska->source, bytes, part) != part) return false;
    return true;
}

static bool is_parent(uint64_t id) {
    return id == ID_SEGMENT || id == ID_TRACKS || id == ID_TRACK_ENTRY || id == ID_VIDEO ||
           id == ID_COLOUR || id == ID_CLUSTER || id == ID_BLOCK_GROUP;
}

static bool read_leaf(Matroska *matroska, uint64_t id, uint64_t size) {
    uint64_t number = 0;
    if (size > sizeof number) return matroska_skip(matroska, size);
    if (!read_digits(matroska, size, &number)) return false;
    MatroskaTrack *track = &matroska->track;
    int small = (int)SDL_min(number, SDL_MAX_SINT32);
    switch (id) {
    case ID_DEFAULT_DURATION:
        track->frame_length = (Nanoseconds)SDL_min(number, LONGEST_TIME);
        break;
    case ID_FLAG_INTERLACED: track->is_interlaced = number == 1; break;
    case ID_PIXEL_WIDTH: track->width = small; break;
    case ID_PIXEL_HEIGHT: track->height = small; break;
    case ID_DISPLAY_WIDTH: track->display_width = small; break;
    case ID_DISPLAY_HEIGHT: track->display_height = small; break;
    case ID_MATRIX: track->matrix = small; break;
    case ID_TRANSFER: track->transfer = small; break;
    case ID_PRIMARIES: track->primaries = small; break;
    case ID_TIMESTAMP:
        matroska->cluster_milliseconds = (int64_t)SDL_min(number, LONGEST_TIME / MILLISECOND);
        break;
    default: break;
    }
    return true;
}

bool matroska_next_frame(Matroska *matroska, Nanoseconds *time, uint64_t *size) {
    for (uint64_t id; read_variable(matroska, true, &id) && read_variable(matroska, false, size);) {
        if (id == ID_BLOCK || id == ID_SIMPLE_BLOCK) {
            uint64_t header = 0;
            if (*size < BLOCK_HEADER_BYTES || !read_digits(matroska, BLOCK_HEADER_BYTES, &header))
                return false;
            *size -= BLOCK_HEADER_BYTES;
            *time = (matroska->cluster_milliseconds + (int16_t)(header >> 8)) * MILLISECOND;
            return true;
        }
        if (!is_parent(id) && !read_leaf(matroska, id, *size)) return false;
    }
    return false;
}

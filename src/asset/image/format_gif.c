/* A GIF's first frame, on its canvas. SDL2_image decodes the frame, but it tells neither its place
 * nor that the file ended early, so the blocks are walked here first. */
#include "asset/bytes.h"
#include "asset/image/image_reader.h"
#include "base/integers.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { HEADER_BYTES = 13, DESCRIPTOR_BYTES = 10, EXTENSION = '!', FRAME = ',' };

static int palette_bytes(uint8_t flags) {
    return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/* Past a run of sub-blocks that each start with their length; -1 if the file ends first. */
static int64_t skip_sub_blocks(const ImageReader *reader, int64_t at) {
    for (; at < reader->size; at += 1 + reader->bytes[at])
        if (reader->bytes[at] == 0) return at + 1;
    return -1;
}

static void read_extension(Metadata *metadata, const uint8_t *start, const uint8_t *end) {
    enum { NAME_BYTES = 14 };
    if (end - start <= NAME_BYTES) return;
    const uint8_t *at = start + NAME_BYTES;
    if (memcmp(start, "!\xFF\x0BXMP DataXMP", NAME_BYTES) == 0) /* not cut into sub-blocks */
        metadata_read_xmp(metadata, at, (size_t)(end - at));
    if (memcmp(start, "!\xFF\x0BICCRGBG1012", NAME_BYTES) != 0 || metadata->icc) return;
    metadata->icc = malloc((size_t)(end - at));
    for (; metadata->icc && *at; at += 1 + *at) {
        memcpy(metadata->icc + metadata->icc_size, at + 1, *at);
        metadata->icc_size += *at;
    }
}

/* Reads the metadata, and finds the first frame's descriptor. NULL if there is none. */
static const uint8_t *walk_blocks(ImageReader *reader, bool *is_whole) {
    const uint8_t *first = NULL;
    int64_t at = reader->size < HEADER_BYTES ? -1 : HEADER_BYTES + palette_bytes(reader->bytes[10]);
    while (at >= 0 && at + DESCRIPTOR_BYTES <= reader->size && reader->bytes[at] != ';') {
        const uint8_t *block = reader->bytes + at;
        if (block[0] == EXTENSION) {
            at = skip_sub_blocks(reader, at + 2);
            if (at >= 0) read_extension(&reader->metadata, block, reader->bytes + at);
        } else if (block[0] == FRAME) {
            at = skip_sub_blocks(reader, at + DESCRIPTOR_BYTES + palette_bytes(block[9]) + 1);
            if (!first) {
                first = block;
                *is_whole = at >= 0;
            }
        } else {
            at++; /* a stray byte */
        }
    }
    return first;
}

bool format_read_gif(ImageReader *reader) {
    if (!image_reader_load_file(reader)) return false;
    bool is_whole = false;
    const uint8_t *frame = walk_blocks(reader, &is_whole);
    if (!frame) return image_reader_damaged(reader, NULL);

    /* As in browsers, a canvas that is too small grows. */
    int left = (int)bytes_little16(frame + 1), top = (int)bytes_little16(frame + 3);
    int right = left + (int)bytes_little16(frame + 5),
        bottom = top + (int)bytes_little16(frame + 7);
    if (!image_reader_begin(reader, int_max((int)bytes_little16(reader->bytes + 6), right),
                            int_max((int)bytes_little16(reader->bytes + 8), bottom),
                            (RowFormat){COLOUR_RGB, 8}))
        return false;
    if (!is_whole || right == left || bottom == top) return image_reader_damaged(reader, NULL);
    return image_reader_add_with_sdl(reader, IMG_LoadGIF_RW, left, top);
}

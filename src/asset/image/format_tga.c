/* TGA. SDL2_image refuses grey with alpha, ignores a right-to-left order and does not notice a file
 * that ends early; checking for that is already most of decoding it. */
#include "asset/bytes.h"
#include "asset/image/image_reader.h"

/* Where the header's fields are. */
enum {
    ID_LENGTH,
    HAS_PALETTE,
    KIND,
    FIRST_INDEX,
    PALETTE_LENGTH = 5,
    PALETTE_BITS = 7,
    WIDTH = 12,
    HEIGHT = 14,
    BITS = 16,
    DESCRIPTOR,
    HEADER_BYTES
};
enum { INDEXED = 1, TRUE_COLOUR, GREY, RUN_LENGTH_FLAG = 8 };

typedef struct {
    const uint8_t *header, *palette;
    const uint8_t *at, *end;
    const uint8_t *pixel; /* the latest */
    int packet_left;
    bool packet_repeats;
} Tga;

static bool is_colour_depth(int bits) {
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

/* TGA has no signature, but few other files have a header that makes sense as one. */
bool format_is_tga(const uint8_t *header) {
    int kind = header[KIND] & ~RUN_LENGTH_FLAG, bits = header[BITS];
    if (header[HAS_PALETTE] > 1) return false;
    if (kind == TRUE_COLOUR) return is_colour_depth(bits);
    bool has_palette = header[HAS_PALETTE] && is_colour_depth(header[PALETTE_BITS]);
    return (bits == 8 || bits == 16) && (kind == GREY || (kind == INDEXED && has_palette));
}

static bool next_pixel(Tga *tga) {
    bool starts_packet = (tga->header[KIND] & RUN_LENGTH_FLAG) && tga->packet_left-- == 0;
    if (starts_packet) {
        if (tga->at == tga->end) return false;
        tga->packet_repeats = *tga->at & 0x80;
        tga->packet_left = *tga->at++ & 0x7F;
    }
    if (tga->packet_repeats && !starts_packet) return true;
    int size = (tga->header[BITS] + 7) / 8;
    if (tga->end - tga->at < size) return false;
    tga->pixel = tga->at;
    tga->at += size;
    return true;
}

static void unpack_colour(uint8_t *rgba, const uint8_t *stored, int bits) {
    for (int i = 0; i < 3; i++)
        rgba[2 - i] = bits > 16
                          ? stored[i]
                          : (uint8_t)(((bytes_little16(stored) >> 5 * i & 31) * 255 + 15) / 31);
    rgba[3] = bits == 32 ? stored[3] : 255;
}

static bool unpack_pixel(uint8_t *rgba, const Tga *tga) {
    const uint8_t *header = tga->header, *stored = tga->pixel;
    int kind = header[KIND] & ~RUN_LENGTH_FLAG, bits = header[BITS];
    if (kind == TRUE_COLOUR) {
        unpack_colour(rgba, stored, bits);
    } else if (kind == GREY) {
        memset(rgba, stored[0], 3);
        rgba[3] = bits == 16 ? stored[1] : 255;
    } else {
        uint32_t index = bits == 16 ? bytes_little16(stored) : stored[0];
        index -= bytes_little16(header + FIRST_INDEX);
        if (index >= bytes_little16(header + PALETTE_LENGTH)) return false;
        bits = header[PALETTE_BITS];
        unpack_colour(rgba, tga->palette + index * ((bits + 7) / 8), bits);
    }
    return true;
}

bool format_read_tga(ImageReader *reader) {
    /* The corner that comes first, as an orientation: bottom left and right, top left and right. */
    static const int orientations[] = {4, 3, 1, 2};
    if (reader->size < HEADER_BYTES) return image_reader_damaged(reader, NULL);
    if (!image_reader_load_file(reader)) return false;
    const uint8_t *header = reader->bytes;
    reader->metadata.orientation = orientations[header[DESCRIPTOR] >> 4 & 3];
    reader->alpha_is_padding = true;
    if (!image_reader_begin(reader, bytes_little16(header + WIDTH), bytes_little16(header + HEIGHT),
                            (RowFormat){COLOUR_RGB, 8}))
        return false;

    int64_t palette_at = HEADER_BYTES + header[ID_LENGTH];
    int64_t pixels_at = palette_at + header[HAS_PALETTE] * bytes_little16(header + PALETTE_LENGTH) *
                                         ((header[PALETTE_BITS] + 7) / 8);
    if (pixels_at > reader->size) return image_reader_damaged(reader, NULL);
    Tga tga = {.header = header,
               .palette = header + palette_at,
               .at = header + pixels_at,
               .end = header + reader->size};
    uint8_t *row = reader->row;
    for (int y = 0; y < reader->height; y++) {
        for (int x = 0; x < reader->width; x++)
            if (!next_pixel(&tga) || !unpack_pixel(row + x * 4, &tga))
                return image_reader_damaged(reader, NULL);
        image_reader_add_row(reader, row);
    }
    return true;
}

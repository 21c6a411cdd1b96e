/* BMP. SDL2_image decodes the usual forms. It knows only a few sets of bit masks and no colour
 * spaces, so those are read here. */
#include "asset/bytes.h"
#include "asset/image/image_reader.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>

/* Where the fields are, from the start of the file. */
enum {
    PIXELS_AT = 10,
    HEADER_SIZE = 14,
    WIDTH = 18,
    HEIGHT = 22,
    BITS = 28,
    COMPRESSION = 30,
    MASKS = 54,
    SPACE = 70,
    ENDPOINTS = 74,
    GAMMAS = 110,
    PROFILE_AT = 126,
    PROFILE_SIZE = 130,
    LONGEST_HEADER = 138
};
enum { OS2_HEADER = 12, V3_HEADER = 56, V4_HEADER = 108, V5_HEADER = 124 };
enum { BIT_FIELDS = 3, HOLDS_JPEG, HOLDS_PNG, ALPHA_BIT_FIELDS };

static void read_endpoints(Metadata *metadata, const uint8_t *header) {
    for (int i = 0; i < 3; i++) {
        float xyz[3];
        for (int k = 0; k < 3; k++)
            xyz[k] = (float)bytes_little32(header + ENDPOINTS + 12 * i + 4 * k);
        if (xyz[0] == 0) return; /* most files leave them empty */
        for (int k = 0; k < 2; k++)
            metadata->primaries.xy[i][k] = xyz[k] / (xyz[0] + xyz[1] + xyz[2]);
    }
    metadata->primaries.xy[3][0] = 0.3127f; /* D65 */
    metadata->primaries.xy[3][1] = 0.329f;
    metadata_set_gamma(metadata, (float)bytes_little32(header + GAMMAS + 4) / 65536);
}

static void read_colour_space(ImageReader *reader, const uint8_t *header) {
    uint32_t version = bytes_little32(header + HEADER_SIZE);
    if (version >= V4_HEADER && bytes_little32(header + SPACE) == 0)
        read_endpoints(&reader->metadata, header);
    if (version < V5_HEADER || memcmp(header + SPACE, "DEBM", 4) != 0) return;
    int64_t at = HEADER_SIZE + (int64_t)bytes_little32(header + PROFILE_AT);
    uint32_t size = bytes_little32(header + PROFILE_SIZE);
    if (at + size <= reader->size && SDL_RWseek(reader->stream, at, RW_SEEK_SET) == at) {
        Metadata *metadata = &reader->metadata;
        metadata->icc = malloc(size + (size_t)1);
        if (metadata->icc) metadata->icc_size = SDL_RWread(reader->stream, metadata->icc, 1, size);
    }
}

static bool read_bit_fields(ImageReader *reader, const uint8_t *header) {
    uint32_t bits = bytes_little16(header + BITS), masks[4];
    if (bits != 16 && bits != 24 && bits != 32) return image_reader_damaged(reader, NULL);
    bool has_alpha = bytes_little32(header + HEADER_SIZE) >= V3_HEADER ||
                     bytes_little32(header + COMPRESSION) == ALPHA_BIT_FIELDS;
    double scales[4];
    for (int i = 0; i < 4; i++) {
        masks[i] = i < 3 || has_alpha ? bytes_little32(header + MASKS + 4 * i) : 0;
        scales[i] = masks[i] ? 255.0 / masks[i] : 0;
    }
    reader->alpha_is_padding = true;

    size_t pitch = ((size_t)reader->width * bits + 31) / 32 * 4;
    uint8_t *stored = calloc(pitch + 3, 1), *row = reader->row;
    if (!stored) return image_reader_out_of_memory(reader);
    SDL_RWseek(reader->stream, bytes_little32(header + PIXELS_AT), RW_SEEK_SET);
    while (reader->rows_done < reader->height && SDL_RWread(reader->stream, stored, pitch, 1)) {
        for (size_t x = 0; x < (size_t)reader->width; x++) {
            uint32_t pixel = bytes_little32(stored + x * bits / 8) & UINT32_MAX >> (32 - bits);
            for (int i = 0; i < 4; i++)
                row[x * 4 + i] = (uint8_t)lround((pixel & masks[i]) * scales[i]);
        }
        image_reader_add_row(reader, row);
    }
    free(stored);
    return reader->rows_done == reader->height || image_reader_damaged(reader, NULL);
}

bool format_read_bmp(ImageReader *reader) {
    enum { BOTTOM_UP = 4 };
    uint8_t header[LONGEST_HEADER] = {0};
    SDL_RWread(reader->stream, header, 1, sizeof header);
    bool is_os2 = bytes_little32(header + HEADER_SIZE) == OS2_HEADER;
    int64_t width = is_os2 ? bytes_little16(header + WIDTH) : bytes_little32(header + WIDTH);
    int32_t height =
        (int32_t)(is_os2 ? bytes_little16(header + WIDTH + 2) : bytes_little32(header + HEIGHT));
    uint32_t compression = is_os2 ? 0 : bytes_little32(header + COMPRESSION);
    bool has_masks = compression == BIT_FIELDS || compression == ALPHA_BIT_FIELDS;
    if (compression == HOLDS_JPEG || compression == HOLDS_PNG)
        return image_reader_unsupported(reader, "a JPEG or PNG wrapped for a printer");

    read_colour_space(reader, header);
    if (has_masks && height > 0) reader->metadata.orientation = BOTTOM_UP;
    if (!image_reader_begin(reader, width, llabs(height), (RowFormat){COLOUR_RGB, 8})) return false;
    if (has_masks) return read_bit_fields(reader, header);
    if (!is_os2 && bytes_little16(header + BITS) > 32)
        return image_reader_unsupported(reader, "more than 32 bits a pixel");
    return image_reader_add_with_sdl(reader, IMG_LoadBMP_RW, 0, 0);
}

/* SDL2_image can save a PNG too, but only by trying every filter on every row and then searching
 * for repeats, which a rendered picture does not have. One filter and plain Huffman coding of runs
 * make a file of much the same size several times faster. */
#include "app/capture/png.h"

#include "platform/files.h"

#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHANNELS = 3, COLOUR_TYPE_RGB = 2, FILTER_PAETH = 4 };
enum {
    FRAMING_BYTES = 64,      /* all that is not pixels */
    MOST_BYTES = 2000000000, /* the pixels go in one chunk, whose length has 31 bits */
};

typedef struct {
    uint8_t *bytes;
    size_t size;
} Encoded;

static void append(Encoded *png, const void *bytes, size_t size) {
    memcpy(png->bytes + png->size, bytes, size);
    png->size += size;
}

static void append_number(Encoded *png, uint32_t number) {
    uint32_t big_endian = SDL_SwapBE32(number);
    append(png, &big_endian, sizeof big_endian);
}

/* A chunk is its content's length, its name, its content, and a checksum of those last two. */
static size_t begin_chunk(Encoded *png, const char *name) {
    size_t start = png->size;
    append_number(png, 0);
    append(png, name, 4);
    return start;
}

static void end_chunk(Encoded *png, size_t start) {
    uint32_t length = (uint32_t)(png->size - start - 8);
    append_number(&(Encoded){png->bytes, start}, length);
    append_number(png, (uint32_t)crc32(0, png->bytes + start + 4, length + 4));
}

static void append_header(Encoded *png, const Picture *picture) {
    append(png, "\x89PNG\r\n\x1a\n", 8);
    size_t chunk = begin_chunk(png, "IHDR");
    append_number(png, (uint32_t)picture->width);
    append_number(png, (uint32_t)picture->height);
    append(png, (uint8_t[]){8, COLOUR_TYPE_RGB, 0, 0, 0}, 5);
    end_chunk(png, chunk);
}

static void drop_alpha(uint8_t *colours, const uint8_t *pixels, int count) {
    /* Each pixel's fourth byte is overwritten by the next, and the last lands in the margin. */
    for (size_t i = 0; i < (size_t)count; i++) memcpy(colours + i * CHANNELS, pixels + i * 4, 4);
}

/* Paeth's filter: each byte less the neighbour that is nearest to left + up - corner. */
static void filter_row(uint8_t *restrict out, const uint8_t *row, const uint8_t *above, int size) {
    for (int i = 0; i < size; i++) {
        int left = row[i - CHANNELS], up = above[i], corner = above[i - CHANNELS];
        int from_left = abs(up - corner), from_up = abs(left - corner);
        int from_corner = abs(left + up - 2 * corner);
        int nearest = from_up <= from_corner ? up : corner;
        if (from_left <= SDL_min(from_up, from_corner)) nearest = left;
        out[i] = (uint8_t)(row[i] - nearest);
    }
}

/* `rows` is zeros, with room for three rows that have a pixel's margin at each end. */
static void append_pixels(Encoded *png, const Picture *picture, z_stream *stream, uint8_t *rows) {
    int size = picture->width * CHANNELS;
    size_t pitch = (size_t)size + CHANNELS + CHANNELS;
    uint8_t *filtered = rows + 2 * pitch;
    filtered[0] = FILTER_PAETH;

    size_t chunk = begin_chunk(png, "IDAT");
    stream->next_out = png->bytes + png->size;
    for (int y = 0; y < picture->height; y++) {
        uint8_t *row = rows + (y % 2) * pitch + CHANNELS;
        const uint8_t *above = rows + (1 - y % 2) * pitch + CHANNELS;
        drop_alpha(row, picture->pixels + (size_t)y * picture->width * 4, picture->width);
        filter_row(filtered + 1, row, above, size);
        stream->next_in = filtered;
        stream->avail_in = (uInt)size + 1;
        deflate(stream, y + 1 < picture->height ? Z_NO_FLUSH : Z_FINISH);
    }
    png->size += stream->total_out;
    end_chunk(png, chunk);
}

/* The bytes are for free(), and NULL on failure. */
static Encoded encode(const Picture *picture, const char *path, Error *error) {
    size_t row_size = (size_t)picture->width * CHANNELS + 1;
    z_stream stream = {0};
    Encoded png = {0};
    uint8_t *rows = calloc(3, row_size + CHANNELS + CHANNELS);
    if (rows && row_size * picture->height <= MOST_BYTES &&
        deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, 8, Z_RLE) == Z_OK) {
        stream.avail_out = (uInt)deflateBound(&stream, (uLong)(row_size * picture->height));
        png.bytes = malloc((size_t)stream.avail_out + FRAMING_BYTES);
    }
    if (png.bytes) {
        append_header(&png, picture);
        append_pixels(&png, picture, &stream, rows);
        end_chunk(&png, begin_chunk(&png, "IEND"));
    } else {
        error_set(error, "%s: %dx%d pixels are too many to hold in memory", path, picture->width,
                  picture->height);
    }
    deflateEnd(&stream);
    free(rows);
    return png;
}

bool png_save(const Picture *picture, const char *path, Error *error) {
    Encoded png = encode(picture, path, error);
    bool saved = png.bytes && files_replace(path, png.bytes, png.size, error);
    free(png.bytes);
    return saved;
}

bool png_write(const Picture *picture, const char *path, Error *error) {
    Encoded png = encode(picture, path, error);
    FILE *file = png.bytes ? files_create(path, error) : NULL;
    if (file) (void)fwrite(png.bytes, 1, png.size, file);
    bool written = file && files_close(file, path, error);
    free(png.bytes);
    return written;
}

#include "asset/image/picture_header.h"

#include "asset/bytes.h"

#include <libexif/exif-data.h>
#include <stdlib.h>

enum { START_BYTES = 32, MAX_EXIF_BYTES = 1 << 16 };

static const char exif_mark[6] = "Exif\0";

static bool peek(SDL_RWops *stream, int64_t offset, void *bytes, size_t size) {
    return SDL_RWseek(stream, offset, RW_SEEK_SET) == offset &&
           SDL_RWread(stream, bytes, size, 1) == 1;
}

static void note_exif(PictureHeader *header, SDL_RWops *stream, int64_t offset, int64_t size) {
    char mark[sizeof exif_mark] = {0};
    bool marked =
        peek(stream, offset, mark, sizeof mark) && memcmp(mark, exif_mark, sizeof mark) == 0;
    bool bare = !marked && (memcmp(mark, "II*", 3) == 0 || memcmp(mark, "MM\0*", 4) == 0);
    if (header->exif_size || !(marked || bare) || size <= (int64_t)sizeof mark) return;
    header->exif_offset = offset + (marked ? (int64_t)sizeof mark : 0);
    header->exif_size = size - (header->exif_offset - offset);
}

/* Compressed data never holds the end marker, and phones append whole videos after it. */
static bool jpeg_is_whole(SDL_RWops *stream, int64_t offset) {
    uint8_t block[1 << 14], before = 0;
    SDL_RWseek(stream, offset, RW_SEEK_SET);
    for (size_t size; (size = SDL_RWread(stream, block, 1, sizeof block)) > 0;)
        for (size_t i = 0; i < size; before = block[i++])
            if (block[i] == 0xD9 && before == 0xFF) return true;
    return false;
}

static void read_jpeg(PictureHeader *header, SDL_RWops *stream) {
    enum { APP1 = 0xE1, START_OF_SCAN = 0xDA };
    *header = (PictureHeader){"JPEG", IMG_LoadJPG_RW, .is_whole = jpeg_is_whole};
    uint8_t segment[10];
    int64_t at = 2;
    for (int strays = 0; strays < 4096 && peek(stream, at, segment, sizeof segment);) {
        uint8_t marker = segment[1];
        if (segment[0] != 0xFF || marker == 0xFF || marker == 0) {
            at++;
            strays++;
            continue;
        }
        if (marker == START_OF_SCAN) break;
        int64_t length = bytes_big16(segment + 2);
        if (marker == APP1) note_exif(header, stream, at + 4, length - 2);
        bool starts_frame =
            marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame && !header->width) {
            header->height = bytes_big16(segment + 5);
            header->width = bytes_big16(segment + 7);
            header->is_cmyk = segment[9] == 4;
        }
        at += 2 + length;
    }
    header->search_from = at;
}

/* Where the first chunk of this kind starts, from `at` on; -1 if there is none. */
static int64_t find_png_chunk(SDL_RWops *stream, int64_t at, const char *kind) {
    for (uint8_t chunk[12]; peek(stream, at, chunk, sizeof chunk);
         at += 12 + (int64_t)bytes_big32(chunk)) {
        if (memcmp(chunk + 4, kind, 4) == 0) return at;
        if (!SDL_isalpha(chunk[4])) break;
    }
    return -1;
}

static bool png_is_whole(SDL_RWops *stream, int64_t offset) {
    return find_png_chunk(stream, offset, "IEND") >= 0;
}

static void read_png(PictureHeader *header, SDL_RWops *stream, const uint8_t *start) {
    *header = (PictureHeader){"PNG",
                              IMG_LoadPNG_RW,
                              bytes_big32(start + 16),
                              bytes_big32(start + 20),
                              .search_from = 8,
                              .is_whole = png_is_whole};
    int64_t at = find_png_chunk(stream, 8, "eXIf");
    uint8_t length[4];
    if (at >= 0 && peek(stream, at, length, sizeof length))
        note_exif(header, stream, at + 8, bytes_big32(length));
}

static bool reaches(SDL_RWops *stream, int64_t end) {
    return SDL_RWsize(stream) >= end;
}

static void read_webp(PictureHeader *header, SDL_RWops *stream, const uint8_t *start) {
    *header = (PictureHeader){"WebP", IMG_LoadWEBP_RW, .is_whole = reaches,
                              .search_from = 8 + (int64_t)bytes_little32(start + 4)};
    if (start[15] == ' ') { /* lossy */
        header->width = bytes_little16(start + 26) & 0x3FFF;
        header->height = bytes_little16(start + 28) & 0x3FFF;
    } else if (start[15] == 'L') { /* lossless */
        header->width = (bytes_little32(start + 21) & 0x3FFF) + 1;
        header->height = (bytes_little32(start + 21) >> 14 & 0x3FFF) + 1;
    } else { /* extended */
        header->width = (bytes_little32(start + 24) & 0xFFFFFF) + 1;
        header->height = (bytes_little32(start + 27) & 0xFFFFFF) + 1;
    }
    uint8_t chunk[8];
    for (int64_t at = 12; peek(stream, at, chunk, sizeof chunk) && SDL_isalpha(chunk[0]);) {
        int64_t length = bytes_little32(chunk + 4);
        if (memcmp(chunk, "EXIF", 4) == 0) note_exif(header, stream, at + 8, length);
        at += 8 + length + length % 2;
    }
}

static void read_bmp(PictureHeader *header, const uint8_t *start) {
    bool is_os2 = bytes_little32(start + 14) == 12;
    *header = (PictureHeader){
        "BMP", IMG_LoadBMP_RW, is_os2 ? bytes_little16(start + 18) : bytes_little32(start + 18),
        is_os2 ? bytes_little16(start + 20) : llabs((int32_t)bytes_little32(start + 22)),
        .is_whole = NULL};
}

/* Past a run of blocks that each start with their length; -1 if the file ends first. */
static int64_t skip_gif_blocks(SDL_RWops *stream, int64_t at) {
    for (uint8_t length; peek(stream, at, &length, 1); at += 1 + length)
        if (length == 0) return at + 1;
    return -1;
}

static bool gif_is_whole(SDL_RWops *stream, int64_t offset) {
    return skip_gif_blocks(stream, offset) >= 0;
}

static int gif_palette_bytes(uint8_t flags) {
    return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/* The decoder gives the first frame, at that frame's own size. */
static void read_gif(PictureHeader *header, SDL_RWops *stream, const uint8_t *start) {
    *header = (PictureHeader){"GIF", IMG_LoadGIF_RW, .is_whole = gif_is_whole};
    uint8_t block[10] = {0};
    int64_t at = 13 + gif_palette_bytes(start[10]);
    while (at >= 0 && peek(stream, at, block, sizeof block) && block[0] == '!')
        at = skip_gif_blocks(stream, at + 2);
    if (block[0] != ',') return;
    header->width = bytes_little16(block + 5);
    header->height = bytes_little16(block + 7);
    header->search_from = at + 11 + gif_palette_bytes(block[9]);
}

static uint32_t tiff_number(const uint8_t *start, const uint8_t *at, int size) {
    if (start[0] == 'I') return size == 2 ? bytes_little16(at) : bytes_little32(at);
    return size == 2 ? bytes_big16(at) : bytes_big32(at);
}

/* A directory entry's values are in its last four bytes, or else where those point. */
static int64_t tiff_last_value(SDL_RWops *stream, const uint8_t *start, const uint8_t *entry) {
    enum { SHORT = 3 };
    int size = tiff_number(start, entry + 2, 2) == SHORT ? 2 : 4;
    int64_t last = ((int64_t)tiff_number(start, entry + 4, 4) - 1) * size;
    if (last >= 0 && last < 4) return tiff_number(start, entry + 8 + last, size);
    uint8_t value[4];
    bool found = peek(stream, tiff_number(start, entry + 8, 4) + last, value, (size_t)size);
    return found ? tiff_number(start, value, size) : UINT32_MAX;
}

static void read_tiff(PictureHeader *header, SDL_RWops *stream, const uint8_t *start) {
    enum {
        WIDTH = 256,
        HEIGHT,
        STRIP_STARTS = 273,
        STRIP_SIZES = 279,
        TILE_STARTS = 324,
        TILE_SIZES
    };
    *header = (PictureHeader){"TIFF", IMG_LoadTIF_RW, .is_whole = reaches};
    uint8_t entry[12];
    int64_t at = tiff_number(start, start + 4, 4);
    int64_t count = peek(stream, at, entry, 2) ? tiff_number(start, entry, 2) : 0;
    for (int64_t i = 0; i < count && peek(stream, at + 2 + i * 12, entry, sizeof entry); i++) {
        uint32_t tag = tiff_number(start, entry, 2);
        if (tag == WIDTH && !header->width) header->width = tiff_last_value(stream, start, entry);
        if (tag == HEIGHT && !header->height)
            header->height = tiff_last_value(stream, start, entry);
        if (tag == STRIP_STARTS || tag == STRIP_SIZES || tag == TILE_STARTS || tag == TILE_SIZES)
            header->search_from += tiff_last_value(stream, start, entry);
    }
}

static bool tga_is_whole(SDL_RWops *stream, int64_t offset) {
    uint8_t start[18], packet[1 + 128 * 4];
    if (!peek(stream, 0, start, sizeof start)) return false;
    int64_t pixels = (int64_t)bytes_little16(start + 12) * bytes_little16(start + 14);
    int pixel_bytes = (start[16] + 7) / 8;
    if (start[2] < 8) return reaches(stream, offset + pixels * pixel_bytes);

    SDL_RWseek(stream, offset, RW_SEEK_SET);
    while (pixels > 0 && SDL_RWread(stream, packet, 1, 1) == 1) {
        size_t count = (packet[0] & 0x7F) + 1U, stored = packet[0] & 0x80 ? 1 : count;
        if (SDL_RWread(stream, packet + 1, stored * (size_t)pixel_bytes, 1) != 1) return false;
        pixels -= (int64_t)count;
    }
    return pixels <= 0;
}

/* TGA has no signature, but few other files have a header that makes sense as one. */
static bool read_tga(PictureHeader *header, const uint8_t *start) {
    int kind = start[2] & ~8, bits = start[16];
    if (start[1] > 1 || kind < 1 || kind > 3 || bits < 8 || bits > 32 || (bits % 8 && bits != 15))
        return false;
    /* SDL2_image would write a longer palette past the end of its own. */
    if (kind == 1 && bytes_little16(start + 5) > 256) return false;
    int64_t palette_bytes = (int64_t)bytes_little16(start + 5) * ((start[7] + 7) / 8) * start[1];
    *header = (PictureHeader){"TGA",
                              IMG_LoadTGA_RW,
                              bytes_little16(start + 12),
                              bytes_little16(start + 14),
                              .search_from = 18 + start[0] + palette_bytes,
                              .is_whole = tga_is_whole,
                              .alpha_may_be_padding = true};
    return true;
}

bool picture_header_read(PictureHeader *header, SDL_RWops *stream) {
    uint8_t start[START_BYTES] = {0};
    SDL_RWread(stream, start, 1, sizeof start);
    if (memcmp(start, "\xFF\xD8", 2) == 0)
        read_jpeg(header, stream);
    else if (memcmp(start, "\x89PNG", 4) == 0)
        read_png(header, stream, start);
    else if (memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "WEBP", 4) == 0)
        read_webp(header, stream, start);
    else if (memcmp(start, "BM", 2) == 0 && bytes_little16(start + 16) == 0)
        read_bmp(header, start);
    else if (memcmp(start, "GIF8", 4) == 0)
        read_gif(header, stream, start);
    else if (memcmp(start, "II*\0", 4) == 0 || memcmp(start, "MM\0*", 4) == 0)
        read_tiff(header, stream, start);
    else
        return read_tga(header, start);
    return true;
}

int picture_header_orientation(const PictureHeader *header, SDL_RWops *stream) {
    if (header->exif_size == 0) return 1;
    size_t size = (size_t)SDL_min(header->exif_size, MAX_EXIF_BYTES);
    uint8_t *block = malloc(sizeof exif_mark + size);
    ExifData *exif = NULL;
    if (block && peek(stream, header->exif_offset, block + sizeof exif_mark, size)) {
        memcpy(block, exif_mark, sizeof exif_mark);
        exif = exif_data_new_from_data(block, (unsigned)(sizeof exif_mark + size));
    }
    free(block);
    if (!exif) return 1;

    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    bool usable = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2;
    int orientation = usable ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 1;
    exif_data_unref(exif);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

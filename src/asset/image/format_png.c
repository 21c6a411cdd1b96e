/* PNG, through libpng. */
#include "asset/bytes.h"
#include "asset/image/image_reader.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8, CHUNK_OVERHEAD = 12 };

/* The orientation may come after the pixels, but it decides how far they are scaled. So the file is
 * passed over twice, and libpng is given the pixels' chunks after all the others. */
typedef struct {
    ImageReader *reader;
    png_structp codec;
    png_infop info;
    bool wants_pixels;
    int64_t at, chunk_end;
    uint8_t *interlaced; /* the whole picture, since each pass adds to every row */
    char problem[128];
} Png;

static void on_error(png_structp codec, const char *message) {
    Png *png = png_get_error_ptr(codec);
    SDL_strlcpy(png->problem, message, sizeof png->problem);
    png_longjmp(codec, 1);
}

static void on_warning(png_structp codec, const char *message) {
    (void)codec, (void)message;
}

static bool find_next_chunk(Png *png) {
    SDL_RWops *stream = png->reader->stream;
    for (uint8_t header[8];; png->at = png->chunk_end) {
        if (SDL_RWseek(stream, png->at, RW_SEEK_SET) < 0 ||
            SDL_RWread(stream, header, sizeof header, 1) != 1 || !SDL_isalpha(header[4]) ||
            memcmp(header + 4, "IEND", 4) == 0)
            return false;
        png->chunk_end = png->at + CHUNK_OVERHEAD + bytes_big32(header);
        if (png->chunk_end > png->reader->size) return false;
        if ((memcmp(header + 4, "IDAT", 4) == 0) == png->wants_pixels)
            return SDL_RWseek(stream, png->at, RW_SEEK_SET) >= 0;
    }
}

/* libpng never reads across the end of a chunk. */
static void on_read(png_structp codec, uint8_t *bytes, size_t size) {
    Png *png = png_get_io_ptr(codec);
    while (png->at >= png->chunk_end && !find_next_chunk(png)) {
        if (png->wants_pixels) png_error(codec, "");
        png->wants_pixels = true;
        png->at = png->chunk_end = SIGNATURE_BYTES;
    }
    if (size && SDL_RWread(png->reader->stream, bytes, size, 1) != 1) png_error(codec, "");
    png->at += (int64_t)size;
}

/* ImageMagick's form: a line with a name, a line with a length, and lines of hexadecimal. */
static void read_raw_profile(Metadata *metadata, const char *kind, const char *text) {
    const char *name_end = strchr(text + strspn(text, "\n"), '\n');
    const char *digit = name_end ? strchr(name_end + 1, '\n') : NULL;
    uint8_t *bytes = digit ? malloc(strlen(digit)) : NULL;
    if (!bytes) return;
    size_t size = 0;
    for (; *(digit += strspn(digit, " \r\n")) && digit[1]; digit += 2)
        bytes[size++] = (uint8_t)strtol((char[]){digit[0], digit[1], 0}, NULL, 16);

    bool is_app1 = SDL_strcasecmp(kind, "app1") == 0; /* a JPEG's segment, which may be either */
    if (is_app1 || SDL_strcasecmp(kind, "exif") == 0) metadata_read_exif(metadata, bytes, size);
    if (is_app1 || SDL_strcasecmp(kind, "xmp") == 0) metadata_read_xmp(metadata, bytes, size);
    if (SDL_strcasecmp(kind, "icc") == 0 || SDL_strcasecmp(kind, "icm") == 0)
        metadata_set_icc(metadata, bytes, size);
    free(bytes);
}

static void read_texts(Metadata *metadata, const Png *png) {
    static const char raw[] = "Raw profile type ";
    png_textp texts;
    for (int i = 0, count = png_get_text(png->codec, png->info, &texts, NULL); i < count; i++) {
        const char *key = texts[i].key, *text = texts[i].text;
        if (strcmp(key, "XML:com.adobe.xmp") == 0)
            metadata_read_xmp(metadata, (const uint8_t *)text, strlen(text));
        else if (strncmp(key, raw, sizeof raw - 1) == 0)
            read_raw_profile(metadata, key + sizeof raw - 1, text);
    }
}

/* As in browsers, the primaries count only along with a gamma. */
static void read_gamma(Metadata *metadata, const Png *png) {
    double gamma, xy[4][2] = {0};
    if (png_get_valid(png->codec, png->info, PNG_INFO_sRGB)) {
        metadata->primaries = (Primaries){0};
        metadata->transfer = TRANSFER_SRGB;
    } else if (png_get_gAMA(png->codec, png->info, &gamma)) {
        png_get_cHRM(png->codec, png->info, &xy[3][0], &xy[3][1], &xy[0][0], &xy[0][1], &xy[1][0],
                     &xy[1][1], &xy[2][0], &xy[2][1]);
        for (int i = 0; i < 8; i++) metadata->primaries.xy[i / 2][i % 2] = (float)xy[i / 2][i % 2];
        metadata_set_gamma(metadata, (float)(1 / gamma));
    }
}

/* The colours go by the first there is of cICP, iCCP, sRGB, gAMA and EXIF. */
static void read_metadata(Metadata *metadata, const Png *png) {
    char *name;
    int compression;
    uint8_t *icc;
    png_uint_32 icc_size;
    if (png_get_iCCP(png->codec, png->info, &name, &compression, &icc, &icc_size))
        metadata_set_icc(metadata, icc, icc_size);

    const uint8_t *cicp = NULL;
    png_unknown_chunkp chunks;
    for (int i = 0, count = png_get_unknown_chunks(png->codec, png->info, &chunks); i < count;
         i++) {
        if (memcmp(chunks[i].name, "cICP", 4) != 0)
            metadata_read_exif(metadata, chunks[i].data, chunks[i].size);
        else if (chunks[i].size == 4 && chunks[i].data[3] == 1) /* full range */
            cicp = chunks[i].data;
    }
    read_texts(metadata, png);
    read_gamma(metadata, png);
    if (!cicp) return;
    free(metadata->icc);
    metadata->icc = NULL;
    metadata_set_cicp(metadata, cicp[0], cicp[1]);
}

static bool decode(Png *png) {
    ImageReader *reader = png->reader;
    png_structp codec = png->codec;
    png_set_read_fn(codec, png, on_read);
    png_set_user_limits(codec, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours have better messages */
    /* Taken raw, since older versions do not know cICP, and none allows JPEG's mark in eXIf. */
    png_set_keep_unknown_chunks(codec, PNG_HANDLE_CHUNK_ALWAYS, (const uint8_t *)"cICP\0eXIf\0exIf",
                                3);
    png_read_info(codec, png->info);
    read_metadata(&reader->metadata, png);

    bool has_colour = png_get_color_type(codec, png->info) & PNG_COLOR_MASK_COLOR;
    RowFormat format = {has_colour ? COLOUR_RGB : COLOUR_GREY,
                        png_get_bit_depth(codec, png->info) == 16 ? 16 : 8};
    if (!image_reader_begin(reader, png_get_image_width(codec, png->info),
                            png_get_image_height(codec, png->info), format))
        return false;
    png_set_expand(codec); /* palettes, small depths and colour keys */
    png_set_gray_to_rgb(codec);
    png_set_add_alpha(codec, 0xFFFF, PNG_FILLER_AFTER);
    if (SDL_BYTEORDER == SDL_LIL_ENDIAN) png_set_swap(codec);
    int passes = png_set_interlace_handling(codec);
    png_read_update_info(codec, png->info);

    size_t pitch = png_get_rowbytes(codec, png->info);
    if (passes > 1 && !(png->interlaced = calloc((size_t)reader->height, pitch)))
        return image_reader_out_of_memory(reader);
    for (int pass = 1; pass <= passes; pass++) {
        for (size_t y = 0; y < (size_t)reader->height; y++) {
            uint8_t *row = png->interlaced ? png->interlaced + y * pitch : reader->row;
            png_read_row(codec, row, NULL);
            if (pass == passes) image_reader_add_row(reader, row);
        }
    }
    return true;
}

static bool try_decode(Png *png) {
    if (!setjmp(png_jmpbuf(png->codec))) return decode(png);
    return image_reader_check_size(png->reader, png_get_image_width(png->codec, png->info),
                                   png_get_image_height(png->codec, png->info)) &&
           image_reader_damaged(png->reader, png->problem);
}

bool format_read_png(ImageReader *reader) {
    Png png = {.reader = reader, .chunk_end = SIGNATURE_BYTES};
    png.codec = png_create_read_struct(PNG_LIBPNG_VER_STRING, &png, on_error, on_warning);
    png.info = png_create_info_struct(png.codec);
    bool ok = png.info ? try_decode(&png) : image_reader_out_of_memory(reader);
    png_destroy_read_struct(&png.codec, &png.info, NULL);
    free(png.interlaced);
    return ok;
}

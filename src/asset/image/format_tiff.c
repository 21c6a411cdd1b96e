/* TIFF and BigTIFF. libtiff decompresses the strips or tiles, and the samples are interpreted here:
 * its own RGBA interface multiplies by alpha, drops to 8 bits and refuses floating point. */
#include "asset/image/image_reader.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tiffio.h>

enum { MOST_SAMPLES = 64, PHOTOMETRIC_LINEAR_RAW = 34892 };

typedef struct {
    ImageReader *reader;
    TIFF *file;
    char problem[200]; /* libtiff's first complaint */

    uint32_t width, height;
    uint16_t photometric, bits, sample_format, samples;
    int colours, channels; /* samples that are used: without alpha, and with it */
    bool is_planar, is_premultiplied;
    const uint16_t *palette[3];
    double white; /* of floating-point samples */

    /* A block is a strip or a tile, and a band is the blocks that lie side by side. */
    uint32_t block_width, block_height;
    size_t blocks_across, block_bytes, pitch;
    uint8_t *band;
    uint16_t *alphas; /* of one row */
} Tiff;

static tmsize_t on_read(thandle_t handle, void *bytes, tmsize_t size) {
    return (tmsize_t)SDL_RWread(((Tiff *)handle)->reader->stream, bytes, 1, (size_t)size);
}

static toff_t on_seek(thandle_t handle, toff_t offset, int whence) {
    const ImageReader *reader = ((Tiff *)handle)->reader;
    if (offset > (toff_t)reader->size) return (toff_t)-1;
    return (toff_t)SDL_RWseek(reader->stream, (Sint64)offset, whence);
}

static toff_t on_size(thandle_t handle) {
    return (toff_t)((Tiff *)handle)->reader->size;
}

static int on_close(thandle_t handle) {
    (void)handle;
    return 0;
}

__attribute__((format(printf, 3, 0))) static void on_error(thandle_t handle, const char *module,
                                                           const char *format, va_list arguments) {
    (void)module;
    Tiff *tiff = handle;
    if (tiff && !*tiff->problem) vsnprintf(tiff->problem, sizeof tiff->problem, format, arguments);
}

/* Before version 4.5, libtiff has only handlers that all files share. */
void picture_prepare_decoders(void) {
    TIFFSetWarningHandler(NULL);
    TIFFSetErrorHandler(NULL);
    TIFFSetErrorHandlerExt(on_error);
}

static uint16_t short_tag(const Tiff *tiff, uint32_t tag, uint16_t otherwise) {
    uint16_t value;
    return TIFFGetField(tiff->file, tag, &value) ? value : otherwise;
}

/* A raw file starts either with the sensor's data, or with a preview that has it as a child. */
static bool is_camera_raw(const Tiff *tiff) {
    uint32_t kind = 0;
    uint16_t child_count;
    void *unused;
    TIFFGetField(tiff->file, TIFFTAG_SUBFILETYPE, &kind);
    return tiff->photometric == PHOTOMETRIC_CFA || tiff->photometric == PHOTOMETRIC_LINEAR_RAW ||
           TIFFGetField(tiff->file, TIFFTAG_DNGVERSION, &unused) ||
           ((kind & FILETYPE_REDUCEDIMAGE) &&
            TIFFGetField(tiff->file, TIFFTAG_SUBIFD, &child_count, &unused));
}

static void read_metadata(Metadata *metadata, const Tiff *tiff) {
    uint32_t size;
    const uint8_t *bytes;
    metadata->orientation = short_tag(tiff, TIFFTAG_ORIENTATION, 0);
    if (TIFFGetField(tiff->file, TIFFTAG_ICCPROFILE, &size, &bytes))
        metadata_set_icc(metadata, bytes, size);
    if (TIFFGetField(tiff->file, TIFFTAG_XMLPACKET, &size, &bytes))
        metadata_read_xmp(metadata, bytes, size);
}

/* For subsampled YCbCr and other rare encodings, none of which has alpha. */
static bool read_through_rgba(Tiff *tiff) {
    ImageReader *reader = tiff->reader;
    char reason[1024];
    if (!TIFFRGBAImageOK(tiff->file, reason)) return image_reader_unsupported(reader, reason);
    if (!image_reader_begin(reader, tiff->width, tiff->height, (RowFormat){COLOUR_RGB, 8}))
        return false;
    uint32_t *pixels = calloc((size_t)tiff->width * tiff->height, sizeof *pixels);
    if (!pixels) return image_reader_out_of_memory(reader);
    int as_stored = short_tag(tiff, TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    bool ok =
        TIFFReadRGBAImageOriented(tiff->file, tiff->width, tiff->height, pixels, as_stored, 1);
    for (size_t y = 0; ok && y < tiff->height; y++) {
        uint32_t *row = pixels + y * tiff->width;
        for (size_t x = 0; x < tiff->width; x++) row[x] = SDL_SwapLE32(row[x]);
        image_reader_add_row(reader, row);
    }
    free(pixels);
    return ok || image_reader_damaged(reader, tiff->problem);
}

static bool read_sample_layout(Tiff *tiff, ColourModel model) {
    tiff->bits = short_tag(tiff, TIFFTAG_BITSPERSAMPLE, 1);
    tiff->samples = short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
    tiff->sample_format = short_tag(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    tiff->is_planar = short_tag(tiff, TIFFTAG_PLANARCONFIG, 0) == PLANARCONFIG_SEPARATE;
    bool has_palette = tiff->photometric == PHOTOMETRIC_PALETTE;
    tiff->colours = model == COLOUR_CMYK ? 4 : model == COLOUR_GREY || has_palette ? 1 : 3;

    uint16_t extra_count = 0, *extras = NULL;
    TIFFGetField(tiff->file, TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
    int extra = extra_count && tiff->samples > tiff->colours ? extras[0] : EXTRASAMPLE_UNSPECIFIED;
    tiff->channels = tiff->colours + (extra != EXTRASAMPLE_UNSPECIFIED);
    tiff->is_premultiplied = extra == EXTRASAMPLE_ASSOCALPHA && model != COLOUR_LAB;

    bool is_unsigned =
        tiff->sample_format == SAMPLEFORMAT_UINT && (tiff->bits <= 16 || tiff->bits == 32);
    bool is_float = tiff->sample_format == SAMPLEFORMAT_IEEEFP && model != COLOUR_LAB &&
                    (tiff->bits == 16 || tiff->bits == 32 || tiff->bits == 64);
    if (!(is_unsigned || is_float) || tiff->samples < tiff->colours ||
        tiff->samples > MOST_SAMPLES) {
        static const char *const names[] = {"", "unsigned", "signed", "floating-point"};
        snprintf(tiff->problem, sizeof tiff->problem, "%d-bit %s samples, %d to a pixel",
                 tiff->bits, tiff->sample_format < 4 ? names[tiff->sample_format] : "complex",
                 tiff->samples);
        return image_reader_unsupported(tiff->reader, tiff->problem);
    }
    return !has_palette ||
           (is_unsigned && tiff->bits <= 16 &&
            TIFFGetField(tiff->file, TIFFTAG_COLORMAP, &tiff->palette[0], &tiff->palette[1],
                         &tiff->palette[2])) ||
           image_reader_damaged(tiff->reader, "it has no palette");
}

static bool allocate_band(Tiff *tiff) {
    bool is_tiled = TIFFIsTiled(tiff->file);
    tiff->block_width = tiff->width;
    tiff->block_height = tiff->height;
    if (is_tiled) TIFFGetField(tiff->file, TIFFTAG_TILEWIDTH, &tiff->block_width);
    TIFFGetField(tiff->file, is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP,
                 &tiff->block_height);
    if (!is_tiled) tiff->block_height = SDL_min(tiff->block_height, tiff->height);
    if (!image_reader_check_size(tiff->reader, tiff->block_width, tiff->block_height) ||
        !image_reader_check_size(tiff->reader, tiff->width, tiff->block_height))
        return image_reader_damaged(tiff->reader, "its tiles have an impossible size");

    tiff->blocks_across = (tiff->width + tiff->block_width - 1) / tiff->block_width;
    tiff->pitch =
        ((size_t)tiff->block_width * (tiff->is_planar ? 1 : tiff->samples) * tiff->bits + 7) / 8;
    tiff->block_bytes = tiff->pitch * tiff->block_height;
    size_t blocks = tiff->blocks_across * (size_t)(tiff->is_planar ? tiff->channels : 1);
    tiff->band = calloc(blocks * tiff->block_bytes + 2, 1); /* packed samples are read ahead */
    tiff->alphas = calloc(tiff->width, sizeof *tiff->alphas);
    return (tiff->band && tiff->alphas) || image_reader_out_of_memory(tiff->reader);
}

static bool read_band(Tiff *tiff, uint32_t y) {
    TIFF *file = tiff->file;
    uint8_t *block = tiff->band;
    tmsize_t size = (tmsize_t)tiff->block_bytes;
    *tiff->problem = '\0';
    for (int plane = 0; plane < (tiff->is_planar ? tiff->channels : 1); plane++) {
        for (uint32_t x = 0; x < tiff->width; x += tiff->block_width, block += size) {
            tmsize_t read =
                TIFFIsTiled(file)
                    ? TIFFReadEncodedTile(file, TIFFComputeTile(file, x, y, 0, plane), block, size)
                    : TIFFReadEncodedStrip(file, TIFFComputeStrip(file, y, plane), block, size);
            if (read < 0) return image_reader_damaged(tiff->reader, tiff->problem);
        }
    }
    return true;
}

static double float_sample(const uint8_t *row, size_t index, int bits) {
    if (bits == 64) return ((const double *)row)[index];
    if (bits == 32) return ((const float *)row)[index];
    int half = ((const uint16_t *)row)[index], exponent = half >> 10 & 31, fraction = half & 1023;
    double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    return half >> 15 ? -size : size;
}

/* From 0 to 65,535. */
static uint16_t read_sample(const Tiff *tiff, const uint8_t *row, size_t index, double white) {
    int bits = tiff->bits;
    if (tiff->sample_format == SAMPLEFORMAT_IEEEFP)
        return (uint16_t)lround(65535 * fmin(fmax(float_sample(row, index, bits) / white, 0), 1));
    if (bits == 8) return (uint16_t)(row[index] * 257);
    if (bits == 16) return ((const uint16_t *)row)[index];
    if (bits == 32) return (uint16_t)(((const uint32_t *)row)[index] >> 16);
    const uint8_t *at = row + index * (size_t)bits / 8;
    uint32_t window = (uint32_t)at[0] << 16 | at[1] << 8 | at[2], top = (1U << bits) - 1;
    return (uint16_t)((window >> (24 - index * (size_t)bits % 8 - bits) & top) * 65535 / top);
}

/* Floating point runs from 0 to 1, with highlights above. But programs that only change the type of
 * their numbers leave them at 0 to 255, or 65,535, and no tag says so. */
static bool find_white(Tiff *tiff) {
    tiff->white = 1;
    if (tiff->sample_format != SAMPLEFORMAT_IEEEFP) return true;
    double peak = 0, bright = 0, lit = 0;
    for (uint32_t y = 0; y < tiff->height; y += tiff->block_height) {
        if (!read_band(tiff, y)) return false;
        size_t count = tiff->blocks_across * tiff->block_bytes * 8 / tiff->bits;
        for (size_t i = 0; i < count; i++) {
            double value = float_sample(tiff->band, i, tiff->bits);
            if (isfinite(value)) peak = fmax(peak, value);
            lit += value > 0;
            bright += value > 4;
        }
    }
    if (bright > lit / 2) tiff->white = peak < 256 ? 255 : peak;
    return true;
}

/* Gathers a row's channels from its blocks. */
static void unpack_row(const Tiff *tiff, uint32_t y, uint16_t *row) {
    for (int channel = 0; channel < tiff->channels; channel++) {
        bool is_alpha = channel == tiff->colours;
        size_t plane = tiff->is_planar ? (size_t)channel : 0;
        size_t first = (size_t)channel - plane, step = tiff->is_planar ? 1 : tiff->samples;
        const uint8_t *stored = tiff->band + plane * tiff->blocks_across * tiff->block_bytes +
                                y % tiff->block_height * tiff->pitch;
        for (size_t x = 0; x < tiff->width; stored += tiff->block_bytes)
            for (size_t i = 0; i < tiff->block_width && x < tiff->width; i++, x++)
                *(is_alpha ? &tiff->alphas[x] : &row[x * 4 + (size_t)channel]) =
                    read_sample(tiff, stored, first + i * step, tiff->white);
    }
}

static void interpret_pixel(const Tiff *tiff, uint16_t *pixel, uint32_t alpha) {
    if (tiff->palette[0]) {
        int index = pixel[0] >> (16 - tiff->bits);
        for (int i = 0; i < 3; i++) pixel[i] = tiff->palette[i][index];
        return;
    }
    for (int i = 0; tiff->is_premultiplied && alpha && i < tiff->colours; i++)
        pixel[i] = (uint16_t)SDL_min(pixel[i] * 65535U / alpha, 65535);
    if (tiff->photometric == PHOTOMETRIC_MINISWHITE) pixel[0] ^= 0xFFFF;
    if (tiff->colours == 1) pixel[1] = pixel[2] = pixel[0];
    /* Its a and b are signed, in 256ths. ICC's start from -128, in 257ths. */
    for (int i = 1; tiff->photometric == PHOTOMETRIC_CIELAB && i < 3; i++) {
        int shifted = (tiff->bits == 8 ? pixel[i] & 0xFF00 : pixel[i]) ^ 0x8000;
        pixel[i] = (uint16_t)SDL_min(shifted + shifted / 256, 65535);
    }
}

static bool read_samples(Tiff *tiff, ColourModel model) {
    ImageReader *reader = tiff->reader;
    if (!read_sample_layout(tiff, model) ||
        !image_reader_begin(reader, tiff->width, tiff->height, (RowFormat){model, 16}) ||
        !allocate_band(tiff) || !find_white(tiff))
        return false;
    uint16_t *row = reader->row;
    memset(tiff->alphas, 0xFF, tiff->width * sizeof *tiff->alphas);
    for (uint32_t y = 0; y < tiff->height; y++) {
        if (y % tiff->block_height == 0 && !read_band(tiff, y)) return false;
        unpack_row(tiff, y, row);
        for (size_t x = 0; x < tiff->width; x++)
            interpret_pixel(tiff, row + x * 4, tiff->alphas[x]);
        if (model == COLOUR_CMYK || model == COLOUR_LAB)
            colour_space_make_rgb(reader->space, row, reader->width);
        for (size_t x = 0; x < tiff->width; x++) row[x * 4 + 3] = tiff->alphas[x];
        image_reader_add_row(reader, row);
    }
    return true;
}

static bool decode(Tiff *tiff) {
    ImageReader *reader = tiff->reader;
    bool is_valid = TIFFReadDirectory(tiff->file);
    TIFFGetField(tiff->file, TIFFTAG_IMAGEWIDTH, &tiff->width);
    TIFFGetField(tiff->file, TIFFTAG_IMAGELENGTH, &tiff->height);
    bool has_colour = short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL, 1) >= 3;
    tiff->photometric =
        short_tag(tiff, TIFFTAG_PHOTOMETRIC, has_colour ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    if (is_camera_raw(tiff))
        return error_set(reader->error,
                         "camera raw files cannot be shown; " PICTURE_FORMATS " work");
    if (!image_reader_check_size(reader, tiff->width, tiff->height)) return false;
    if (!is_valid) return image_reader_damaged(reader, tiff->problem);

    uint16_t compression = short_tag(tiff, TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    if (!TIFFIsCODECConfigured(compression)) {
        snprintf(tiff->problem, sizeof tiff->problem, "this libtiff lacks compression scheme %d",
                 compression);
        return image_reader_unsupported(reader, tiff->problem);
    }
    read_metadata(&reader->metadata, tiff);
    switch (tiff->photometric) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK: return read_samples(tiff, COLOUR_GREY);
    case PHOTOMETRIC_RGB:
    case PHOTOMETRIC_PALETTE: return read_samples(tiff, COLOUR_RGB);
    case PHOTOMETRIC_SEPARATED: return read_samples(tiff, COLOUR_CMYK);
    case PHOTOMETRIC_CIELAB:
    case PHOTOMETRIC_ICCLAB: return read_samples(tiff, COLOUR_LAB);
    default: return read_through_rgba(tiff);
    }
}

bool format_read_tiff(ImageReader *reader) {
    Tiff tiff = {.reader = reader};
    /* "h" leaves the directory to us, so that a bad one still tells what it can. */
    tiff.file = TIFFClientOpen("TIFF", "rhm", &tiff, on_read, on_read, on_seek, on_close, on_size,
                               NULL, NULL);
    if (!tiff.file) return image_reader_damaged(reader, tiff.problem);
    bool ok = decode(&tiff);
    TIFFClose(tiff.file);
    free(tiff.band);
    free(tiff.alphas);
    return ok;
}

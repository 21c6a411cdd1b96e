#include "app/capture/image_encoder.h"

#include <jpeglib.h>
#include <png.h>
#include <setjmp.h>
#include <string.h>
#include <zlib.h>

enum { JPEG_QUALITY = 95 };

static uint8_t *row_of(const Picture *picture, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width * 4;
}

static void leave_png(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void encode_png(png_structp png, png_infop info, const Picture *picture,
                       const char *comment) {
    /* A rendered picture has no repeats to search for. One filter and plain Huffman coding of runs
     * make a file of much the same size as the defaults do, several times faster. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_set_compression_strategy(png, Z_RLE);
    png_set_compression_buffer_size(png, 1 << 18);
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    png_text software = {PNG_TEXT_COMPRESSION_NONE, "Software", .text = (char *)comment};
    png_set_text(png, info, &software, 1);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < picture->height; y++) png_write_row(png, row_of(picture, y));
    png_write_end(png, NULL);
}

bool image_encode_png(FILE *stream, const Picture *picture, const char *comment) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, leave_png, NULL);
    png_infop info = png_create_info_struct(png);
    volatile bool written = false;
    if (info && setjmp(png_jmpbuf(png)) == 0) {
        png_init_io(png, stream);
        encode_png(png, info, picture, comment);
        written = true;
    }
    png_destroy_write_struct(&png, &info);
    return written;
}

static void leave_jpeg(j_common_ptr jpeg) {
    longjmp(*(jmp_buf *)jpeg->client_data, 1);
}

static void encode_jpeg(j_compress_ptr jpeg, const Picture *picture, const char *comment) {
    jpeg->image_width = (JDIMENSION)picture->width;
    jpeg->image_height = (JDIMENSION)picture->height;
    jpeg->input_components = 4;
    jpeg->in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, JPEG_QUALITY, TRUE);
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor =
        1; /* full colour detail */
    jpeg_start_compress(jpeg, TRUE);
    jpeg_write_marker(jpeg, JPEG_COM, (const JOCTET *)comment, (unsigned)strlen(comment));
    for (int y = 0; y < picture->height; y++)
        jpeg_write_scanlines(jpeg, &(JSAMPROW){row_of(picture, y)}, 1);
    jpeg_finish_compress(jpeg);
}

bool image_encode_jpeg(FILE *stream, const Picture *picture, const char *comment) {
    jmp_buf failure;
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = &failure};
    errors.error_exit = leave_jpeg;
    volatile bool written = false;
    if (setjmp(failure) == 0) {
        jpeg_create_compress(&jpeg);
        jpeg_stdio_dest(&jpeg, stream);
        encode_jpeg(&jpeg, picture, comment);
        written = true;
    }
    jpeg_destroy_compress(&jpeg);
    return written;
}

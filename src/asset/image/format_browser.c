/* In place of the other formats' files, in a browser. That has decoded the picture already, and
 * turned it upright and into sRGB: see platform/web/media.js. */
#include "asset/image/image_reader.h"

#include <emscripten.h>
#include <stdlib.h>

// clang-format off
EM_JS(bool, format_js_find, (const char *name, int *size), {
    var found = Module.media.pictureSize(UTF8ToString(name));
    if (found) HEAP32.set(found, size >> 2);
    return !!found;
})
EM_JS(void, format_js_read, (const char *name, int width, int height, uint8_t *pixels), {
    HEAPU8.set(Module.media.read(UTF8ToString(name), width, height), pixels);
})
// clang-format on

static bool read_decoded(ImageReader *reader) {
    int size[2];
    if (!format_js_find(reader->name, size))
        return error_set(reader->error, "this browser cannot read the %s picture", reader->format);
    int width = size[0], height = size[1];
    if (!image_reader_begin(reader, width, height, (RowFormat){COLOUR_RGB, 8})) return false;
    Picture whole;
    if (!picture_allocate(&whole, width, height)) return image_reader_out_of_memory(reader);
    format_js_read(reader->name, width, height, whole.pixels);
    for (int y = 0; y < height; y++) image_reader_add_row(reader, picture_pixel(&whole, 0, y));
    picture_free(&whole);
    return true;
}

#define BY_THE_BROWSER __attribute__((alias("read_decoded")))

bool format_read_bmp(ImageReader *reader) BY_THE_BROWSER;
bool format_read_gif(ImageReader *reader) BY_THE_BROWSER;
bool format_read_heif(ImageReader *reader) BY_THE_BROWSER;
bool format_read_jpeg(ImageReader *reader) BY_THE_BROWSER;
bool format_read_png(ImageReader *reader) BY_THE_BROWSER;
bool format_read_webp(ImageReader *reader) BY_THE_BROWSER;

/* Not an alias, since picture.c tells these two by their addresses. */
bool format_read_tiff(ImageReader *reader) {
    return read_decoded(reader);
}

bool format_read_tga(ImageReader *reader) {
    return read_decoded(reader);
}

bool format_is_tga(const uint8_t *header) {
    (void)header;
    return false;
}

void picture_prepare_decoders(void) {}

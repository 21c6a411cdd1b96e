#include "app/capture/image_encoder.h"

#include <emscripten.h>
#include <stdlib.h>

/* The result is for free(). */
// clang-format off
EM_JS(void *, image_js_encode, (const uint8_t *pixels, int width, int height, bool is_jpeg,
                                size_t *size), {
    var all = HEAPU8.subarray(pixels, pixels + 4 * width * height);
    var file = Module.media.encode(all, width, height, is_jpeg), bytes = _malloc(file.length);
    if (bytes) HEAPU8.set(file, bytes);
    HEAPU32[size >> 2] = file.length;
    return bytes;
})
// clang-format on

static bool encode(FILE *stream, const Picture *picture, bool is_jpeg) {
    size_t size;
    void *bytes = image_js_encode(picture->pixels, picture->width, picture->height, is_jpeg, &size);
    bool written = bytes && fwrite(bytes, size, 1, stream) == 1;
    free(bytes);
    return written;
}

bool image_encode_png(FILE *stream, const Picture *picture, const char *comment) {
    (void)comment;
    return encode(stream, picture, false);
}

bool image_encode_jpeg(FILE *stream, const Picture *picture, const char *comment) {
    (void)comment;
    return encode(stream, picture, true);
}

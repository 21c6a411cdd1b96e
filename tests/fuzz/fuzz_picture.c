/* Any bytes either get a message that names a cause, or become a picture with all its pixels. */
#include "asset/image/picture.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
const char *__lsan_default_suppressions(void);

/* libheif 1.15 leaks 52 bytes on some damaged files. */
const char *__lsan_default_suppressions(void) {
    return "leak:libheif.so";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    picture_prepare_decoders();
    Picture picture, small;
    Error error;
    if (!picture_decode(&picture, data, size, "fuzz", &error)) {
        if (strncmp(error.message, "fuzz: ", strlen("fuzz: ")) != 0) abort();
        if (strstr(error.message, " ()")) abort();
        return 0;
    }
    if (picture.width < 1 || picture.height < 1) abort();
    if (picture_resize(&small, &picture, 1, 1)) picture_free(&small);
    picture_free(&picture);
    return 0;
}

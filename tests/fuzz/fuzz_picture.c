/* Any bytes either get a message that names a cause, or become a picture with all its pixels. */
#include "asset/image/picture.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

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

#include "app/capture/gif.h"

#include <stdlib.h>
#include <string.h>

/* --- Denoising */

typedef uint8_t FourPixels __attribute__((vector_size(16)));
typedef uint32_t PixelMask __attribute__((vector_size(16)));

/* Alpha counts too, which is why the whole of the first frame is taken. */
static inline void denoise_some(uint8_t *held, const uint8_t *frame, size_t size) {
    FourPixels old = {0}, new = {0};
    memcpy(&old, held, size);
    memcpy(&new, frame, size);
    FourPixels rises = (FourPixels)(new > old);
    FourPixels distance = ((new - old) & rises) | ((old - new) & ~rises);
    FourPixels changed = (FourPixels)((PixelMask)(distance > DENOISE_TOLERANCE) != 0);
    old = (new &changed) | (old & ~changed);
    memcpy(held, &old, size);
}

void gif_denoise(Picture *held, const Picture *frame) {
    size_t size = (size_t)frame->width * frame->height * 4, at = 0;
    for (; at + sizeof(FourPixels) <= size; at += sizeof(FourPixels))
        denoise_some(held->pixels + at, frame->pixels + at, sizeof(FourPixels));
    denoise_some(held->pixels + at, frame->pixels + at, size % sizeof(FourPixels));
}

/* --- Joining. After its header, a GIF is a series of extensions and images. */

enum { EXTENSION = 0x21, IMAGE = 0x2c, TRAILER = 0x3b };
enum { GRAPHIC_CONTROL = 0xf9, COMMENT = 0xfe }; /* kinds of extension */
enum { HEADER_BYTES = 13, HEADER_FLAGS = 10, IMAGE_BYTES = 10, CONTROL_BYTES = 8, DELAY_AT = 4 };
enum { HAS_PALETTE = 0x80, PALETTE_BITS = 0x07, LARGEST_PALETTE_BYTES = 3 * 256 };

typedef struct {
    FILE *from, *to; /* with no `to`, bytes are passed over */
    uint8_t bytes[LARGEST_PALETTE_BYTES];
} Copier;

static bool take(Copier *copier, size_t at, size_t size) {
    return fread(copier->bytes + at, 1, size, copier->from) == size;
}

static void give(const Copier *copier, size_t size) {
    if (copier->to) (void)fwrite(copier->bytes, 1, size, copier->to);
}

/* Of these `size` bytes, the first `taken` have been read already. */
static bool copy(Copier *copier, size_t taken, size_t size) {
    if (!take(copier, taken, size - taken)) return false;
    give(copier, size);
    return true;
}

static bool copy_palette(Copier *copier, uint8_t flags) {
    return !(flags & HAS_PALETTE) || copy(copier, 0, (size_t)3 << (1 + (flags & PALETTE_BITS)));
}

/* Each has its length in front, and an empty one is the last. */
static bool copy_sub_blocks(Copier *copier) {
    do {
        if (!take(copier, 0, 1) || !copy(copier, 1, 1 + (size_t)copier->bytes[0])) return false;
    } while (copier->bytes[0] > 0);
    return true;
}

static bool copy_image(Copier *copier) {
    return copy(copier, 1, IMAGE_BYTES) && copy_palette(copier, copier->bytes[IMAGE_BYTES - 1]) &&
           copy(copier, 0, 1) && copy_sub_blocks(copier);
}

static int64_t hundredths_until(int64_t frame, int fps) {
    return (100 * frame + fps / 2) / fps;
}

/* Delays are rounded from the start of the whole GIF, so that it keeps time. */
static bool copy_extension(Copier *copier, const GifJoiner *joiner) {
    if (!take(copier, 1, 1)) return false;
    if (copier->bytes[1] != GRAPHIC_CONTROL) return copy(copier, 2, 2) && copy_sub_blocks(copier);
    if (!take(copier, 2, CONTROL_BYTES - 2)) return false;
    int64_t delay = hundredths_until(joiner->frames + 1, joiner->fps) -
                    hundredths_until(joiner->frames, joiner->fps);
    copier->bytes[DELAY_AT] = (uint8_t)delay;
    copier->bytes[DELAY_AT + 1] = (uint8_t)(delay >> 8);
    give(copier, CONTROL_BYTES);
    return true;
}

bool gif_join(GifJoiner *joiner, FILE *part) {
    Copier copier = {part, .to = joiner->frames == 0 ? joiner->stream : NULL};
    bool is_whole =
        copy(&copier, 0, HEADER_BYTES) && copy_palette(&copier, copier.bytes[HEADER_FLAGS]);
    while (is_whole && take(&copier, 0, 1)) {
        if (copier.bytes[0] == TRAILER) return true;
        if (copier.bytes[0] == EXTENSION) {
            is_whole = copy_extension(&copier, joiner);
        } else {
            is_whole = copier.bytes[0] == IMAGE && copy_image(&copier);
            joiner->frames += copier.to != NULL;
            copier.to = joiner->stream;
        }
    }
    return false;
}

void gif_end(GifJoiner *joiner, const char *comment) {
    (void)fprintf(joiner->stream, "%c%c%c%s%c%c", EXTENSION, COMMENT, (int)strlen(comment), comment,
                  0, TRAILER);
}

/* Decoded pictures, whatever form they were saved in. */
#pragma once

#include "base/error.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__EMSCRIPTEN__)
#define PICTURE_FORMATS "AVIF, JPEG, PNG, WebP, BMP and GIF"
#elif defined(HEIF_LIBRARY)
#define PICTURE_FORMATS "HEIC, AVIF, JPEG, PNG, WebP, BMP, TGA, GIF and TIFF"
#else
#define PICTURE_FORMATS "JPEG, PNG, WebP, BMP, TGA, GIF and TIFF"
#endif

#ifndef PICTURE_MAX_MEGAPIXELS /* the fuzzer has a lower one */
#define PICTURE_MAX_MEGAPIXELS 300
#endif

/* Upright sRGB, four bytes a pixel (red, green, blue, alpha), top row first, with no padding. */
typedef struct {
    int width, height;
    uint8_t *pixels;
} Picture;

static inline uint8_t *picture_pixel(const Picture *picture, int x, int y) {
    return picture->pixels + ((size_t)y * (size_t)picture->width + (size_t)x) * 4;
}

/* Whether every pixel has this alpha. */
bool picture_alpha_is_all(const Picture *picture, uint8_t alpha);

/* A picture keeps its shape, and is never enlarged. */
typedef struct {
    int cover_width, cover_height; /* scale it down until it just covers this */
    /* If covering would crop more than this share of its area, scale it down until it fits inside
     * instead. Zero always covers, and a negative share always fits. */
    float most_cropped;
    int side_limit; /* and until neither side is longer than this */
} PictureDesc;

/* Keeps alpha and size. `name` is for messages. */
bool picture_decode(Picture *picture, const void *bytes, size_t size, const char *name,
                    Error *error);
/* One of the pictures that are built into the program. */
bool picture_embedded(Picture *picture, const char *name, Error *error);
/* Goes by what the file holds, not by its name. */
bool picture_load(Picture *picture, const char *path, const PictureDesc *desc, Error *error);
/* Its pixels are all zeros. If memory is short, it is left empty. */
bool picture_allocate(Picture *picture, int width, int height);
/* Makes a smaller copy, filtered in linear light and weighted by alpha. False without memory. */
bool picture_resize(Picture *result, const Picture *source, int width, int height);
/* The same in its own place, if `scale` is less than 1. Without memory it stays as it was. */
bool picture_shrink(Picture *picture, double scale);
void picture_free(Picture *picture);

/* Whether a name ends as that of a picture which this build can show. */
bool picture_has_extension(const char *path);
/* If it ends as that of a video, or of a picture that cannot be shown, the kind: "SVG drawings".
 * Otherwise NULL. */
const char *picture_unsupported_kind(const char *path);
/* Videos are for ffmpeg to decode. The second goes by what the file holds, where that says. */
bool picture_has_video_extension(const char *path);
bool picture_is_video(const char *path);
/* Call once, before any thread decodes. */
void picture_prepare_decoders(void);

/* --- The sRGB transfer curve, on values from 0 to 1. */

static inline float srgb_to_linear(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static inline float srgb_from_linear(float light) {
    return light <= 0.0031308f ? light * 12.92f : 1.055f * powf(light, 1 / 2.4f) - 0.055f;
}

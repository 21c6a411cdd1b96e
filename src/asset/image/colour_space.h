/* From a file's samples to sRGB, by way of linear light.
 *
 * Nearly every profile is three curves and a matrix. Scaling down has to pass through linear light
 * anyway, so the curves take the place of sRGB's on the way in, and the matrix is applied on the
 * way out. Such a profile then costs almost nothing, and 16-bit samples are rounded only once.
 * Profiles that are look-up tables cost more. */
#pragma once

#include "asset/image/metadata.h"

/* Linear red, green and blue, each times alpha; then alpha. */
typedef float LinearRgba __attribute__((vector_size(16)));

typedef enum { COLOUR_RGB, COLOUR_GREY, COLOUR_CMYK, COLOUR_LAB } ColourModel;

/* A row has four samples a pixel: red, green, blue and straight alpha. Grey fills all three. */
typedef struct {
    ColourModel model;
    int bits; /* 8, or up to 16 in a uint16_t */
} RowFormat;

typedef struct ColourSpace ColourSpace;

/* Whether the rows are already a picture's pixels. */
bool colour_space_is_srgb8(const Metadata *metadata, RowFormat format);
/* A profile that is damaged, or for another model, is passed over. NULL if memory runs out. */
ColourSpace *colour_space_create(const Metadata *metadata, RowFormat format);
void colour_space_destroy(ColourSpace *space);

/* Turns CMYK (0 is no ink) of 8 or 16 bits, or ICC Lab of 16, into an opaque row, in place. */
void colour_space_make_rgb(const ColourSpace *space, void *row, int width);
void colour_space_decode(const ColourSpace *space, LinearRgba *linear, const void *row, int width);
/* As a picture's pixels. */
void colour_space_encode(const ColourSpace *space, uint8_t *pixels, const LinearRgba *linear,
                         int width);

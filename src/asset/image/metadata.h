/* What a file says about its pixels: which way is up, and which colours the numbers stand for. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* CIE xy of red, green, blue and white. */
typedef struct {
    float xy[4][2];
} Primaries;

typedef enum { TRANSFER_SRGB, TRANSFER_GAMMA, TRANSFER_PQ, TRANSFER_HLG } Transfer;

/* All zeros is an upright sRGB picture. */
typedef struct {
    int orientation;     /* as EXIF numbers them, 1 to 8; 0 if it is not given */
    int xmp_orientation; /* counts only then */
    uint8_t *icc;        /* for free() */
    size_t icc_size;
    /* These count where there is no usable ICC profile. */
    Primaries primaries;
    Transfer transfer;
    float gamma;
} Metadata;

/* Each of these takes what is usable and passes over the rest, since the pixels are still good. */
void metadata_read_exif(Metadata *metadata, const uint8_t *bytes, size_t size);
void metadata_read_xmp(Metadata *metadata, const uint8_t *bytes, size_t size);
void metadata_set_icc(Metadata *metadata, const uint8_t *bytes, size_t size);
/* The code points of ITU-T H.273, which HEIF calls nclx and PNG calls cICP. */
void metadata_set_cicp(Metadata *metadata, int primaries, int transfer);
/* A power curve, for the primaries that are already set. */
void metadata_set_gamma(Metadata *metadata, float gamma);

static inline bool is_orientation(long number) {
    return number >= 1 && number <= 8;
}

/* 1 to 8. */
static inline int metadata_orientation(const Metadata *metadata) {
    if (is_orientation(metadata->orientation)) return metadata->orientation;
    return metadata->xmp_orientation ? metadata->xmp_orientation : 1;
}

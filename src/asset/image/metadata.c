#include "asset/image/metadata.h"

#include "base/array.h"

#include <libexif/exif-data.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EXIF_BYTES = 1 << 16, CICP_BT_709 = 1 };

static const Primaries cicp_primaries[] = {
    [CICP_BT_709] = {{{.64f, .33f}, {.3f, .6f}, {.15f, .06f}, {.3127f, .329f}}}, /* and sRGB */
    [4] = {{{.67f, .33f}, {.21f, .71f}, {.14f, .08f}, {.31f, .316f}}},           /* NTSC of 1953 */
    [5] = {{{.64f, .33f}, {.29f, .6f}, {.15f, .06f}, {.3127f, .329f}}},          /* PAL */
    [6] = {{{.63f, .34f}, {.31f, .595f}, {.155f, .07f}, {.3127f, .329f}}},       /* NTSC */
    [7] = {{{.63f, .34f}, {.31f, .595f}, {.155f, .07f}, {.3127f, .329f}}},       /* SMPTE 240M */
    [8] = {{{.681f, .319f}, {.243f, .692f}, {.145f, .049f}, {.31f, .316f}}},     /* film */
    [9] = {{{.708f, .292f}, {.17f, .797f}, {.131f, .046f}, {.3127f, .329f}}},    /* BT.2020 */
    [11] = {{{.68f, .32f}, {.265f, .69f}, {.15f, .06f}, {.314f, .351f}}},        /* DCI-P3 */
    [12] = {{{.68f, .32f}, {.265f, .69f}, {.15f, .06f}, {.3127f, .329f}}},       /* Display P3 */
    [22] = {{{.63f, .34f}, {.295f, .605f}, {.155f, .077f}, {.3127f, .329f}}},    /* EBU 3213 */
};

static const Primaries adobe_rgb = {{{.64f, .33f}, {.21f, .71f}, {.15f, .06f}, {.3127f, .329f}}};

/* 0 if it is missing. */
static long exif_number(ExifData *exif, ExifIfd directory, ExifTag tag) {
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[directory], tag);
    ExifByteOrder order = exif_data_get_byte_order(exif);
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
        return exif_get_short(entry->data, order);
    if (entry && entry->format == EXIF_FORMAT_LONG && entry->size >= 4)
        return (long)exif_get_long(entry->data, order);
    return 0;
}

/* A camera that is set to Adobe RGB embeds no profile: it marks the file as DCF's "option file". */
static bool exif_says_adobe_rgb(ExifData *exif) {
    enum { SRGB = 1, ADOBE_RGB = 2 };
    long space = exif_number(exif, EXIF_IFD_EXIF, EXIF_TAG_COLOR_SPACE);
    const ExifEntry *index = exif_content_get_entry(exif->ifd[EXIF_IFD_INTEROPERABILITY],
                                                    EXIF_TAG_INTEROPERABILITY_INDEX);
    bool is_option_file = index && index->size >= 3 && memcmp(index->data, "R03", 3) == 0;
    return space == ADOBE_RGB || (is_option_file && space != SRGB);
}

void metadata_read_exif(Metadata *metadata, const uint8_t *bytes, size_t size) {
    /* libexif needs this mark, which JPEG has and the other formats may have. */
    static const uint8_t mark[6] = {'E', 'x', 'i', 'f'};
    if (size <= sizeof mark) return;
    size_t skipped = memcmp(bytes, mark, 4) == 0 ? sizeof mark : 0;
    size = size - skipped < MAX_EXIF_BYTES ? size - skipped : MAX_EXIF_BYTES;
    uint8_t *block = malloc(sizeof mark + size);
    ExifData *exif = block ? exif_data_new() : NULL;
    if (exif) {
        memcpy(block, mark, sizeof mark);
        memcpy(block + sizeof mark, bytes + skipped, size);
        exif_data_unset_option(exif, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION); /* it invents tags */
        exif_data_load_data(exif, block, (unsigned)(sizeof mark + size));
        long orientation = exif_number(exif, EXIF_IFD_0, EXIF_TAG_ORIENTATION);
        if (!metadata->orientation && is_orientation(orientation))
            metadata->orientation = (int)orientation;
        if (exif_says_adobe_rgb(exif)) {
            metadata->primaries = adobe_rgb;
            metadata_set_gamma(metadata, 563 / 256.0f);
        }
        exif_data_unref(exif);
    }
    free(block);
}

/* XMP is XML, in which this is either tiff:Orientation="6" or <tiff:Orientation>6<... */
void metadata_read_xmp(Metadata *metadata, const uint8_t *bytes, size_t size) {
    static const char name[] = "tiff:Orientation";
    for (size_t start = 1; start + sizeof name < size && !metadata->xmp_orientation; start++) {
        if (bytes[start - 1] == '/' || memcmp(bytes + start, name, sizeof name - 1) != 0) continue;
        size_t at = start + sizeof name - 1;
        if (bytes[start - 1] == '<') /* past the element's own attributes */
            while (at < size && bytes[at] != '>') at++;
        while (at < size && strchr("=>\"' \t\r\n", bytes[at])) at++;
        if (at + 1 < size && is_orientation(bytes[at] - '0') &&
            strchr("<\"' \t\r\n", bytes[at + 1]))
            metadata->xmp_orientation = bytes[at] - '0';
        start = at;
    }
}

void metadata_set_icc(Metadata *metadata, const uint8_t *bytes, size_t size) {
    if (metadata->icc || size == 0 || !(metadata->icc = malloc(size))) return;
    memcpy(metadata->icc, bytes, size);
    metadata->icc_size = size;
}

void metadata_set_cicp(Metadata *metadata, int primaries, int transfer) {
    enum { GAMMA_2_2 = 4, GAMMA_2_8 = 5, LINEAR = 8, PQ = 16, CINEMA = 17, HLG = 18 };
    bool is_listed = primaries > CICP_BT_709 && primaries < ARRAY_COUNT(cicp_primaries);
    metadata->primaries = is_listed ? cicp_primaries[primaries] : (Primaries){0};
    metadata->transfer = TRANSFER_GAMMA;
    switch (transfer) {
    case GAMMA_2_2: metadata->gamma = 2.2f; break;
    case GAMMA_2_8: metadata->gamma = 2.8f; break;
    case LINEAR: metadata->gamma = 1; break;
    case CINEMA: metadata->gamma = 2.6f; break;
    case PQ: metadata->transfer = TRANSFER_PQ; break;
    case HLG: metadata->transfer = TRANSFER_HLG; break;
    /* Television's curves describe a camera, and are meant for a display like sRGB's. */
    default: metadata->transfer = TRANSFER_SRGB;
    }
}

void metadata_set_gamma(Metadata *metadata, float gamma) {
    /* Programs that mean sRGB write its primaries, or none, and a gamma of 2.2. */
    bool means_srgb = fabsf(gamma - 2.2f) < 0.05f;
    for (int i = 0; i < 8 && metadata->primaries.xy[0][0] != 0; i++)
        means_srgb &= fabsf(metadata->primaries.xy[i / 2][i % 2] -
                            cicp_primaries[CICP_BT_709].xy[i / 2][i % 2]) < 0.002f;
    bool is_usable = !means_srgb && gamma > 0.1f && gamma < 10;
    if (!is_usable) metadata->primaries = (Primaries){0};
    metadata->transfer = is_usable ? TRANSFER_GAMMA : TRANSFER_SRGB;
    metadata->gamma = gamma;
}

/* HEIC and AVIF, through libheif. The crop, turn and mirror image are read here and applied with
 * every other format's: libheif 1.15 cannot mirror or crop more than 8 bits. */
#include "asset/image/image_reader.h"

#ifndef HEIF_LIBRARY

bool format_read_heif(ImageReader *reader) {
    return error_set(reader->error, "%s pictures need libheif, which this build was made without",
                     reader->format);
}

#else

#include "asset/bytes.h"
#include "asset/library.h"
#include "base/integers.h"

#include <SDL_atomic.h>
#include <libheif/heif.h>
#include <math.h>
#include <stdlib.h>

#define HEIF_FUNCTIONS(X)                                                                          \
    X(heif_context_alloc)                                                                          \
    X(heif_context_free)                                                                           \
    X(heif_context_get_primary_image_ID)                                                           \
    X(heif_context_get_primary_image_handle)                                                       \
    X(heif_context_read_from_memory_without_copy)                                                  \
    X(heif_decode_image)                                                                           \
    X(heif_decoding_options_alloc)                                                                 \
    X(heif_decoding_options_free)                                                                  \
    X(heif_image_get_bits_per_pixel_range)                                                         \
    X(heif_image_get_height)                                                                       \
    X(heif_image_get_nclx_color_profile)                                                           \
    X(heif_image_get_plane_readonly)                                                               \
    X(heif_image_get_width)                                                                        \
    X(heif_image_handle_get_ispe_height)                                                           \
    X(heif_image_handle_get_ispe_width)                                                            \
    X(heif_image_handle_get_list_of_metadata_block_IDs)                                            \
    X(heif_image_handle_get_metadata)                                                              \
    X(heif_image_handle_get_metadata_size)                                                         \
    X(heif_image_handle_get_nclx_color_profile)                                                    \
    X(heif_image_handle_get_raw_color_profile)                                                     \
    X(heif_image_handle_get_raw_color_profile_size)                                                \
    X(heif_image_handle_is_premultiplied_alpha)                                                    \
    X(heif_image_handle_release)                                                                   \
    X(heif_image_release)                                                                          \
    X(heif_nclx_color_profile_free)

static struct { HEIF_FUNCTIONS(LIBRARY_POINTER) } api;

static Library library = {
    .name = "libheif",
    .files = (const char *const[]){HEIF_LIBRARY, NULL},
    .symbols = (const char *const[]){HEIF_FUNCTIONS(LIBRARY_NAME) NULL},
    .pointers = &api,
};

typedef struct {
    struct heif_context *context;
    struct heif_image_handle *handle;
    struct heif_image *image;

    bool is_grey, has_limited_range, is_turned;
    bool transposed, flipped[2];         /* in this order, from stored to upright */
    double crop_size[2], crop_offset[2]; /* as stored, and from the centre; a size of 0 is none */
} Heif;

/* The container is a tree of boxes, each with its length and a name of four letters. */
typedef struct {
    const uint8_t *name, *at, *end;
} IsoBox;

/* Takes the first box off what `rest` holds. */
static bool next_box(IsoBox *rest, IsoBox *box) {
    if (rest->end - rest->at < 8) return false;
    int64_t left = rest->end - rest->at, size = bytes_big32(rest->at), header = size == 1 ? 16 : 8;
    if (size == 0) size = left;
    if (size == 1 && left >= header) size = bytes_big32(rest->at + 12);
    if (size < header || size > left) return false;
    *box = (IsoBox){rest->at + 4, rest->at + header, rest->at + size};
    rest->at = box->end;
    return true;
}

static bool box_is(IsoBox box, const char *name, int least_size) {
    return memcmp(box.name, name, 4) == 0 && box.end - box.at >= least_size;
}

/* Empty if there is none. */
static IsoBox find_box(IsoBox parent, const char *name) {
    for (IsoBox box; next_box(&parent, &box);)
        if (box_is(box, name, 0)) return box;
    return (IsoBox){parent.name, parent.end, parent.end};
}

/* A big-endian number from the front of a box; 0 past its end. */
static uint32_t take(IsoBox *box, int bytes) {
    uint32_t number = 0;
    while (bytes-- > 0 && box->at < box->end) number = number << 8 | *box->at++;
    return number;
}

static double take_fraction(IsoBox *box) {
    double numerator = (int32_t)take(box, 4), denominator = take(box, 4);
    return denominator > 0 ? numerator / denominator : 0;
}

static void apply_property(Heif *heif, IsoBox box) {
    if (box_is(box, "irot", 1)) {
        for (int turns = *box.at & 3; turns > 0; turns--) { /* anticlockwise */
            bool across = heif->flipped[0];
            heif->transposed = !heif->transposed;
            heif->flipped[0] = heif->flipped[1];
            heif->flipped[1] = !across;
        }
        heif->is_turned = true;
    } else if (box_is(box, "imir", 1)) {
        heif->flipped[*box.at & 1 ? 0 : 1] ^= true;
        heif->is_turned = true;
    } else if (box_is(box, "clap", 32)) {
        for (int i = 0; i < 2; i++) heif->crop_size[i ^ heif->transposed] = take_fraction(&box);
        for (int i = 0; i < 2; i++)
            heif->crop_offset[i ^ heif->transposed] =
                take_fraction(&box) * (heif->flipped[i] ? -1 : 1);
    } else if (box_is(box, "pixi", 5)) {
        heif->is_grey = box.at[4] == 1;
    }
}

/* "ipco" lists the properties, and "ipma" says which of them each item has, in order. */
static void read_properties(Heif *heif, const ImageReader *reader, uint32_t item) {
    IsoBox meta =
        find_box((IsoBox){reader->bytes, reader->bytes, reader->bytes + reader->size}, "meta");
    take(&meta, 4);
    IsoBox properties = find_box(meta, "iprp"), links = find_box(properties, "ipma");
    uint32_t version = take(&links, 1), index_bytes = take(&links, 3) & 1 ? 2 : 1;
    for (uint32_t items = take(&links, 4); items > 0 && links.at < links.end; items--) {
        bool is_wanted = take(&links, version ? 4 : 2) == item;
        for (uint32_t count = take(&links, 1); count > 0; count--) {
            uint32_t index = take(&links, (int)index_bytes) & (index_bytes == 2 ? 0x7FFF : 0x7F);
            if (!is_wanted) continue;
            IsoBox list = find_box(properties, "ipco"), box;
            for (uint32_t i = 1; i <= index && next_box(&list, &box); i++)
                if (i == index) apply_property(heif, box);
        }
        if (is_wanted) break;
    }
}

/* For free(); NULL if there is none. */
static uint8_t *get_block(const Heif *heif, const char *type, size_t *size) {
    heif_item_id id;
    if (api.heif_image_handle_get_list_of_metadata_block_IDs(heif->handle, type, &id, 1) < 1)
        return NULL;
    *size = api.heif_image_handle_get_metadata_size(heif->handle, id);
    uint8_t *bytes = calloc(*size + 1, 1);
    if (bytes) api.heif_image_handle_get_metadata(heif->handle, id, bytes);
    return bytes;
}

/* Cameras repeat the properties' turn in EXIF. Some converters give it there alone. */
static void read_orientation(Metadata *metadata, const Heif *heif) {
    static const int orientations[2][2][2] = {{{1, 4}, {2, 3}}, {{5, 8}, {6, 7}}};
    size_t size = 0;
    uint8_t *bytes = get_block(heif, "Exif", &size);
    if (bytes && size > 4 && bytes_big32(bytes) < size - 4) /* it starts with an offset */
        metadata_read_exif(metadata, bytes + 4 + bytes_big32(bytes), size - 4 - bytes_big32(bytes));
    free(bytes);
    if ((bytes = get_block(heif, "mime", &size))) metadata_read_xmp(metadata, bytes, size);
    free(bytes);
    if (heif->is_turned)
        metadata->orientation = orientations[heif->transposed][heif->flipped[0]][heif->flipped[1]];
}

static void read_colours(Metadata *metadata, Heif *heif) {
    /* The compressed data has a description too, but libheif drops it when it converts to RGB. */
    struct heif_color_profile_nclx *nclx = NULL;
    if (api.heif_image_handle_get_nclx_color_profile(heif->handle, &nclx).code == heif_error_Ok ||
        api.heif_image_get_nclx_color_profile(heif->image, &nclx).code == heif_error_Ok) {
        if (nclx->color_primaries != heif_color_primaries_unspecified ||
            nclx->transfer_characteristics != heif_transfer_characteristic_unspecified)
            metadata_set_cicp(metadata, (int)nclx->color_primaries,
                              (int)nclx->transfer_characteristics);
        heif->has_limited_range = !nclx->full_range_flag;
        api.heif_nclx_color_profile_free(nclx);
    }
    size_t size = api.heif_image_handle_get_raw_color_profile_size(heif->handle);
    bool is_hdr = metadata->transfer == TRANSFER_PQ || metadata->transfer == TRANSFER_HLG;
    if (size == 0 || is_hdr || !(metadata->icc = calloc(size, 1))) return;
    api.heif_image_handle_get_raw_color_profile(heif->handle, metadata->icc);
    metadata->icc_size = size;
}

/* One of libheif's planes, with the samples that stand for none and for all. */
typedef struct {
    const uint8_t *bytes;
    int width, height, pitch, bits;
    int low, high;
} Plane;

/* It has no bytes if it is missing. */
static Plane get_plane(const Heif *heif, enum heif_channel channel) {
    Plane plane = {.bits = api.heif_image_get_bits_per_pixel_range(heif->image, channel)};
    if (plane.bits < 8 || plane.bits > 16) return plane;
    plane.bytes = api.heif_image_get_plane_readonly(heif->image, channel, &plane.pitch);
    plane.width = api.heif_image_get_width(heif->image, channel);
    plane.height = api.heif_image_get_height(heif->image, channel);
    bool is_limited = heif->is_grey && heif->has_limited_range && channel != heif_channel_Alpha;
    plane.low = is_limited ? 16 << (plane.bits - 8) : 0;
    plane.high = is_limited ? 235 << (plane.bits - 8) : (1 << plane.bits) - 1;
    return plane;
}

/* Puts a row of a plane into every fourth sample, from 0 to `top`. */
static void interleave(uint16_t *row, Plane plane, int left, int y, int width, int top) {
    if (!plane.bytes) {
        for (int x = 0; x < width; x++) row[x * 4] = (uint16_t)top;
        return;
    }
    const uint8_t *stored = plane.bytes + (size_t)y * (size_t)plane.pitch;
    float scale = (float)top / (float)(plane.high - plane.low);
    for (int x = 0; x < width; x++) {
        int sample = plane.bits > 8 ? ((const uint16_t *)stored)[left + x] : stored[left + x];
        row[x * 4] = (uint16_t)int_clamp((int)((float)(sample - plane.low) * scale + 0.5f), 0, top);
    }
}

static void crop(const Heif *heif, int axis, int whole, int *start, int *size) {
    *size = heif->crop_size[axis] >= 1 ? (int)fmin(round(heif->crop_size[axis]), whole) : whole;
    double spare = whole - *size;
    *start = (int)fmin(fmax(spare / 2 + heif->crop_offset[axis], 0), spare);
}

static void divide_by_alpha(uint16_t *row, int width, uint32_t top) {
    for (uint16_t *pixel = row; pixel < row + width * 4; pixel += 4)
        for (int i = 0; i < 3 && pixel[3]; i++)
            pixel[i] = (uint16_t)SDL_min((pixel[i] * top + pixel[3] / 2) / pixel[3], top);
}

static bool add_rows(ImageReader *reader, const Heif *heif) {
    Plane planes[4] = {get_plane(heif, heif_channel_R), get_plane(heif, heif_channel_G),
                       get_plane(heif, heif_channel_B), get_plane(heif, heif_channel_Alpha)};
    if (!planes[0].bytes) planes[0] = planes[1] = planes[2] = get_plane(heif, heif_channel_Y);
    for (int i = 0; i < (planes[3].bytes ? 4 : 3); i++)
        if (!planes[i].bytes || planes[i].width < planes[0].width ||
            planes[i].height < planes[0].height)
            return image_reader_unsupported(reader, "its channels do not match");
    int left, top, width, height;
    crop(heif, 0, planes[0].width, &left, &width);
    crop(heif, 1, planes[0].height, &top, &height);

    /* Grey may come with either kind of profile, whose header tells which. */
    const Metadata *metadata = &reader->metadata;
    bool has_grey_profile = metadata->icc_size > 20 && memcmp(metadata->icc + 16, "GRAY", 4) == 0;
    RowFormat format = {heif->is_grey && has_grey_profile ? COLOUR_GREY : COLOUR_RGB,
                        planes[0].bits};
    if (!image_reader_begin(reader, width, height, format)) return false;

    bool is_premultiplied = api.heif_image_handle_is_premultiplied_alpha(heif->handle);
    int highest = (1 << format.bits) - 1;
    uint16_t *row = reader->row;
    for (int y = top; y < top + height; y++) {
        for (int i = 0; i < 4; i++) interleave(row + i, planes[i], left, y, width, highest);
        if (is_premultiplied) divide_by_alpha(row, width, (uint32_t)highest);
        for (int i = 0; format.bits == 8 && i < width * 4; i++)
            ((uint8_t *)row)[i] = (uint8_t)row[i];
        image_reader_add_row(reader, row);
    }
    return true;
}

static bool check(ImageReader *reader, struct heif_error status) {
    if (status.code == heif_error_Ok) return true;
    if (status.subcode == heif_suberror_Unsupported_codec ||
        status.code == heif_error_Plugin_loading_error)
        return error_set(
            reader->error, "this libheif has no decoder for %s pictures: install its %s plug-in",
            reader->format, strcmp(reader->format, "AVIF") == 0 ? "dav1d or aom" : "libde265");
    bool is_unsupported = status.code == heif_error_Unsupported_feature ||
                          status.code == heif_error_Unsupported_filetype ||
                          status.code == heif_error_Memory_allocation_error;
    return is_unsupported ? image_reader_unsupported(reader, status.message)
                          : image_reader_damaged(reader, status.message);
}

static bool decode(ImageReader *reader, Heif *heif) {
    heif_item_id item;
    if (!check(reader, api.heif_context_read_from_memory_without_copy(
                           heif->context, reader->bytes, (size_t)reader->size, NULL)) ||
        !check(reader, api.heif_context_get_primary_image_ID(heif->context, &item)) ||
        !check(reader, api.heif_context_get_primary_image_handle(heif->context, &heif->handle)) ||
        !image_reader_check_size(reader, api.heif_image_handle_get_ispe_width(heif->handle),
                                 api.heif_image_handle_get_ispe_height(heif->handle)))
        return false;

    read_properties(heif, reader, item);
    /* Grey is taken as it is stored, since libheif 1.15 would not stretch a limited range. */
    enum heif_colorspace space = heif->is_grey ? heif_colorspace_undefined : heif_colorspace_RGB;
    enum heif_chroma chroma = heif->is_grey ? heif_chroma_undefined : heif_chroma_444;
    struct heif_decoding_options *options = api.heif_decoding_options_alloc();
    options->ignore_transformations = true;
#if LIBHEIF_HAVE_VERSION(1, 23, 1)
    /* Otherwise it is free to convert to sRGB, which would then be done twice. */
    if (options->version >= 10) options->output_image_nclx_profile_passthrough = true;
#endif
    bool ok =
        check(reader, api.heif_decode_image(heif->handle, &heif->image, space, chroma, options));
    api.heif_decoding_options_free(options);
    if (!ok) return false;
    read_orientation(&reader->metadata, heif);
    read_colours(&reader->metadata, heif);
    return add_rows(reader, heif);
}

bool format_read_heif(ImageReader *reader) {
    if (!library_open(&library, reader->error) || !image_reader_load_file(reader)) return false;
    static SDL_SpinLock lock; /* the first context loads libheif's plug-ins */
    SDL_AtomicLock(&lock);
    Heif heif = {.context = api.heif_context_alloc()};
    SDL_AtomicUnlock(&lock);
    bool ok = decode(reader, &heif);
    if (heif.image) api.heif_image_release(heif.image);
    if (heif.handle) api.heif_image_handle_release(heif.handle);
    api.heif_context_free(heif.context);
    return ok;
}

#endif

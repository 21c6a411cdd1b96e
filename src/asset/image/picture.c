#include "asset/image/picture.h"

#include "asset/bytes.h"
#include "asset/image/image_reader.h"
#include "asset/stream.h"
#include "base/array.h"
#include "base/embedded.h"
#include "base/file.h"

#include <stdlib.h>
#include <string.h>

#define VIDEO_EXTENSIONS ".3gp .avi .flv .m2ts .m4v .mkv .mov .mp4 .mpeg .mpg .mts .ogv .webm .wmv "

#if defined(HEIF_LIBRARY) || defined(__EMSCRIPTEN__)
#define READS_HEIF
#endif

enum { START_BYTES = 64 };

static const char camera_raw[] = "camera raw files", videos[] = "videos";
static const char heif_extensions[] = ".avif .heic .heif .hif ";

typedef struct {
    const char *name; /* with no reader: a kind that cannot be shown, or NULL */
    bool (*read)(ImageReader *reader);
} Format;

bool picture_allocate(Picture *picture, int width, int height) {
    uint8_t *pixels = calloc((size_t)width * (size_t)height, 4);
    *picture = pixels ? (Picture){width, height, pixels} : (Picture){0};
    return pixels;
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

bool picture_alpha_is_all(const Picture *picture, uint8_t alpha) {
    const uint8_t *end = picture_pixel(picture, 0, picture->height);
    uint8_t differences = 0;
    for (const uint8_t *pixel = picture->pixels; pixel < end; pixel += 4)
        differences |= pixel[3] ^ alpha;
    return !differences;
}

bool picture_resize(Picture *result, const Picture *source, int width, int height) {
    if (!picture_allocate(result, width, height)) return false;
    ColourSpace *space = colour_space_create(&(Metadata){0}, (RowFormat){COLOUR_RGB, 8});
    Resizer *resizer = space ? resizer_create(source->width, source->height, space, result) : NULL;
    for (int y = 0; resizer && y < source->height; y++)
        resizer_add_row(resizer, picture_pixel(source, 0, y));
    if (!resizer) picture_free(result);
    resizer_destroy(resizer);
    colour_space_destroy(space);
    return result->pixels;
}

bool picture_shrink(Picture *picture, double scale) {
    Picture smaller;
    if (scale >= 1) return true;
    if (!picture_resize(&smaller, picture, (int)fmax(round(picture->width * scale), 1),
                        (int)fmax(round(picture->height * scale), 1)))
        return false;
    picture_free(picture);
    *picture = smaller;
    return true;
}

/* HEIF shares its container with MP4 and Canon's raw files. The first box lists its "brands". */
static Format identify_by_brand(const uint8_t *start) {
    Format format = {videos, NULL};
    for (uint32_t at = 8; at < bytes_big32(start) && at < START_BYTES; at += 4) {
        const uint8_t *brand = start + at;
        if (memcmp(brand, "crx ", 4) == 0) return (Format){camera_raw, NULL};
        if (memcmp(brand, "avif", 4) == 0 || memcmp(brand, "avis", 4) == 0)
            return (Format){"AVIF", format_read_heif};
        if (memcmp(brand, "hei", 3) == 0 || memcmp(brand, "mif", 3) == 0)
            format = (Format){"HEIC", format_read_heif};
    }
    return format;
}

static Format identify(const uint8_t *start) {
    static const struct {
        size_t at, size;
        const char *signature;
        Format format;
    } signatures[] = {
        {0, 2, "\xFF\xD8", {"JPEG", format_read_jpeg}},
        {0, 4, "\x89PNG", {"PNG", format_read_png}},
        {8, 7, "WEBPVP8", {"WebP", format_read_webp}},
        {0, 4, "GIF8", {"GIF", format_read_gif}},
        {0, 11, "II*\0\x10\0\0\0CR\2", {camera_raw, NULL}}, /* Canon */
        {0, 8, "FUJIFILM", {camera_raw, NULL}},
        {0, 3, "IIR", {camera_raw, NULL}},   /* Olympus */
        {0, 4, "IIU\0", {camera_raw, NULL}}, /* Panasonic */
        {0, 4, "II*\0", {"TIFF", format_read_tiff}},
        {0, 4, "MM\0*", {"TIFF", format_read_tiff}},
        {0, 4, "II+\0", {"TIFF", format_read_tiff}}, /* BigTIFF */
        {0, 4, "MM\0+", {"TIFF", format_read_tiff}},
        {0, 2, "\xFF\x0A", {"JPEG XL pictures", NULL}},
        {4, 4, "JXL ", {"JPEG XL pictures", NULL}},
        {0, 4, "8BPS", {"Photoshop files", NULL}},
        {0, 4, "\x1A\x45\xDF\xA3", {videos, NULL}}, /* Matroska and WebM */
        {8, 4, "AVI ", {videos, NULL}},
    };
    for (int i = 0; i < ARRAY_COUNT(signatures); i++)
        if (memcmp(start + signatures[i].at, signatures[i].signature, signatures[i].size) == 0)
            return signatures[i].format;
    if (memcmp(start + 4, "ftyp", 4) == 0) return identify_by_brand(start);
    if (memcmp(start, "BM", 2) == 0 && bytes_little16(start + 16) == 0)
        return (Format){"BMP", format_read_bmp};
    return format_is_tga(start) ? (Format){"TGA", format_read_tga} : (Format){0};
}

/* The message is the cause alone. */
static bool read_picture(Picture *picture, SDL_RWops *stream, const char *name,
                         const PictureDesc *desc, Error *error) {
    uint8_t start[START_BYTES] = {0};
    SDL_RWread(stream, start, 1, sizeof start);
    Format format = identify(start);
    /* Most raw files are TIFFs whose first picture is only a preview. */
    const char *kind = picture_unsupported_kind(name);
    if (!format.name || (format.read == format_read_tiff && kind == camera_raw))
        format = (Format){kind, NULL};
    if (!format.name)
        return error_set(error, "not a picture that can be read; " PICTURE_FORMATS " work");
    if (!format.read)
        return error_set(error, "%s cannot be shown; " PICTURE_FORMATS " work", format.name);

    ImageReader reader = {.name = name,
                          .stream = stream,
                          .size = SDL_RWsize(stream),
                          .format = format.name,
                          .desc = desc,
                          .picture = picture,
                          .error = error};
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    return image_reader_finish(&reader, format.read(&reader));
}

/* Closes the stream. If that is NULL, the error already has the cause. */
static bool read_stream(Picture *picture, SDL_RWops *stream, const char *name,
                        const PictureDesc *desc, Error *error) {
    *picture = (Picture){0};
    bool ok = stream && read_picture(picture, stream, name, desc, error);
    if (stream) SDL_RWclose(stream);
    return ok || error_set(error, "%s: %s", name, error->message);
}

bool picture_decode(Picture *picture, const void *bytes, size_t size, const char *name,
                    Error *error) {
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    if (!stream) error_set(error, "%s", SDL_GetError());
    return read_stream(picture, stream, name, &(PictureDesc){0}, error);
}

bool picture_embedded(Picture *picture, const char *name, Error *error) {
    const EmbeddedFile *file = embedded_find(embedded_data, name);
    if (!file) error_set(error, "%s: no such picture is built in", name);
    return file && picture_decode(picture, file->bytes, file->size, name, error);
}

bool picture_load(Picture *picture, const char *path, const PictureDesc *desc, Error *error) {
    return read_stream(picture, asset_stream_open(path, error), path, desc, error);
}

bool picture_has_extension(const char *path) {
#ifdef READS_HEIF
    if (path_has_extension(path, heif_extensions)) return true;
#endif
    return path_has_extension(path, ".jpg .jpeg .jpe .jfif .png .webp .bmp .tga .gif .tif .tiff ");
}

bool picture_has_video_extension(const char *path) {
    return path_has_extension(path, VIDEO_EXTENSIONS);
}

bool picture_is_video(const char *path) {
    uint8_t start[START_BYTES] = {0};
    if (file_info(path).kind != FILE_REGULAR) return false;
    file_read_part(path, 0, start, sizeof start);
    Format format = identify(start);
    /* A TGA has no signature, so it is only ever a guess. */
    if (!format.name || format.read == format_read_tga) return picture_has_video_extension(path);
    return format.name == videos;
}

const char *picture_unsupported_kind(const char *path) {
    static const struct {
        const char *kind, *extensions;
    } kinds[] = {
        {camera_raw, ".3fr .arw .cr2 .cr3 .crw .dcr .dng .erf .iiq .kdc .mef .mos .mrw "
                     ".nef .nrw .orf .pef .raf .raw .rw2 .rwl .sr2 .srf .srw .x3f "},
        {videos, VIDEO_EXTENSIONS},
        {"JPEG XL pictures", ".jxl "},
        {"JPEG 2000 pictures", ".j2k .jp2 .jpf .jpx "},
        {"JPEG XR pictures", ".jxr .wdp "},
        {"OpenEXR and Radiance pictures", ".exr .hdr "},
        {"Netpbm pictures", ".pam .pbm .pgm .pnm .ppm "},
        {"Photoshop files", ".psb .psd "},
        {"GIMP files", ".xcf "},
        {"SVG drawings", ".svg .svgz "},
#ifndef READS_HEIF
        {"HEIC and AVIF pictures", heif_extensions},
#endif
    };
    for (int i = 0; i < ARRAY_COUNT(kinds); i++)
        if (path_has_extension(path, kinds[i].extensions)) return kinds[i].kind;
    return NULL;
}

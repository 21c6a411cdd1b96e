#include "asset/image/picture.h"

#include "asset/disk.h"
#include "asset/image/picture_header.h"
#include "asset/image/shrinker.h"
#include "base/array.h"
#include "base/embedded.h"
#include "base/path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NEUTRAL_GREY = 128, FIRST_SIDEWAYS_ORIENTATION = 5 };

/* What the decoder made, read a row at a time as a picture's pixels. */
typedef struct {
    SDL_Surface *decoded;
    SDL_Surface *source, *row; /* one row of it, and the same converted */
    bool is_ink, ignore_alpha, opaque;
} Rows;

static bool rows_open(Rows *rows) {
    SDL_Surface *decoded = rows->decoded;
    /* A surface of one row, since SDL cannot blit from beyond row 65,535. */
    rows->source = SDL_CreateRGBSurfaceWithFormatFrom(decoded->pixels, decoded->w, 1, 0,
                                                      decoded->pitch, decoded->format->format);
    rows->row = SDL_CreateRGBSurfaceWithFormat(0, decoded->w, 1, 0, SDL_PIXELFORMAT_RGBA32);
    if (!rows->source || !rows->row) return false;
    if (decoded->format->palette) SDL_SetSurfacePalette(rows->source, decoded->format->palette);
    Uint32 key;
    if (SDL_HasColorKey(decoded) && SDL_GetColorKey(decoded, &key) == 0)
        SDL_SetColorKey(rows->source, SDL_TRUE, key);
    return SDL_SetSurfaceBlendMode(rows->source, SDL_BLENDMODE_NONE) == 0;
}

/* JPEG stores ink inverted, so each channel is the light that its ink lets through. Labelled BGRA,
 * cyan has ended up as blue, yellow as red and black as alpha. */
static void ink_to_light(uint8_t *pixel) {
    int cyan = pixel[2], magenta = pixel[1], yellow = pixel[0], black = pixel[3];
    pixel[0] = (uint8_t)((cyan * black + 127) / 255);
    pixel[1] = (uint8_t)((magenta * black + 127) / 255);
    pixel[2] = (uint8_t)((yellow * black + 127) / 255);
    pixel[3] = 255;
}

static void lay_over_grey(uint8_t *pixel) {
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)((pixel[i] * pixel[3] + NEUTRAL_GREY * (255 - pixel[3]) + 127) / 255);
    pixel[3] = 255;
}

static const uint8_t *rows_read(const Rows *rows, int y) {
    size_t length = (size_t)rows->decoded->w * 4;
    uint8_t *pixels = rows->row->pixels;
    rows->source->pixels =
        (uint8_t *)rows->decoded->pixels + (size_t)y * (size_t)rows->decoded->pitch;
    memset(pixels, 0, length); /* a colour key leaves its pixels untouched */
    SDL_BlitSurface(rows->source, NULL, rows->row, NULL);
    bool has_alpha = rows->decoded->format->Amask || rows->decoded->format->palette ||
                     SDL_HasColorKey(rows->decoded);
    for (uint8_t *pixel = pixels; has_alpha && pixel < pixels + length; pixel += 4) {
        if (rows->is_ink) ink_to_light(pixel);
        if (rows->ignore_alpha) pixel[3] = 255;
        if (rows->opaque && pixel[3] < 255) lay_over_grey(pixel);
    }
    return pixels;
}

static bool is_wholly_clear(Rows rows) {
    rows.opaque = false;
    for (int y = 0; y < rows.decoded->h; y++) {
        const uint8_t *pixels = rows_read(&rows, y);
        for (size_t x = 0; x < (size_t)rows.decoded->w; x++)
            if (pixels[x * 4 + 3]) return false;
    }
    return true;
}

bool picture_allocate(Picture *picture, int width, int height) {
    uint8_t *pixels = calloc((size_t)width * (size_t)height, 4);
    *picture = pixels ? (Picture){width, height, pixels} : (Picture){0};
    return pixels;
}

bool picture_resize(Picture *result, const Picture *source, int width, int height) {
    if (!picture_allocate(result, width, height)) return false;
    Shrinker *shrinker = shrinker_create(source->width, source->height, result);
    if (!shrinker) {
        picture_free(result);
        return false;
    }
    for (size_t y = 0; y < (size_t)source->height; y++)
        shrinker_add_row(shrinker, source->pixels + y * (size_t)source->width * 4);
    shrinker_destroy(shrinker);
    return true;
}

static bool copy_rows(Picture *picture, const Rows *rows, double scale) {
    int width = rows->decoded->w, height = rows->decoded->h;
    if (!picture_allocate(picture, (int)fmax(round(width * scale), 1),
                          (int)fmax(round(height * scale), 1)))
        return false;
    if (picture->width == width && picture->height == height) {
        size_t length = (size_t)width * 4;
        for (int y = 0; y < height; y++)
            memcpy(picture->pixels + (size_t)y * length, rows_read(rows, y), length);
        return true;
    }
    Shrinker *shrinker = shrinker_create(width, height, picture);
    if (!shrinker) return false;
    for (int y = 0; y < height; y++) shrinker_add_row(shrinker, rows_read(rows, y));
    shrinker_destroy(shrinker);
    return true;
}

static double choose_scale(const SDL_Surface *stored, int orientation, const PictureDesc *desc) {
    bool sideways = orientation >= FIRST_SIDEWAYS_ORIENTATION;
    double width = sideways ? stored->h : stored->w, height = sideways ? stored->w : stored->h;
    double scale = 1;
    if (desc->cover_width) {
        double across = desc->cover_width / width, down = desc->cover_height / height;
        double cover = fmax(across, down), fit = fmin(across, down);
        bool fits = desc->most_cropped != 0 && 1 - fit / cover > desc->most_cropped;
        scale = fmin(scale, fits ? fit : cover);
    }
    if (desc->side_limit) scale = fmin(scale, desc->side_limit / fmax(width, height));
    return scale;
}

static bool turn_upright(Picture *picture, int orientation) {
    /* For each EXIF orientation, whether the stored columns and rows are to be read backwards. */
    static const bool backwards[9][2] = {
        [2] = {1, 0}, [3] = {1, 1}, [4] = {0, 1}, [6] = {0, 1}, [7] = {1, 1}, [8] = {1, 0}};
    if (orientation == 1) return true;
    bool sideways = orientation >= FIRST_SIDEWAYS_ORIENTATION;
    size_t width = (size_t)picture->width, height = (size_t)picture->height;
    Picture upright;
    if (!picture_allocate(&upright, (int)(sideways ? height : width),
                          (int)(sideways ? width : height)))
        return false;
    for (size_t y = 0; y < height; y++) {
        size_t row = backwards[orientation][1] ? height - 1 - y : y;
        for (size_t x = 0; x < width; x++) {
            size_t column = backwards[orientation][0] ? width - 1 - x : x;
            memcpy(upright.pixels + (sideways ? x * height + y : y * width + x) * 4,
                   picture->pixels + (row * width + column) * 4, 4);
        }
    }
    picture_free(picture);
    *picture = upright;
    return true;
}

static bool check_header(PictureHeader *header, SDL_RWops *stream, Error *error) {
    if (!picture_header_read(header, stream))
        return error_set(error, "not a picture that can be read; " PICTURE_FORMATS " work");
    double megapixels = (double)header->width * (double)header->height / 1e6;
    if (megapixels > PICTURE_MAX_MEGAPIXELS)
        return error_set(error,
                         "the picture is %.0f by %.0f pixels, over the limit of %d megapixels",
                         (double)header->width, (double)header->height, PICTURE_MAX_MEGAPIXELS);
    if (megapixels == 0 || (header->is_whole && !header->is_whole(stream, header->search_from)))
        return error_set(error, "the %s picture is damaged or cut off", header->format);
    return true;
}

/* The message is the cause alone. */
static bool read_picture(Picture *picture, SDL_RWops *stream, const PictureDesc *desc,
                         Error *error) {
    PictureHeader header;
    if (!check_header(&header, stream, error)) return false;
    int orientation = picture_header_orientation(&header, stream);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    Rows rows = {.decoded = header.decode(stream), .opaque = desc->opaque};
    if (!rows.decoded)
        return error_set(error, "the %s picture is damaged, or of a kind that cannot be read (%s)",
                         header.format, SDL_GetError());

    /* Only the libjpeg back end hands over ink; the others have made it RGB. */
    rows.is_ink = header.is_cmyk && rows.decoded->format->format == SDL_PIXELFORMAT_BGRA32;
    bool ok = rows_open(&rows);
    rows.ignore_alpha = ok && header.alpha_may_be_padding && is_wholly_clear(rows);
    ok = ok && copy_rows(picture, &rows, choose_scale(rows.decoded, orientation, desc));
    SDL_FreeSurface(rows.row);
    SDL_FreeSurface(rows.source);
    SDL_FreeSurface(rows.decoded);
    return (ok && turn_upright(picture, orientation)) || error_set(error, "out of memory");
}

/* Closes the stream. If that is NULL, the error already has the cause. */
static bool read_stream(Picture *picture, SDL_RWops *stream, const char *name,
                        const PictureDesc *desc, Error *error) {
    *picture = (Picture){0};
    bool ok = stream && read_picture(picture, stream, desc, error);
    if (stream) SDL_RWclose(stream);
    if (ok) return true;
    picture_free(picture);
    return error_set(error, "%s: %s", name, error->message);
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
    return read_stream(picture, disk_open(path, error), path, desc, error);
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

/* `list` is extensions in lower case, each followed by a space. */
static bool has_extension_in(const char *path, const char *list) {
    char word[16];
    int length = SDL_snprintf(word, sizeof word, "%s ", path_extension(path));
    return length > 1 && length < (int)sizeof word && strstr(list, SDL_strlwr(word));
}

bool picture_has_extension(const char *path) {
    return has_extension_in(path, ".jpg .jpeg .jpe .jfif .png .webp .bmp .tga .gif .tif .tiff ");
}

const char *picture_unsupported_kind(const char *path) {
    static const struct {
        const char *kind, *extensions;
    } kinds[] = {
        {"camera raw files", ".3fr .arw .cr2 .cr3 .crw .dcr .dng .erf .iiq .kdc .mef .mos .mrw "
                             ".nef .nrw .orf .pef .raf .raw .rw2 .rwl .sr2 .srf .srw .x3f "},
        {"videos", ".3gp .avi .m2ts .m4v .mkv .mov .mp4 .mpeg .mpg .mts .webm .wmv "},
        {"JPEG XL pictures", ".jxl "},
        {"JPEG 2000 pictures", ".j2k .jp2 .jpf .jpx "},
        {"JPEG XR pictures", ".jxr .wdp "},
        {"OpenEXR and Radiance pictures", ".exr .hdr "},
        {"Netpbm pictures", ".pam .pbm .pgm .pnm .ppm "},
        {"Photoshop files", ".psb .psd "},
        {"GIMP files", ".xcf "},
        {"SVG drawings", ".svg .svgz "},
        {"HEIC and AVIF pictures", ".avif .heic .heif .hif "},
    };
    for (int i = 0; i < ARRAY_COUNT(kinds); i++)
        if (has_extension_in(path, kinds[i].extensions)) return kinds[i].kind;
    return NULL;
}

void picture_prepare_decoders(void) {
    IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG | IMG_INIT_WEBP | IMG_INIT_TIF);
}

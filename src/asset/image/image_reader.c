#include "asset/image/image_reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SIDEWAYS_ORIENTATION = 5, LONGEST_SIDE = 1000000 };

bool image_reader_damaged(ImageReader *reader, const char *detail) {
    if (!detail || !*detail)
        return error_set(reader->error, "the %s picture is damaged or cut off", reader->format);
    return error_set(reader->error, "the %s picture is damaged or cut off (%.*s)", reader->format,
                     (int)strcspn(detail, "\n"), detail);
}

bool image_reader_unsupported(ImageReader *reader, const char *detail) {
    return error_set(reader->error, "the %s picture is of a kind that cannot be shown (%.*s)",
                     reader->format, (int)strcspn(detail, "\n"), detail);
}

bool image_reader_out_of_memory(ImageReader *reader) {
    return error_set(reader->error, "out of memory");
}

bool image_reader_load_file(ImageReader *reader) {
    reader->bytes = (uint64_t)reader->size < SIZE_MAX ? malloc((size_t)reader->size) : NULL;
    if (!reader->bytes) return image_reader_out_of_memory(reader);
    return SDL_RWread(reader->stream, reader->bytes, (size_t)reader->size, 1) == 1 ||
           error_set(reader->error, "cannot read it to its end");
}

bool image_reader_check_size(ImageReader *reader, int64_t width, int64_t height) {
    double across = (double)width, down = (double)height;
    if (across * down > PICTURE_MAX_MEGAPIXELS * 1e6)
        return error_set(reader->error,
                         "the picture is %.0f by %.0f pixels, over the limit of %d megapixels",
                         across, down, PICTURE_MAX_MEGAPIXELS);
    if (width <= 0 || height <= 0) return image_reader_damaged(reader, NULL);
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        return error_set(reader->error,
                         "the picture is %.0f by %.0f pixels, over the limit of %d on a side",
                         across, down, LONGEST_SIDE);
    return true;
}

static double choose_scale(const ImageReader *reader) {
    const PictureDesc *desc = reader->desc;
    bool sideways = metadata_orientation(&reader->metadata) >= FIRST_SIDEWAYS_ORIENTATION;
    double width = sideways ? reader->height : reader->width,
           height = sideways ? reader->width : reader->height;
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

bool image_reader_begin(ImageReader *reader, int64_t width, int64_t height, RowFormat format) {
    if (!image_reader_check_size(reader, width, height)) return false;
    reader->width = (int)width;
    reader->height = (int)height;
    double scale = choose_scale(reader);
    Picture *picture = reader->picture;
    reader->row = calloc((size_t)width, 4 * sizeof(uint16_t));
    if (!reader->row || !picture_allocate(picture, (int)fmax(round(reader->width * scale), 1),
                                          (int)fmax(round(reader->height * scale), 1)))
        return image_reader_out_of_memory(reader);
    if (picture->width == width && picture->height == height &&
        colour_space_is_srgb8(&reader->metadata, format))
        return true;
    reader->space = colour_space_create(&reader->metadata, format);
    if (reader->space)
        reader->resizer = resizer_create(reader->width, reader->height, reader->space, picture);
    return reader->resizer || image_reader_out_of_memory(reader);
}

void image_reader_add_row(ImageReader *reader, const void *row) {
    size_t length = (size_t)reader->width * 4;
    for (size_t at = 3; reader->alpha_is_padding && at < length; at += 4)
        reader->alpha_is_padding = ((const uint8_t *)row)[at] == 0;
    if (reader->resizer)
        resizer_add_row(reader->resizer, row);
    else
        memcpy(picture_pixel(reader->picture, 0, reader->rows_done), row, length);
    reader->rows_done++;
}

bool image_reader_add_with_sdl(ImageReader *reader, SDL_Surface *(*load)(SDL_RWops *), int left,
                               int top) {
    SDL_ClearError();
    SDL_RWseek(reader->stream, 0, RW_SEEK_SET);
    SDL_Surface *surface = load(reader->stream);
    if (!surface) return image_reader_damaged(reader, SDL_GetError());
    /* A surface of one row, since SDL cannot blit from beyond row 65,535. */
    SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(
        surface->pixels, surface->w, 1, 0, surface->pitch, surface->format->format);
    SDL_Surface *row = SDL_CreateRGBSurfaceWithFormatFrom(
        reader->row, reader->width, 1, 0, reader->width * 4, SDL_PIXELFORMAT_RGBA32);
    bool ok = source && row && SDL_SetSurfaceBlendMode(source, SDL_BLENDMODE_NONE) == 0;
    if (ok && surface->format->palette) SDL_SetSurfacePalette(source, surface->format->palette);
    Uint32 key;
    if (ok && SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &key) == 0)
        SDL_SetColorKey(source, SDL_TRUE, key);

    for (int y = -top; ok && y < reader->height - top; y++) {
        memset(reader->row, 0, (size_t)reader->width * 4);
        if (y >= 0 && y < surface->h) {
            source->pixels = (uint8_t *)surface->pixels + (size_t)y * (size_t)surface->pitch;
            ok = SDL_BlitSurface(source, NULL, row, &(SDL_Rect){.x = left}) == 0;
        }
        image_reader_add_row(reader, reader->row);
    }
    SDL_FreeSurface(row);
    SDL_FreeSurface(source);
    SDL_FreeSurface(surface);
    return ok || image_reader_unsupported(reader, SDL_GetError());
}

static bool apply_orientation(Picture *picture, int orientation) {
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

bool image_reader_finish(ImageReader *reader, bool was_read) {
    Picture *picture = reader->picture;
    size_t size = (size_t)picture->width * (size_t)picture->height * 4;
    for (size_t at = 3; was_read && reader->alpha_is_padding && at < size; at += 4)
        picture->pixels[at] = 255;
    bool ok = was_read && (apply_orientation(picture, metadata_orientation(&reader->metadata)) ||
                           image_reader_out_of_memory(reader));
    if (!ok) picture_free(picture);
    resizer_destroy(reader->resizer);
    colour_space_destroy(reader->space);
    free(reader->row);
    free(reader->metadata.icc);
    free(reader->bytes);
    return ok;
}

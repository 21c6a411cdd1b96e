/* What the formats have in common. A format's reader fills in the metadata, calls `begin`, and adds
 * each row as it is stored. Here the rows are scaled, converted to sRGB and turned upright. */
#pragma once

#include "asset/image/image_resize.h"

#include <SDL_surface.h>

typedef struct {
    const char *name;
    SDL_RWops *stream;
    int64_t size;
    uint8_t *bytes;     /* the whole file, after `load_file` */
    const char *format; /* for messages */
    const PictureDesc *desc;
    Picture *picture; /* the result; empty at first */
    Error *error;     /* the message is the cause alone */

    Metadata metadata;
    bool alpha_is_padding; /* if set, for 8-bit rows, it holds until a pixel's alpha is not 0 */

    /* From `begin` on. */
    int width, height, rows_done;
    void *row; /* room for one, for the format's own use */
    ColourSpace *space;
    Resizer *resizer; /* NULL if the rows are only copied */
} ImageReader;

bool image_reader_load_file(ImageReader *reader);
/* For a format that spends memory before it can call `begin`, which also checks. */
bool image_reader_check_size(ImageReader *reader, int64_t width, int64_t height);
bool image_reader_begin(ImageReader *reader, int64_t width, int64_t height, RowFormat format);
void image_reader_add_row(ImageReader *reader, const void *row);
/* Adds all the rows: what a loader of SDL2_image's makes, at this place, and nothing around it. */
bool image_reader_add_with_sdl(ImageReader *reader, SDL_Surface *(*load)(SDL_RWops *), int left,
                               int top);
/* Turns the picture upright, or leaves it empty, and frees the rest. */
bool image_reader_finish(ImageReader *reader, bool was_read);

/* These set the error and return false. What is damaged may have no detail. */
bool image_reader_damaged(ImageReader *reader, const char *detail);
bool image_reader_unsupported(ImageReader *reader, const char *detail);
bool image_reader_out_of_memory(ImageReader *reader);

/* Each is in a file of its own, and finds the stream at its start. */
bool format_read_bmp(ImageReader *reader);
bool format_read_gif(ImageReader *reader);
bool format_read_heif(ImageReader *reader);
bool format_read_jpeg(ImageReader *reader);
bool format_read_png(ImageReader *reader);
bool format_read_tga(ImageReader *reader);
bool format_read_tiff(ImageReader *reader);
bool format_read_webp(ImageReader *reader);
/* From a file's first 18 bytes. */
bool format_is_tga(const uint8_t *header);

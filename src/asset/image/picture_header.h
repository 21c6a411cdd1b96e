/* What can be learnt of a picture without decoding it. SDL2_image tells neither the size before it
 * has spent the memory, nor that a file ended early. */
#pragma once

#include <SDL_image.h>
#include <stdbool.h>

typedef struct {
    const char *format; /* for messages */
    SDL_Surface *(*decode)(SDL_RWops *stream);
    int64_t width, height;          /* as stored */
    int64_t exif_offset, exif_size; /* from the byte order mark on; a size of 0 is none */
    int64_t search_from;            /* where `is_whole` starts to look for the end */
    bool (*is_whole)(SDL_RWops *stream, int64_t search_from); /* NULL if the decoder notices */
    bool is_cmyk;
    bool alpha_may_be_padding;
} PictureHeader;

/* False if it is in none of the formats. The size is 0 if the header is damaged or cut off. */
bool picture_header_read(PictureHeader *header, SDL_RWops *stream);
/* The EXIF orientation, 1 to 8. */
int picture_header_orientation(const PictureHeader *header, SDL_RWops *stream);

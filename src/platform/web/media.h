/* The browser's decoders. asset/image/format_browser.c takes the pixels of pictures. */
#pragma once

#include "platform/abilities.h"
#include "platform/system.h"

#include <stddef.h>

/* A picture that is built in, by its name. Like one that is kept, it stays decoded. */
void media_add(const char *name, const void *bytes, size_t size);
void media_keep(const char *path);

/* --- A video that is ready. It may be open more than once, and plays only while it is told to. */

typedef struct {
    int width, height;
} VideoSize;

/* False if the browser cannot decode it. */
bool media_video_open(const char *path, VideoSize *size);
void media_video_close(const char *path);
/* Once a frame. */
void media_video_play(const char *path, bool stops_at_end);
bool media_video_has_reached_end(const char *path);
bool media_video_has_new_frame(const char *path);
/* Scales the present frame to `size`. Its rows are `pitch` bytes apart. */
void media_video_read(const char *path, VideoSize size, uint8_t *pixels, size_t pitch);

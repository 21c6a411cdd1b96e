/* Builds ffmpeg's list of arguments, in which a file's name is never anything but a name. */
#pragma once

#include "platform/files.h"

/* It has room for three files and some fifty other words. */
typedef struct {
    const char *arguments[64]; /* for process_start */
    int count;
    char text[4 * PATH_CAPACITY];
    size_t used;
} FfmpegCommand;

/* Starts with the options that every run has. */
void ffmpeg_begin(FfmpegCommand *command);
/* Our own options, split at spaces. */
__attribute__((format(printf, 2, 3))) void ffmpeg_add(FfmpegCommand *command, const char *format,
                                                      ...);
void ffmpeg_add_file(FfmpegCommand *command, const char *path);

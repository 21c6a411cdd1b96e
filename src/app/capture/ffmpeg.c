#include "app/capture/ffmpeg.h"

#include "base/array.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

/* Takes the string at the end of the used text as the next argument. */
static void take_argument(FfmpegCommand *command) {
    const char *argument = command->text + command->used;
    command->used += strlen(argument) + 1;
    command->arguments[command->count++] = argument;
    assert(command->used < sizeof command->text);
    assert(command->count < ARRAY_COUNT(command->arguments));
}

void ffmpeg_begin(FfmpegCommand *command) {
    *command = (FfmpegCommand){0};
    /* Without -xerror, a disk that fills during the last write still gives exit status 0. */
    ffmpeg_add(command, "ffmpeg -nostdin -loglevel error -xerror -y");
}

void ffmpeg_add(FfmpegCommand *command, const char *format, ...) {
    char *words = command->text + command->used;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(words, sizeof command->text - command->used, format, values);
    va_end(values);
    for (char *space = strchr(words, ' '); space; space = strchr(space + 1, ' ')) {
        *space = '\0';
        take_argument(command);
    }
    take_argument(command);
}

void ffmpeg_add_file(FfmpegCommand *command, const char *path) {
    /* Otherwise a leading dash would make it an option, and a colon a network address. */
    (void)snprintf(command->text + command->used, sizeof command->text - command->used, "file:%s",
                   path);
    take_argument(command);
}

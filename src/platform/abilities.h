/* What a desktop and a browser do not both allow. */
#pragma once

#include <stdbool.h>

typedef enum {
    CAN_START_THREADS, /* without them, a task runs to its end as it is started */
    CAN_RUN_PROGRAMS,  /* such as ffmpeg, which makes the videos */
    CAN_QUIT,
    CAN_GO_FULLSCREEN,
    CAN_CHOOSE_DISPLAY,
    CAN_CHOOSE_FILES, /* with devices_choose_files */
    CAN_REOPEN_FILES, /* in a later run, by their paths */
} Ability;

bool platform_can(Ability ability);

/* A browser decodes a picture or a video in its own time, starting when it is first asked this.
 * Until it is true the file cannot be opened: ask again a frame later. */
bool media_is_ready(const char *path, bool is_video);

/* The screenshot key: a new file each time, named after the date and time. */
#pragma once

#include "asset/image/picture.h"
#include "platform/files.h"

typedef struct {
    char text[PATH_CAPACITY];
} ScreenshotPath;

/* Saves in `folder`, or with NULL where the user keeps pictures. `path` says where it went. */
bool screenshot_save_new(const Picture *picture, const char *folder, ScreenshotPath *path,
                         Error *error);

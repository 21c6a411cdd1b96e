/* Single pictures that the program writes: screenshots, a video's frames, and the water's heights.
 * Each carries a mark, by which a later run knows that it may replace it. */
#pragma once

#include "asset/image/picture.h"
#include "base/output.h"
#include "ripple/ripple.h"

typedef enum {
    MARK_NONE,
    MARK_OURS,
    /* Saved in a folder that was being shown. Unlike the pictures round it, it is no input to the
     * same command when that is run again. */
    MARK_AMONG_SLIDES,
} Mark;

extern const OutputKind image_kind, heights_kind;

Mark image_read_mark(const char *path);
/* Fails if the name ends as that of a format which cannot be written. */
bool image_check_name(const char *path, Error *error);
/* Without alpha: a JPEG if `name` ends as one does, and otherwise a PNG. */
bool image_write(FILE *stream, const char *name, const Picture *picture, Mark mark, Error *error);
/* Makes a new, empty file in `folder`, named after the date and time. */
bool image_claim_name(const char *folder, const char *extension, char path[PATH_CAPACITY],
                      Error *error);
/* For the screenshot key: a PNG with such a name. */
bool image_save_new(const Picture *picture, const char *folder, char path[PATH_CAPACITY],
                    Error *error);

/* As a one-channel PFM picture, which NumPy and image editors can read. */
bool image_write_heights(Output *output, const Ripple *water, Error *error);

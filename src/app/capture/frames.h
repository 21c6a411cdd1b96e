/* A video as a folder of numbered PNGs: frame-000001.png and so on. It is an output like any other
 * (see base/output.h): it replaces only frames that this program wrote, and only when committed. */
#pragma once

#include "app/capture/still.h"

#define FRAME_PREFIX "frame-"

/* All zeros is closed. */
typedef struct {
    const char *folder;
    size_t made_length; /* of the path to the first folder that had to be made, or 0 */
    Mark mark;
    bool has_earlier; /* then the new frames wait in the scratch folder */
    Scratch scratch;
    int count;
    bool is_committed;
} Frames;

/* Makes the folder if need be. Close it even if this fails. */
bool frames_open(Frames *frames, const char *folder, Error *error);
/* Each file in the folder that is named as a frame is, until `visit` fails. */
typedef bool (*FrameVisitor)(void *context, const char *path, int64_t number, Error *error);
bool frames_visit(const Frames *frames, FrameVisitor visit, void *context, Error *error);
/* Fails unless the folder can be written, and every frame in it may be replaced. */
bool frames_check(Frames *frames, Error *error);
bool frames_add(Frames *frames, const Picture *picture, Error *error);
/* The new frames take the place of all the earlier ones. */
bool frames_commit(Frames *frames, Error *error);
/* Removes whatever was not committed, the folder too if it is new. */
void frames_close(Frames *frames);

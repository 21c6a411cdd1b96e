/* A film as a folder of numbered PNGs: frame-000001.png and so on. */
#pragma once

#include "asset/image/picture.h"

typedef struct FrameFolder FrameFolder;

FrameFolder *frame_folder_open(const char *path, Error *error);
bool frame_folder_add(FrameFolder *folder, const Picture *frame, Error *error);
/* Only now do the frames replace those of an earlier film in the folder, all of them. */
bool frame_folder_finish(FrameFolder *folder, Error *error);
/* Removes the frames of a film that was not finished. NULL is allowed. */
void frame_folder_destroy(FrameFolder *folder);

/* A film in one file, encoded by the user's ffmpeg. The functions are those of recorder.h. */
#pragma once

#include "app/capture/recorder.h"
#include "app/capture/video_format.h"

typedef struct Video Video;

/* `desc` must outlive the video. */
Video *video_open(const VideoFormat *format, const RecorderDesc *desc, Error *error);
bool video_add(Video *video, const Picture *frame, Error *error);
bool video_finish(Video *video, Error *error);
void video_destroy(Video *video);

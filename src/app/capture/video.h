/* A video in one file, encoded by the user's ffmpeg.
 *
 * It takes two runs. The first encodes the frames as they come, into a scratch file. The second
 * muxes that with the sound, which is only complete at the end. So one pipe is enough, and neither
 * run holds more than a few frames however long the video is.
 *
 * For a GIF, the first run only finds the palette, and gif.h takes the place of the second. */
#pragma once

#include "app/capture/progress.h"
#include "asset/image/picture.h"
#include "base/output.h"

#define VIDEO_FORMATS ".mp4, .mov, .mkv, .webm or .gif"

typedef struct VideoFormat VideoFormat;
typedef struct Video Video;

extern const OutputKind video_kind;

/* By the ending, in any letter case. NULL if it is none of ours. */
const VideoFormat *video_format_for(const char *path);
/* An MP4 that is quick to encode, and whose frames come when they can. */
extern const VideoFormat video_live_format;
int video_default_fps(const VideoFormat *format);
bool video_has_sound(const VideoFormat *format);

/* Tries ffmpeg's encoders on one frame, so that what would fail at the end fails now. */
Video *video_open(Output *output, const VideoFormat *format, int width, int height, int fps,
                  Error *error);
/* A frame from just before the first, which is not shown. */
void video_lead_in(Video *video, const Picture *frame);
/* This alone may be called from another thread. False if it cannot be written. Only the live
 * format heeds `timestamp`, which counts frames and leaves gaps for those that were missed. */
bool video_add_frame(Video *video, const Picture *frame, int64_t timestamp);
/* Then, once that thread is idle, this says why. Always false. */
bool video_explain_stop(Video *video, Error *error);
/* Gives the video up, so that that thread waits no longer. NULL is allowed. */
void video_interrupt(Video *video);
/* `count` pairs, as sound_render makes them. A format with no sound ignores them. */
bool video_add_sound(Video *video, const float *samples, int count, Error *error);
/* Leaves the output ready to commit. */
bool video_finish(Video *video, Progress *progress, Error *error);
void video_destroy(Video *video);

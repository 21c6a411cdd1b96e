/* Records a video: a file made by the user's ffmpeg, or else a folder of PNGs.
 *
 * It has a clock of its own, by which each frame lasts 1 / fps seconds however long it took to
 * draw. Other threads encode the frames, while the caller draws the next. It does not see Ctrl-C:
 * the caller stops giving it frames, and finishes as usual. */
#pragma once

#include "app/capture/crossfade.h"
#include "app/capture/image_writer.h"
#include "app/capture/video.h"
#include "audio/sound.h"
#include "platform/system.h"
#include "platform/threads.h"

/* In a folder, the frames are frame-000001.png and so on. That is an output like any other (see
 * base/output.h): it replaces only frames that this program wrote, and only when committed. */
#define FRAME_PREFIX "frame-"

typedef struct {
    Picture picture;
    int number;        /* from 1 */
    int64_t timestamp; /* see video_add_frame */
    FILE *stream;      /* a PNG's */
} QueuedFrame;

/* All zeros records nothing. It must not move once it has started. */
typedef struct {
    const char *path;
    int width, height, fps;
    Progress progress;

    WorkQueue *queue;
    QueuedFrame slots[WORK_QUEUE_MAX_SLOTS];
    QueuedFrame *filling;
    int frames_filled, frames_added; /* they differ by a loop's lead-in */
    Crossfade crossfade;

    const VideoFormat *format; /* NULL for a folder */
    Output output;
    Video *video;
    Nanoseconds sound_time;
    float *sound;    /* of the frame under way, for others to add to */
    int sound_count; /* pairs of samples; always 0 in a format that has no sound */

    const char *folder; /* NULL for a file */
    size_t made_length; /* of the path to the first folder that had to be made, or 0 */
    Mark mark;
    PathList listed;  /* by recorder_list_frames */
    bool has_earlier; /* then the new frames wait in the scratch folder */
    Scratch scratch;
    bool is_committed;
} Recorder;

/* Fails if the name ends as that of a format which cannot be written. */
bool recorder_check_name(const char *path, Error *error);
/* An `fps` of 0 is the format's own. Close it even if this fails. */
bool recorder_open(Recorder *recorder, const char *path, int width, int height, int fps,
                   Error *error);
/* The files in the folder that are named as frames are. */
bool recorder_list_frames(Recorder *recorder, Error *error);
/* Fails at once, before anything is drawn, if the place or ffmpeg will not do. */
bool recorder_start(Recorder *recorder, Error *error);
/* Then, for a loop, with a crossfade of this many frames. */
bool recorder_start_loop(Recorder *recorder, int frames, Error *error);

/* How long the next frame lasts. */
Nanoseconds recorder_frame_time(const Recorder *recorder);
/* Takes this much more of a sound that is not on a device. A frame may have two seconds of it. */
void recorder_add_sound(Recorder *recorder, Sound *sound, Nanoseconds time);
/* Once the frame's is complete. */
bool recorder_write_sound(Recorder *recorder, Error *error);
/* Moves the clock on, once a frame has been drawn. `done` is the share of the video that it
 * completes, for the progress line on standard error; 0 if its length is not known. */
void recorder_count_frame(Recorder *recorder, double done);
/* Its pixels may come later. This waits until there is room for them; NULL on failure. */
Picture *recorder_begin_frame(Recorder *recorder, Error *error);
bool recorder_end_frame(Recorder *recorder, int64_t timestamp, Error *error);

/* As for any output: see base/output.h. */
bool recorder_finish(Recorder *recorder, Error *error);
bool recorder_replaces(const Recorder *recorder);
bool recorder_commit(Recorder *recorder, Error *error);
void recorder_close(Recorder *recorder);

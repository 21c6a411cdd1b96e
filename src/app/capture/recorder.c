#include "app/capture/recorder.h"

#include "app/capture/frame_folder.h"
#include "app/capture/progress.h"
#include "app/capture/video.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <unistd.h>

enum { FOLDER_FPS = 60 };

struct Recorder {
    RecorderDesc desc;
    Video *video; /* or else the folder */
    FrameFolder *folder;
    Progress progress;
};

int recorder_default_fps(const char *path) {
    const VideoFormat *format = video_format_for(path);
    return format ? format->default_fps : FOLDER_FPS;
}

Recorder *recorder_open(const RecorderDesc *desc, Error *error) {
    Recorder *recorder = malloc(sizeof *recorder);
    if (!recorder) {
        error_set(error, "%s: out of memory", desc->path);
        return NULL;
    }
    *recorder = (Recorder){
        .desc = *desc,
        .progress = {.stream = stderr, .in_place = isatty(fileno(stderr))},
    };
    const VideoFormat *format = video_format_for(desc->path);
    if (format)
        recorder->video = video_open(format, &recorder->desc, error);
    else
        recorder->folder = frame_folder_open(desc->path, error);
    if (recorder->video || recorder->folder) return recorder;
    free(recorder);
    return NULL;
}

static bool store_frame(Recorder *recorder, const Picture *frame, Error *error) {
    if (frame->width != recorder->desc.width || frame->height != recorder->desc.height)
        return error_set(error, "%s: the picture changed size during the film",
                         recorder->desc.path);
    return recorder->video ? video_add(recorder->video, frame, error)
                           : frame_folder_add(recorder->folder, frame, error);
}

bool recorder_add_frame(Recorder *recorder, const Picture *frame, double done, Error *error) {
    if (!store_frame(recorder, frame, error)) {
        progress_end_line(&recorder->progress);
        return false;
    }
    progress_count_frame(&recorder->progress, done, (double)clock_now() / SECOND);
    return true;
}

bool recorder_finish(Recorder *recorder, Error *error) {
    progress_end_line(&recorder->progress);
    int frames = recorder->progress.frames;
    if (frames == 0)
        return error_set(error, "%s: the film ended before its first frame", recorder->desc.path);
    bool finished = recorder->video ? video_finish(recorder->video, error)
                                    : frame_folder_finish(recorder->folder, error);
    if (finished)
        (void)fprintf(stderr, "Recorded %d frame%s in %s\n", frames, frames == 1 ? "" : "s",
                      recorder->desc.path);
    return finished;
}

void recorder_destroy(Recorder *recorder) {
    if (!recorder) return;
    progress_end_line(&recorder->progress);
    video_destroy(recorder->video);
    frame_folder_destroy(recorder->folder);
    free(recorder);
}

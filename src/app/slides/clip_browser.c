/* In place of clip.c, in a browser, which plays the video by its own clock. */
#include "app/slides/clip.h"

#include "base/file.h"
#include "platform/web/media.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

struct Clip {
    char path[PATH_CAPACITY];
    FrameFit fit;
    uint32_t background;
    Picture slide;
};

Clip *clip_open(const ClipDesc *desc, Error *error) {
    VideoSize size;
    if (!media_video_open(desc->path, &size)) {
        error_set(error, "%s: this video is damaged, or of a kind that this browser lacks",
                  desc->path);
        return NULL;
    }
    FrameFit fit = fit_plan_frames(size.width, size.height, &desc->layout);
    Clip *clip = malloc(sizeof *clip);
    if (clip) *clip = (Clip){.fit = fit, .background = desc->layout.background};
    if (clip && picture_allocate(&clip->slide, fit.slide_width, fit.slide_height)) {
        SDL_strlcpy(clip->path, desc->path, sizeof clip->path);
        return clip;
    }
    free(clip);
    media_video_close(desc->path);
    error_set(error, "%s: out of memory", desc->path);
    return NULL;
}

void clip_close(Clip *clip) {
    if (!clip) return;
    media_video_close(clip->path);
    picture_free(&clip->slide);
    free(clip);
}

const Picture *clip_take_frame(Clip *clip) {
    if (!media_video_has_new_frame(clip->path)) return NULL;
    const FrameFit *fit = &clip->fit;
    media_video_read(clip->path, (VideoSize){fit->width, fit->height},
                     fit_frame_row(&clip->slide, fit, 0), (size_t)fit->slide_width * 4);
    fit_finish_frame(&clip->slide, fit, clip->background);
    return &clip->slide;
}

void clip_advance(Clip *clip, Nanoseconds elapsed, bool stops_at_end) {
    (void)elapsed;
    media_video_play(clip->path, stops_at_end);
}

bool clip_has_reached_end(Clip *clip) {
    return media_video_has_reached_end(clip->path);
}

/* A second clip of an open video goes on from where that is, so nobody needs to know. */
Nanoseconds clip_position(Clip *clip) {
    (void)clip;
    return 0;
}

/* A damaged video only ends early. */
bool clip_take_problem(Clip *clip, Error *problem) {
    (void)clip, (void)problem;
    return false;
}

/* Its sound is only for recordings, which a browser does not make. */
void clip_mix_sound(Clip *clip, float *samples, int count, float gain) {
    (void)clip, (void)samples, (void)count, (void)gain;
}

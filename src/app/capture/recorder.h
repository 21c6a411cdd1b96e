/* Records a film: .mp4, .webm or .gif through the user's ffmpeg, or else a folder of PNGs.
 *
 * It keeps no time of its own: each frame that it is given lasts 1 / fps seconds. It does not see
 * Ctrl-C either; the caller stops giving it frames and finishes as usual. */
#pragma once

#include "app/sound/sound.h"
#include "asset/image/picture.h"

typedef struct {
    const char *path; /* must outlive the recorder */
    int width, height;
    int fps;
    /* One that is not on a device. Each frame takes its length of sound from it. NULL is silence.
     */
    Sound *sound;
} RecorderDesc;

typedef struct Recorder Recorder;

/* For when the user names no rate: 60, but less for a GIF. */
int recorder_default_fps(const char *path);

/* Fails at once, before anything is drawn, if ffmpeg is missing or the path cannot be written. */
Recorder *recorder_open(const RecorderDesc *desc, Error *error);

/* Call sound_update first. `done` is the share of the film that this frame completes, for the
 * progress line on standard error; 0 if its length is not known. */
bool recorder_add_frame(Recorder *recorder, const Picture *frame, double done, Error *error);

/* Puts the film in place. Until this succeeds, a film of that name stays as it was. */
bool recorder_finish(Recorder *recorder, Error *error);
/* Also throws away a film that was not finished. NULL is allowed. */
void recorder_destroy(Recorder *recorder);

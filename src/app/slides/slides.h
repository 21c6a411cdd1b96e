/* The picture scene's slide show. Other threads find and decode the pictures, and only the current
 * and next ones are held. Either may be a video. Call everything here from the thread that draws.
 */
#pragma once

#include "app/slides/scan.h"
#include "render/renderer.h"
#include "settings/settings.h"

typedef struct {
    Viewport *viewport; /* is given the pictures; NULL when nothing is drawn */
    /* Wait for the decoder whenever a picture is due, so that a run's frames never depend on its
     * speed: for headless runs and recordings. */
    bool wait;
} SlidesDesc;

typedef struct Slides Slides;

Slides *slides_create(const SlidesDesc *desc, Error *error);
void slides_destroy(Slides *slides);
/* In place of one that has gone. The pictures are decoded again. */
void slides_set_viewport(Slides *slides, Viewport *viewport);

/* The size to fit pictures to, in pixels, and the settings for them. Call it before anything below,
 * and again whenever they may have changed. */
void slides_configure(Slides *slides, int width, int height, const Settings *settings);
/* Keeps out of every show the files in `folder` whose names start so. `prefix` must last. */
void slides_exclude(Slides *slides, const char *folder, const char *prefix);

/* Starts a show of these files and folders, and returns once its first picture is in place, with
 * no fade. Fails if none can be shown. For the command line. */
bool slides_open(Slides *slides, const PathList *paths, Error *error);
/* Returns at once, and fades to the new show when its first picture is ready. If none can be shown,
 * the old show carries on. For the files of one drop on the window. */
void slides_offer(Slides *slides, const PathList *paths);
/* Back to the built-in picture. */
void slides_close(Slides *slides);

/* +1 for the next picture, -1 for the previous one. */
void slides_skip(Slides *slides, int direction);
/* Call before drawing: `elapsed` seconds have passed, and a picture stays for `slide_seconds`,
 * or a video until its end if that is later. If they are infinite, videos stand still too. Returns
 * whether there is something new to draw. */
bool slides_update(Slides *slides, double elapsed, double slide_seconds);
/* Adds the videos' own sound for the time of that update, which was `count` pairs long. */
void slides_mix_sound(Slides *slides, float *samples, int count, float gain);
/* For Frame.slide_fade. */
float slides_fade(const Slides *slides);

/* How many pictures the show has, without those found to be damaged. */
int slides_count(const Slides *slides);
/* True once, when an offered show's first picture is ready. */
bool slides_take_arrival(Slides *slides);
/* Hands over, once each, the messages about files that were skipped. Call until it is false. */
bool slides_take_problem(Slides *slides, Error *problem);

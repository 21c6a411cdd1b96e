/* Saves what was last played, a round or a level, as a video. A second copy of the program records
 * its replay without a window, so the video misses no frame and the player can play on.
 *
 * A mode that wants this has only to hand over its finished replay. */
#pragma once

#include "app/script/replay.h"
#include "platform/loop.h"
#include "platform/process.h"
#include "ui/ui.h"

/* All zeros has nothing to save. */
typedef struct {
    Replay *replay;
    const char *caption; /* of the menu's row */
    Process *run;        /* NULL unless it is being saved */
    char path[PATH_CAPACITY];
    Scratch scratch; /* for the replay's file */
    char badge[64];
} ReplayVideo;

/* Takes a finished replay in memory, in place of the last. */
void replay_video_keep(ReplayVideo *video, Replay *replay, const char *caption);
/* These two tell the player how it goes. */
void replay_video_save(App *app);
/* The replay itself, in place of a video. */
void replay_video_save_replay(App *app);
void replay_video_update(App *app);
/* Leaves no part of an unfinished video. */
void replay_video_cancel(ReplayVideo *video);
void replay_video_close(ReplayVideo *video);

void replay_video_offer(const App *app, Offer *offer);

/* The menu's recording: what the window shows, as it is played, without the menu and the HUD.
 *
 * Unlike --record, it keeps the player's time and leaves them their sound. It takes the frames that
 * the window draws anyway, and leaves out any that the encoder has no room for. */
#pragma once

#include "app/capture/frame_reader.h"
#include "platform/loop.h"
#include "ui/ui.h"

typedef struct {
    char path[PATH_CAPACITY];
    Recorder recorder;
    bool is_saved;
    Error error;
} LiveFile;

/* All zeros is idle. */
typedef struct {
    LiveFile *file; /* being recorded, or else being finished */
    Task *finish;   /* which does the latter */
    Sound *sound;   /* a mixer of its own, which hears all that the speakers' does; or NULL */
    FrameReader reader;
    bool is_running; /* it is recording, and the game is not paused */
    int64_t next_timestamp;
    char badge[32];
} LiveVideo;

/* Each of these tells the player how it went. */
void live_video_start(App *app);
void live_video_stop(App *app);
/* Waits until the video is saved. */
void live_video_close(App *app, bool can_draw);

/* In each frame: as time passes, after the slides have moved on, and once the world is drawn. */
void live_video_add_sound(LiveVideo *video, const SoundFrame *frame, Nanoseconds elapsed);
void live_video_update(App *app, bool paused);
void live_video_copy_frame(App *app, const RenderTarget *screen);

void live_video_offer(const App *app, Offer *offer);

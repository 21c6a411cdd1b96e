#include "app/capture/replay_video.h"

#include "app/app.h"
#include "platform/folders.h"
#include "sim/units.h"

#include <string.h>

/* For the last splash, and the result. */
enum { TICKS_AFTER_END = 3 * TICKS_PER_SECOND };

void replay_video_keep(ReplayVideo *video, Replay *replay, const char *caption) {
    replay_destroy(video->replay);
    video->replay = replay;
    video->caption = caption;
}

/* Opening a scratch folder also clears away any that a killed run has left beside it. */
static void tidy_up(ReplayVideo *video) {
    Error ignored;
    scratch_close(&video->scratch);
    if (scratch_open(&video->scratch, video->path, &ignored)) scratch_close(&video->scratch);
    if (file_info(video->path).size == 0) file_remove(video->path);
    video->run = NULL;
}

static void add_setting(Arguments *arguments, Setting setting, double value) {
    char text[SETTING_TEXT_CAPACITY];
    arguments_add(arguments, "--%s=%s", setting_table[setting].name,
                  setting_format(setting, value, text));
}

/* The replay has the world's settings. These make it look and sound as it does to the player. */
static void add_presentation(Arguments *arguments, const App *app) {
    static const Setting shown[] = {SETTING_FPS, SETTING_VOLUME, SETTING_REDUCED_MOTION,
                                    SETTING_MISSILE_AXIS};
    for (size_t i = 0; i < SDL_arraysize(shown); i++)
        add_setting(arguments, shown[i], app->settings.value[shown[i]]);
    add_setting(arguments, SETTING_QUALITY, app_scene(app).quality);
    arguments_add(arguments, "--hud=on --size=%dx%d", app->window.width, app->window.height);
    if (!app->files.missile_path[0]) return;
    arguments_add(arguments, "--");
    arguments_add_one(arguments, "", app->files.missile_path);
}

static bool start_run(App *app, Error *error) {
    ReplayVideo *video = &app->replay_video;
    const char *text = replay_text(video->replay);
    char script[PATH_CAPACITY];
    if (!scratch_open(&video->scratch, video->path, error) ||
        !path_inside(video->scratch.folder, "replay.txt", script, error) ||
        !output_save(script, &replay_kind, text, strlen(text), error))
        return false;
    Arguments arguments = {0};
    arguments_add_one(&arguments, "", app->options->program);
    arguments_add_one(&arguments, "--script=", script);
    arguments_add_one(&arguments, "--record=", video->path);
    arguments_add(&arguments, "--headless");
    add_setting(&arguments, SETTING_SECONDS,
                ceil((double)(replay_ticks(video->replay) + TICKS_AFTER_END) / TICKS_PER_SECOND));
    add_presentation(&arguments, app);
    video->run = process_start(arguments.list, PROCESS_LEISURELY, error);
    return video->run;
}

void replay_video_save(App *app) {
    ReplayVideo *video = &app->replay_video;
    if (!video->replay || video->run) return;
    char folder[PATH_CAPACITY];
    folders_find_pictures(folder);
    Error error;
    if (image_claim_name(folder, ".mp4", video->path, &error)) {
        SDL_strlcpy(video->badge, "Saving the video", sizeof video->badge);
        if (start_run(app, &error)) return;
        tidy_up(video);
    }
    app_warn(app, error.message);
}

void replay_video_save_replay(App *app) {
    if (!app->replay_video.replay) return;
    const char *text = replay_text(app->replay_video.replay);
    char folder[PATH_CAPACITY], path[PATH_CAPACITY];
    folders_find_pictures(folder);
    Error error;
    if (image_claim_name(folder, ".txt", path, &error) &&
        output_save(path, &replay_kind, text, strlen(text), &error))
        app_tell_saved(app, path);
    else
        app_warn(app, error.message);
}

/* Its lines are those of progress.c, and then any message of failure. */
void replay_video_update(App *app) {
    ReplayVideo *video = &app->replay_video;
    if (!video->run) return;
    bool has_ended = process_has_ended(video->run);
    Error line, error;
    process_last_line(video->run, &line);
    const char *progress =
        strstr(line.message, "Recording frame") ? strchr(line.message, ',') : NULL;
    if (progress)
        (void)snprintf(video->badge, sizeof video->badge, "Saving the video%.40s", progress);
    if (!has_ended) return;
    const char *complaint = strstr(line.message, "ripplerange: ");
    if (process_finish(video->run, &error))
        app_tell_saved(app, video->path);
    else
        app_warn(app, complaint ? strchr(complaint, ' ') + 1 : error.message);
    tidy_up(video);
}

void replay_video_cancel(ReplayVideo *video) {
    if (!video->run) return;
    process_kill(video->run);
    tidy_up(video);
}

void replay_video_close(ReplayVideo *video) {
    replay_video_cancel(video);
    replay_video_keep(video, NULL, NULL);
}

void replay_video_offer(const App *app, Offer *offer) {
    const ReplayVideo *video = &app->replay_video;
    offer->actions[ACTION_SAVE_REPLAY] = video->replay;
    offer->actions[ACTION_SAVE_REPLAY_VIDEO] = video->replay && !video->run;
    offer->captions[ACTION_SAVE_REPLAY_VIDEO] = video->caption;
    offer->actions[ACTION_CANCEL_REPLAY_VIDEO] = video->run;
    if (video->run && !offer->recording_badge) offer->recording_badge = video->badge;
}

#include "app/capture/video.h"

#include "app/capture/ffmpeg.h"
#include "app/capture/steady.h"
#include "platform/process.h"

#include <SDL_endian.h>
#include <SDL_rwops.h>
#include <stdlib.h>

/* All three are drafts of the film, so they lie on the disk that the user chose for it. */
enum { DRAFT_SCRATCH, DRAFT_COMPANION, DRAFT_FILM, DRAFT_COUNT };

struct Video {
    const VideoFormat *format;
    const RecorderDesc *desc;
    Draft drafts[DRAFT_COUNT];
    int draft_count; /* that are on the disk */
    Process *packer;
    FILE *sound_file;
    Picture steadied;
    int64_t frames, samples;
};

static int playing_fps(const Video *video) {
    int fps = video->desc->fps, fastest = video->format->fastest_fps;
    return fastest && fps > fastest ? fastest : fps;
}

static void add_filters(FfmpegCommand *command, const Video *video) {
    int extra_column = video->desc->width % 2, extra_row = video->desc->height % 2;
    if (!video->format->even_sides || !(extra_column || extra_row)) {
        ffmpeg_add(command, "-vf %s", video->format->filters);
        return;
    }
    /* Repeating the last row and column leaves the rest sharp, as stretching would not. */
    ffmpeg_add(command,
               "-vf format=gbrp,pad=iw+%d:ih+%d,fillborders=right=%d:bottom=%d:mode=smear,%s",
               extra_column, extra_row, extra_column, extra_row, video->format->filters);
}

static bool start_packer(Video *video, Error *error) {
    const VideoFormat *format = video->format;
    FfmpegCommand command;
    ffmpeg_begin(&command);
    ffmpeg_add(&command, "-f rawvideo -pixel_format rgb0 -video_size %dx%d -framerate %d -i pipe:0",
               video->desc->width, video->desc->height, playing_fps(video));
    add_filters(&command, video);
    ffmpeg_add(&command, "%s -f %s", format->pack, format->scratch_type);
    ffmpeg_add_file(&command, video->drafts[DRAFT_SCRATCH].path);
    if (format->write_palette) {
        ffmpeg_add(&command, "%s", format->write_palette);
        ffmpeg_add_file(&command, video->drafts[DRAFT_COMPANION].path);
    }
    video->packer = process_start(command.arguments, error);
    return video->packer ||
           error_set(error, "%s: %s. A name with no extension records a folder of PNGs without it",
                     video->desc->path, error->message);
}

/* Waits for one of ffmpeg's runs. */
static bool finish_run(const Video *video, Process *run, Error *error) {
    return (run && process_finish(run, error)) ||
           error_set(error, "%s: %s", video->desc->path, error->message);
}

static bool finish_packer(Video *video, Error *error) {
    Process *packer = video->packer;
    video->packer = NULL;
    return finish_run(video, packer, error);
}

static bool join(const Video *video, Error *error) {
    FfmpegCommand command;
    ffmpeg_begin(&command);
    ffmpeg_add(&command, "-f %s -i", video->format->scratch_type);
    ffmpeg_add_file(&command, video->drafts[DRAFT_SCRATCH].path);
    ffmpeg_add(&command, "%s -i", video->format->read_companion);
    ffmpeg_add_file(&command, video->drafts[DRAFT_COMPANION].path);
    ffmpeg_add(&command, "%s", video->format->join);
    ffmpeg_add_file(&command, video->drafts[DRAFT_FILM].path);
    return finish_run(video, process_start(command.arguments, error), error);
}

static bool close_sound_file(Video *video, Error *error) {
    FILE *file = video->sound_file;
    video->sound_file = NULL;
    return !file || files_close(file, video->desc->path, error);
}

/* Counting from the film's start keeps the sound in step at rates that do not divide its own. */
static bool add_sound(Video *video, Error *error) {
    enum { BATCH = 1024 };
    float samples[BATCH * SOUND_CHANNELS] = {0};
    int64_t due = video->frames * SOUND_RATE / video->desc->fps;
    while (video->samples < due) {
        int count = (int)SDL_min(due - video->samples, BATCH);
        if (video->desc->sound) sound_render(video->desc->sound, samples, count);
        for (int i = 0; i < count * SOUND_CHANNELS; i++) samples[i] = SDL_SwapFloatLE(samples[i]);
        (void)fwrite(samples, sizeof(float) * SOUND_CHANNELS, (size_t)count, video->sound_file);
        video->samples += count;
    }
    return !ferror(video->sound_file) || close_sound_file(video, error);
}

static size_t frame_bytes(const Video *video) {
    return (size_t)video->desc->width * video->desc->height * 4;
}

static bool prepare(Video *video, Error *error) {
    const RecorderDesc *desc = video->desc;
    for (; video->draft_count < DRAFT_COUNT; video->draft_count++)
        if (!files_draft(&video->drafts[video->draft_count], desc->path, error)) return false;
    if (video->format->holds_still &&
        !picture_allocate(&video->steadied, desc->width, desc->height))
        return error_set(error, "%s: out of memory", desc->path);
    if (!start_packer(video, error)) return false;
    if (playing_fps(video) < desc->fps)
        (void)fprintf(stderr,
                      "%s will play slowly: players show at most %d frames a second of it\n",
                      desc->path, playing_fps(video));
    if (!video->format->has_sound) return true;
    video->sound_file = files_create(video->drafts[DRAFT_COMPANION].path, error);
    return video->sound_file != NULL;
}

Video *video_open(const VideoFormat *format, const RecorderDesc *desc, Error *error) {
    Video *video = calloc(1, sizeof *video);
    if (!video) {
        error_set(error, "%s: out of memory", desc->path);
        return NULL;
    }
    video->format = format;
    video->desc = desc;
    if (prepare(video, error)) return video;
    video_destroy(video);
    return NULL;
}

bool video_add(Video *video, const Picture *frame, Error *error) {
    if (video->steadied.pixels) {
        steady_follow(&video->steadied, frame);
        frame = &video->steadied;
    }
    if (!process_write(video->packer, frame->pixels, frame_bytes(video)))
        return finish_packer(video, error) &&
               error_set(error, "%s: ffmpeg stopped before the film's end", video->desc->path);
    video->frames++;
    return !video->sound_file || add_sound(video, error);
}

/* An exit status alone is too little to replace the user's file on. */
static bool check_film_exists(const Video *video, Error *error) {
    SDL_RWops *film = SDL_RWFromFile(video->drafts[DRAFT_FILM].path, "rb");
    bool written = film && SDL_RWsize(film) > 0;
    if (film) SDL_RWclose(film);
    return written || error_set(error, "%s: ffmpeg wrote nothing", video->desc->path);
}

bool video_finish(Video *video, Error *error) {
    return close_sound_file(video, error) && finish_packer(video, error) && join(video, error) &&
           check_film_exists(video, error) &&
           files_commit(&video->drafts[--video->draft_count], error);
}

void video_destroy(Video *video) {
    if (!video) return;
    Error ignored;
    close_sound_file(video, &ignored);
    process_kill(video->packer);
    for (int i = 0; i < video->draft_count; i++) files_discard(&video->drafts[i]);
    picture_free(&video->steadied);
    free(video);
}

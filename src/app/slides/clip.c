/* A clip's time runs on from one pass through the file to the next, and each pass is a new run of
 * ffmpeg. Only so many frames are queued, and ffmpeg waits on its pipe for room. */
#include "app/slides/clip.h"

#include "app/slides/decoder.h"
#include "audio/sound.h"
#include "platform/threads.h"

#include <SDL_mutex.h>
#include <stdlib.h>

/* The queue has to last while ffmpeg starts the next pass. */
enum { FEWEST_QUEUED = 3, MOST_QUEUED = 8, MOST_PIXELS_QUEUED = 17000000 };

/* Frames' times are rounded to milliseconds. */
#define TIME_TOLERANCE (MILLISECOND * 6 / 10)
#define ASSUMED_FRAME_LENGTH (SECOND / 25)
/* Of the frames that come too late, one this often is shown all the same. */
#define LONGEST_GAP (SECOND / 10)
/* A decoder that has fallen this far behind starts again from the present. */
#define LONGEST_LAG SECOND

typedef struct {
    Picture slide;
    Nanoseconds time;
} ClipFrame;

typedef struct {
    Process *run, *next_pass; /* the second is started early, where nobody may wait for it */
    int64_t next_sample;      /* of the file */
    int silence;              /* samples until the run's first */
    bool is_absent;
    float gain; /* as last mixed; negative before that */
} SoundTrack;

struct Clip {
    bool wait;
    Nanoseconds start;
    Decoder decoder; /* changed only by the thread, before the first frame */

    /* The owner's */
    Task *task;
    Picture taken;
    SoundTrack sound;

    SDL_mutex *lock; /* covers all that follows */
    SDL_cond *changed;
    ClipFrame queue[MOST_QUEUED];
    int capacity, first, count;
    Nanoseconds before, now; /* the last advance */
    Nanoseconds pass_start;
    Nanoseconds length; /* 0 until the thread has come to the end */
    bool stops_at_end;
    Process *run;
    bool is_closed, is_finished; /* no more frames are wanted; no more will come */
    bool has_problem, has_had_problem;
    Error problem;
};

/* --- The queue. These need the lock. */

static ClipFrame *queued(Clip *clip, int place) {
    return &clip->queue[(clip->first + place) % clip->capacity];
}

static void remove_first(Clip *clip) {
    clip->first = (clip->first + 1) % clip->capacity;
    clip->count--;
}

static bool is_past(const Clip *clip, Nanoseconds time) {
    return time <= clip->now + TIME_TOLERANCE;
}

static bool has_reached_end(const Clip *clip) {
    return clip->length > 0 && is_past(clip, clip->length);
}

static bool is_stopped(const Clip *clip) {
    return clip->stops_at_end && has_reached_end(clip);
}

static bool is_due(Clip *clip, int place) {
    if (place >= clip->count) return false;
    Nanoseconds time = queued(clip, place)->time;
    return is_stopped(clip) ? time < clip->length : is_past(clip, time);
}

static void drop_overtaken(Clip *clip) {
    while (is_due(clip, 1)) remove_first(clip);
}

/* --- The thread */

/* So that closing the clip can end it. */
static void set_run(Clip *clip, Process *run) {
    SDL_LockMutex(clip->lock);
    clip->run = run;
    if (clip->is_closed) process_interrupt(run);
    SDL_UnlockMutex(clip->lock);
}

static void report(Clip *clip, const Error *problem) {
    SDL_LockMutex(clip->lock);
    if (!clip->has_had_problem) clip->problem = *problem;
    clip->has_problem |= !clip->has_had_problem;
    clip->has_had_problem = true;
    SDL_UnlockMutex(clip->lock);
}

static bool probe(Clip *clip, Error *error) {
    Decoder *decoder = &clip->decoder;
    Matroska frames = {.source = decoder_start_probe(decoder, error)};
    if (!frames.source) return false;
    set_run(clip, frames.source);
    Nanoseconds time;
    uint64_t size;
    bool has_frame = matroska_next_frame(&frames, &time, &size);
    set_run(clip, NULL);
    if (has_frame) {
        process_kill(frames.source);
        return decoder_prepare(decoder, &frames.track, error);
    }
    return decoder_finish(decoder, frames.source,
                          "this video is damaged, or of a kind that ffmpeg lacks", error) &&
           error_set(error, "%s: this video has no frames", decoder->path);
}

static bool allocate_frames(Clip *clip, Error *error) {
    int width = clip->decoder.fit.slide_width, height = clip->decoder.fit.slide_height;
    int capacity = SDL_clamp(MOST_PIXELS_QUEUED / width / height, FEWEST_QUEUED, MOST_QUEUED);
    bool has_memory = picture_allocate(&clip->taken, width, height);
    for (int i = 0; has_memory && i < capacity; i++)
        has_memory = picture_allocate(&clip->queue[i].slide, width, height);
    clip->capacity = capacity;
    return has_memory || error_set(error, "%s: out of memory", clip->decoder.path);
}

/* One run of ffmpeg. */
typedef struct {
    Nanoseconds pass_start, from; /* by the clip's time, and from there */
    bool hurries;

    int frames;
    Nanoseconds last, last_queued; /* frames' times */
    Nanoseconds first_lag;
    bool fell_behind;
    Nanoseconds seen_now; /* the clip's time when it was last looked at */
} Run;

/* At an even rate the exact time is known, and then no rounding adds up from pass to pass. */
static Nanoseconds unrounded(Nanoseconds time, Nanoseconds frame_length) {
    Nanoseconds even = (time + frame_length / 2) / frame_length * frame_length;
    return llabs(even - time) <= TIME_TOLERANCE ? even : time;
}

/* Waits for room; NULL once the clip is closed. The lag is how long ago the frame was wanted. */
static ClipFrame *reserve_frame(Clip *clip, Run *run, Nanoseconds *lag) {
    SDL_LockMutex(clip->lock);
    for (drop_overtaken(clip); clip->count == clip->capacity && !clip->is_closed;
         drop_overtaken(clip))
        SDL_CondWait(clip->changed, clip->lock);
    ClipFrame *frame = clip->is_closed ? NULL : queued(clip, clip->count);
    *lag = clip->wait || is_stopped(clip) ? 0 : SDL_max(clip->before - run->last, 0);
    run->seen_now = clip->now;
    SDL_UnlockMutex(clip->lock);
    return frame;
}

/* False to end the run. */
static bool queue_frame(Clip *clip, Run *run, Matroska *frames, uint64_t size) {
    Nanoseconds lag;
    ClipFrame *frame = reserve_frame(clip, run, &lag);
    if (!frame) return false;
    bool is_first = run->frames++ == 0;
    if (is_first && run->hurries) run->first_lag = lag;
    if (lag > LONGEST_GAP && !is_first && run->last - run->last_queued < LONGEST_GAP)
        return matroska_skip(frames, size);
    if (!decoder_read_frame(&clip->decoder, frames, size, &frame->slide)) return false;

    SDL_LockMutex(clip->lock);
    /* The file may have no frame at the very time that was asked for. */
    frame->time = is_first ? run->pass_start + run->from : run->last;
    run->last_queued = run->last;
    clip->count++;
    SDL_CondBroadcast(clip->changed);
    SDL_UnlockMutex(clip->lock);
    run->fell_behind = lag > run->first_lag + LONGEST_LAG;
    return !run->fell_behind;
}

/* Returns how far into the file it has come. */
static Nanoseconds decode(Clip *clip, Run *run) {
    const Decoder *decoder = &clip->decoder;
    Nanoseconds step =
        decoder->track.frame_length > 0 ? decoder->track.frame_length : ASSUMED_FRAME_LENGTH;
    Error error;
    Matroska frames = {.source = decoder_start_frames(decoder, run->from, run->hurries, &error)};
    if (!frames.source) {
        report(clip, &error);
        return run->from;
    }
    set_run(clip, frames.source);
    bool goes_on = true;
    Nanoseconds time;
    for (uint64_t size; goes_on && matroska_next_frame(&frames, &time, &size);) {
        run->last = SDL_max(run->pass_start + unrounded(run->from + time, step), run->last);
        goes_on = queue_frame(clip, run, &frames, size);
    }
    set_run(clip, NULL);
    /* Starting in the middle draws complaints even about an undamaged file. */
    if (!goes_on || run->from > 0)
        process_kill(frames.source);
    else if (!decoder_finish(decoder, frames.source, "this video is damaged", &error))
        report(clip, &error);
    return run->frames > 0 ? run->last - run->pass_start + step : run->from;
}

/* False if that was the last. */
static bool end_pass(Clip *clip, const Run *run, Nanoseconds length) {
    SDL_LockMutex(clip->lock);
    if (run->frames > 0 || clip->length == 0) clip->length = SDL_max(length, MILLISECOND);
    /* A single frame needs no playing, and a file that gives none has gone. */
    bool goes_on = !clip->is_closed && (run->from > 0 || run->frames > 1);
    SDL_UnlockMutex(clip->lock);
    return goes_on;
}

static void play(Clip *clip) {
    for (Run run = {.from = clip->start};;) {
        Nanoseconds reached = decode(clip, &run);
        if (run.fell_behind) {
            /* Ahead by as long as it took to get there last time. */
            Nanoseconds from = run.seen_now + run.first_lag - run.pass_start;
            run = (Run){run.pass_start, from, .hurries = true};
        } else if (end_pass(clip, &run, reached)) {
            run = (Run){.pass_start = run.pass_start + reached};
        } else {
            return;
        }
    }
}

static void run_thread(void *context) {
    Clip *clip = context;
    Error error;
    if (probe(clip, &error) && allocate_frames(clip, &error))
        play(clip);
    else
        report(clip, &error);
    SDL_LockMutex(clip->lock);
    clip->is_finished = true;
    SDL_CondBroadcast(clip->changed);
    SDL_UnlockMutex(clip->lock);
}

static void free_clip(void *context) {
    Clip *clip = context;
    for (int i = 0; i < MOST_QUEUED; i++) picture_free(&clip->queue[i].slide);
    picture_free(&clip->taken);
    decoder_free(&clip->decoder);
    SDL_DestroyCond(clip->changed);
    SDL_DestroyMutex(clip->lock);
    free(clip);
}

/* --- The owner */

static Clip *start_clip(const ClipDesc *desc) {
    Clip *clip = malloc(sizeof *clip);
    if (!clip) return NULL;
    *clip = (Clip){desc->wait,
                   desc->start,
                   {.layout = desc->layout, .is_exact = desc->wait},
                   .sound = {.gain = -1},
                   .lock = SDL_CreateMutex(),
                   .changed = SDL_CreateCond(),
                   .before = desc->start,
                   .now = desc->start};
    SDL_strlcpy(clip->decoder.path, desc->path, PATH_CAPACITY);
    if (!clip->lock || !clip->changed) {
        free_clip(clip);
        return NULL;
    }
    Task *task = task_start("video decoder", run_thread, free_clip, clip);
    if (!task) return NULL;
    clip->task = task;
    return clip;
}

Clip *clip_open(const ClipDesc *desc, Error *error) {
    Clip *clip = start_clip(desc);
    if (!clip) {
        error_set(error, "%s: out of memory", desc->path);
        return NULL;
    }
    SDL_LockMutex(clip->lock);
    while (clip->count == 0 && !clip->is_finished) SDL_CondWait(clip->changed, clip->lock);
    bool has_frame = clip->count > 0;
    SDL_UnlockMutex(clip->lock);
    if (has_frame) return clip;
    if (clip->has_problem)
        *error = clip->problem;
    else
        error_set(error, "%s: this video has no frames", desc->path);
    clip_close(clip);
    return NULL;
}

void clip_close(Clip *clip) {
    if (!clip) return;
    process_kill(clip->sound.run);
    process_kill(clip->sound.next_pass);
    SDL_LockMutex(clip->lock);
    clip->is_closed = true;
    process_interrupt(clip->run);
    SDL_CondBroadcast(clip->changed);
    SDL_UnlockMutex(clip->lock);
    task_detach(clip->task);
}

const Picture *clip_take_frame(Clip *clip) {
    SDL_LockMutex(clip->lock);
    drop_overtaken(clip);
    bool is_new = is_due(clip, 0);
    if (is_new) {
        Picture spent = clip->taken;
        clip->taken = queued(clip, 0)->slide;
        queued(clip, 0)->slide = spent;
        remove_first(clip);
        SDL_CondBroadcast(clip->changed);
    }
    SDL_UnlockMutex(clip->lock);
    return is_new ? &clip->taken : NULL;
}

void clip_advance(Clip *clip, Nanoseconds elapsed, bool stops_at_end) {
    SDL_LockMutex(clip->lock);
    clip->before = clip->now;
    clip->now += elapsed;
    clip->stops_at_end = stops_at_end && clip->pass_start == 0;
    SDL_CondBroadcast(clip->changed);
    /* Only a frame that is not yet due shows that all the others have come. */
    while (clip->wait && !clip->is_finished && (clip->count == 0 || is_due(clip, clip->count - 1)))
        SDL_CondWait(clip->changed, clip->lock);
    if (clip->length > 0 && !clip->stops_at_end)
        clip->pass_start +=
            (clip->now + TIME_TOLERANCE - clip->pass_start) / clip->length * clip->length;
    SDL_UnlockMutex(clip->lock);
}

Nanoseconds clip_position(Clip *clip) {
    return SDL_max(clip->now - clip->pass_start, 0);
}

bool clip_has_reached_end(Clip *clip) {
    SDL_LockMutex(clip->lock);
    bool has_reached = has_reached_end(clip);
    SDL_UnlockMutex(clip->lock);
    return has_reached;
}

/* Someone who waits hears of damage at the end, which depends on no decoder's speed. */
bool clip_take_problem(Clip *clip, Error *problem) {
    SDL_LockMutex(clip->lock);
    bool is_taken = clip->has_problem && (!clip->wait || has_reached_end(clip));
    if (is_taken) *problem = clip->problem;
    clip->has_problem &= !is_taken;
    SDL_UnlockMutex(clip->lock);
    return is_taken;
}

/* --- Sound */

enum { SOUND_BATCH = 1024, MOST_SAMPLES_ADRIFT = SOUND_RATE / 1000 };

/* The samples that a live recording leaves out, rather than stop the window while ffmpeg starts. */
enum { HEAD_START = SOUND_RATE / 4 };

static Process *start_sound(const Clip *clip, int64_t sample) {
    Error no_ffmpeg; /* which the frames will tell of */
    return decoder_start_sound(&clip->decoder, sample * (SECOND / 1000) / (SOUND_RATE / 1000),
                               &no_ffmpeg);
}

static void seek_sound(Clip *clip, int64_t sample) {
    SoundTrack *sound = &clip->sound;
    process_kill(sound->run);
    if (sound->next_pass && sample <= MOST_SAMPLES_ADRIFT) {
        sound->run = sound->next_pass;
        sound->next_pass = NULL;
        sound->silence = 0;
    } else {
        sound->silence = clip->wait ? 0 : HEAD_START;
        sound->run = start_sound(clip, sample + sound->silence);
    }
    sound->next_sample = sample;
    if (!clip->wait && !sound->next_pass) sound->next_pass = start_sound(clip, 0);
}

/* Fills the batch from that sample of the file on, and with silence past its end. */
static void read_sound(Clip *clip, int64_t sample, float *batch, int count) {
    SoundTrack *sound = &clip->sound;
    if (!sound->run || llabs(sample - sound->next_sample) > MOST_SAMPLES_ADRIFT)
        seek_sound(clip, sample);
    int silent = SDL_min(sound->silence, count);
    sound->silence -= silent;
    size_t pair = sizeof(float[SOUND_CHANNELS]);
    SDL_memset(batch, 0, pair * (size_t)count);
    size_t got = sound->run ? process_read(sound->run, batch + (size_t)silent * SOUND_CHANNELS,
                                           pair * (size_t)(count - silent))
                            : 0;
    sound->is_absent = !sound->run || (got == 0 && sound->next_sample == 0 && silent == 0);
    sound->next_sample += count;
}

void clip_mix_sound(Clip *clip, float *samples, int count, float gain) {
    SDL_LockMutex(clip->lock);
    int64_t length = clip->length > 0 ? clock_count(clip->length, SOUND_RATE) : INT64_MAX;
    Nanoseconds position = clip->before - clip->pass_start;
    while (position < -TIME_TOLERANCE) position += clip->length;
    SDL_UnlockMutex(clip->lock);
    if (clip->before == clip->now) return;

    float first_gain = clip->sound.gain < 0 ? gain : clip->sound.gain;
    clip->sound.gain = gain;
    int64_t sample = clock_count(SDL_max(position, 0), SOUND_RATE);
    for (int done = 0, part; done < count && !clip->sound.is_absent; done += part, sample += part) {
        if (sample >= length && clip->stops_at_end) return;
        sample %= length;
        part = (int)SDL_min(SDL_min(count - done, SOUND_BATCH), length - sample);
        float batch[SOUND_BATCH * SOUND_CHANNELS];
        read_sound(clip, sample, batch, part);
        for (int i = 0; i < part * SOUND_CHANNELS; i++) {
            int at = done * SOUND_CHANNELS + i;
            float share = (float)at / (float)(count * SOUND_CHANNELS);
            float sum = samples[at] + glm_lerp(first_gain, gain, share) * batch[i];
            samples[at] = fminf(fmaxf(sum, -1), 1);
        }
    }
}

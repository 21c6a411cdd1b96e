#include "app/slides/slides.h"

#include "app/slides/clip.h"
#include "app/slides/decoder.h"
#include "app/slides/playlist.h"
#include "platform/abilities.h"
#include "platform/threads.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_FADE 1.2
#define FADE_SHARE_OF_SLIDE 0.35
#define RESIZE_SETTLES 0.25 /* seconds before pictures are decoded for a new size */
#define ROUNDING 1e-6       /* sixty sixtieths fall just short of a second */

/* --- The decoder's thread */

typedef struct {
    int steps; /* from the current picture; 0 is that one again */
    int playlist_version;
    PlayOrder order;
    SlideLayout layout;
} Request;

typedef struct {
    Playlist *playlist;
    Request request;
    PlaylistCursor place;               /* where to step from, and then what was found */
    char already_loaded[PATH_CAPACITY]; /* which needs no decoding if it is found again */
    ClipDesc clip_desc;                 /* all but the path */
    bool found;
    bool is_too_soon; /* for the browser's decoder, so the same must be asked again */
    Picture picture;
    Clip *clip; /* in its place */
    ErrorQueue problems;
} Job;

static bool decode(Job *job, const char *path, Error *error) {
    bool is_video = picture_is_video(path);
    job->is_too_soon = !media_is_ready(path, is_video);
    if (job->is_too_soon) return true;
    if (!is_video) return fit_load(&job->picture, path, &job->request.layout, error);
    job->clip_desc.path = path;
    job->clip = clip_open(&job->clip_desc, error);
    return job->clip;
}

static bool load(Job *job, const PlaylistCursor *place, bool *has_lost_one) {
    Error problem;
    if (strcmp(place->path, job->already_loaded) == 0 || decode(job, place->path, &problem))
        return true;
    /* When a share goes away, one message stands for all that was on it. */
    bool is_lost = job->place.path[0] && file_info(place->path).kind == FILE_MISSING;
    if (playlist_reject(job->playlist, place->path) && !(is_lost && *has_lost_one))
        error_queue_add(&job->problems, &problem);
    *has_lost_one |= is_lost;
    return false;
}

static void run_job(void *context) {
    Job *job = context;
    const Request *request = &job->request;
    Error ignored; /* if its file has gone meanwhile, the picture stays as it is */
    if (request->steps == 0) {
        job->found = decode(job, job->place.path, &ignored);
        return;
    }
    int direction = request->steps > 0 ? 1 : -1;
    PlaylistCursor from = job->place, place;
    for (int passed = 1; passed < abs(request->steps); passed++)
        playlist_step(job->playlist, &from, direction, request->order);
    for (bool has_lost_one = false; !job->found;) {
        place = from;
        if (!playlist_step(job->playlist, &place, direction, request->order) ||
            strcmp(place.path, job->place.path) == 0)
            return;
        job->found = load(job, &place, &has_lost_one);
        if (!request->order.shuffled) from = place;
    }
    job->place = place;
}

static void free_job(void *context) {
    Job *job = context;
    playlist_release(job->playlist);
    picture_free(&job->picture);
    clip_close(job->clip);
    free(job->problems.list);
    free(job);
}

/* --- The show */

typedef struct {
    Playlist *playlist;
    PlaylistCursor current;
} SlideShow;

struct Slides {
    SlidesDesc desc;
    Exclusion exclusions[EXCLUSION_CAPACITY];
    SlideShow show;
    SlideShow fallback; /* what `show` replaced, until that has a picture to its name */
    SlideLayout current_layout;
    Clip *clips[SLIDE_COUNT]; /* NULL for a still picture */
    bool is_playing;          /* they moved on in the last update */

    /* The next picture: what is wanted, and what the last job was asked and found. */
    Request wanted, answered;
    bool has_answer, has_next;
    PlaylistCursor next;
    bool is_skipping; /* it is due, whatever the time */

    Task *task;
    Job *job;
    bool job_is_wanted;

    bool fading;
    double fade_seconds, shown_for, resized_for;
    bool changed, arrived, has_said_ffmpeg_is_missing;
    ErrorQueue problems;
};

Slides *slides_create(const SlidesDesc *desc, Error *error) {
    Slides *slides = calloc(1, sizeof *slides);
    if (!slides) {
        error_set(error, "out of memory");
        return NULL;
    }
    slides->desc = *desc;
    slides->wanted.layout.side_limit = desc->viewport ? viewport_slide_limit(desc->viewport) : 0;
    return slides;
}

static bool has_started(const SlideShow *show) {
    return show->current.path[0];
}

static void set_clip(Slides *slides, Slide slide, Clip *clip) {
    clip_close(slides->clips[slide]);
    slides->clips[slide] = clip;
}

static void forget_next(Slides *slides) {
    set_clip(slides, SLIDE_NEXT, NULL);
    slides->has_answer = slides->has_next = slides->is_skipping = slides->job_is_wanted = false;
    slides->wanted.steps = 1;
}

static void end_show(SlideShow *show) {
    playlist_close(show->playlist);
    *show = (SlideShow){0};
}

static void abandon_job(Slides *slides) {
    task_detach(slides->task);
    slides->task = NULL;
    forget_next(slides);
}

void slides_destroy(Slides *slides) {
    if (!slides) return;
    abandon_job(slides);
    end_show(&slides->show);
    end_show(&slides->fallback);
    set_clip(slides, SLIDE_CURRENT, NULL);
    task_wait_for_all();
    free(slides->problems.list);
    free(slides);
}

void slides_set_viewport(Slides *slides, Viewport *viewport) {
    slides->desc.viewport = viewport;
    slides->current_layout = (SlideLayout){0};
    slides->fading = false;
    abandon_job(slides);
}

static bool is_same_layout(const SlideLayout *a, const SlideLayout *b) {
    return a->width == b->width && a->height == b->height && a->fit == b->fit &&
           a->background == b->background;
}

void slides_configure(Slides *slides, int width, int height, const Settings *settings) {
    SlideLayout *layout = &slides->wanted.layout;
    if (width != layout->width || height != layout->height) slides->resized_for = 0;
    *layout =
        (SlideLayout){width, height, layout->side_limit, (Fit)settings_int(settings, SETTING_FIT),
                      (uint32_t)settings_int(settings, SETTING_BACKGROUND)};
    slides->wanted.order = (PlayOrder){settings_on(settings, SETTING_SHUFFLE),
                                       (uint64_t)settings->value[SETTING_SEED]};
}

void slides_exclude(Slides *slides, const char *folder, const char *prefix) {
    Exclusion *exclusion = &slides->exclusions[slides->exclusions[0].prefix != NULL];
    *exclusion = (Exclusion){file_info(*folder ? folder : "."), prefix};
}

/* Good enough to show, though pictures may have joined since. */
static bool is_answered(const Slides *slides) {
    const Request *wanted = &slides->wanted, *answered = &slides->answered;
    return slides->has_answer && wanted->steps == answered->steps &&
           wanted->order.shuffled == answered->order.shuffled &&
           is_same_layout(&wanted->layout, &answered->layout);
}

static bool current_needs_fitting(const Slides *slides) {
    return has_started(&slides->show) &&
           !is_same_layout(&slides->current_layout, &slides->wanted.layout);
}

static bool start_job(Slides *slides, bool next_is_due) {
    Playlist *playlist = slides->show.playlist;
    bool settled = slides->desc.wait || slides->resized_for >= RESIZE_SETTLES;
    if (!playlist || slides->fading || !(settled || next_is_due)) return false;
    Request request = slides->wanted;
    request.playlist_version = playlist_version(playlist);
    bool needs_next =
        !is_answered(slides) || request.playlist_version != slides->answered.playlist_version;
    if (current_needs_fitting(slides) && !(next_is_due && (needs_next || slides->has_next)))
        request.steps = 0;
    else if (!needs_next)
        return false;

    Job *job = slides->job = malloc(sizeof *job);
    if (!job) return false;
    *job = (Job){playlist_retain(playlist), request, .place = slides->show.current,
                 .clip_desc = {.layout = request.layout, .wait = slides->desc.wait}};
    if (request.steps == 0 && slides->clips[SLIDE_CURRENT])
        job->clip_desc.start = clip_position(slides->clips[SLIDE_CURRENT]);
    if (slides->has_next && is_same_layout(&request.layout, &slides->answered.layout))
        memcpy(job->already_loaded, slides->next.path, sizeof job->already_loaded);
    slides->task = task_start("picture decoder", run_job, free_job, job);
    slides->job_is_wanted = true;
    return slides->task;
}

static void take_problems(Slides *slides) {
    Error problem;
    while (slides->show.playlist && playlist_take_problem(slides->show.playlist, &problem))
        error_queue_add(&slides->problems, &problem);
}

static void show_picture(Slides *slides, Slide slide, const Picture *picture) {
    if (picture && slides->desc.viewport) viewport_set_slide(slides->desc.viewport, slide, picture);
}

static void take_result(Slides *slides, Job *job) {
    bool is_current = job->request.steps == 0;
    Slide slide = is_current ? SLIDE_CURRENT : SLIDE_NEXT;
    if (job->clip || job->picture.pixels) {
        show_picture(slides, slide, job->clip ? clip_take_frame(job->clip) : &job->picture);
        set_clip(slides, slide, job->clip);
        job->clip = NULL;
    }
    if (is_current) {
        slides->current_layout = job->request.layout;
        slides->changed = true;
        return;
    }
    slides->answered = job->request;
    slides->has_answer = true;
    slides->has_next = job->found;
    slides->next = job->place;
    if (job->found || !slides->fallback.playlist) return;
    end_show(&slides->show);
    slides->show = slides->fallback;
    slides->fallback = (SlideShow){0};
    forget_next(slides);
}

static void finish_job(Slides *slides) {
    Error problem;
    take_problems(slides);
    while (error_queue_take(&slides->job->problems, &problem)) {
        /* One message stands for all of a show's videos. */
        bool lacks_ffmpeg = strstr(problem.message, NEEDS_FFMPEG);
        if (!lacks_ffmpeg || !slides->has_said_ffmpeg_is_missing)
            error_queue_add(&slides->problems, &problem);
        slides->has_said_ffmpeg_is_missing |= lacks_ffmpeg;
    }
    if (slides->job_is_wanted && !slides->job->is_too_soon) take_result(slides, slides->job);
    task_detach(slides->task);
    slides->task = NULL;
}

static bool has_had_its_time(const Slides *slides, double slide_seconds) {
    return slides->shown_for + ROUNDING >= slide_seconds;
}

static bool is_due(const Slides *slides, double slide_seconds) {
    Clip *clip = slides->clips[SLIDE_CURRENT];
    return !slides->fading &&
           (slides->is_skipping || !has_started(&slides->show) ||
            (has_had_its_time(slides, slide_seconds) && (!clip || clip_has_reached_end(clip))));
}

static bool is_ready(const Slides *slides) {
    return is_answered(slides) && slides->has_next;
}

/* Someone who waits takes a result when it is needed and never sooner, so that not even a message
 * comes at a time that depends on the decoder's speed. */
static void run_jobs(Slides *slides, bool wait, double slide_seconds) {
    while (!(is_due(slides, slide_seconds) && is_ready(slides)) &&
           (slides->task || start_job(slides, is_due(slides, slide_seconds)))) {
        bool needed = is_due(slides, slide_seconds) || current_needs_fitting(slides);
        if (!(wait ? needed : task_is_done(slides->task))) return;
        task_wait(slides->task);
        bool was_too_soon = slides->job->is_too_soon;
        finish_job(slides);
        if (was_too_soon) return;
    }
}

static void start_fade(Slides *slides, double slide_seconds) {
    bool keeps_time = slides->desc.wait && has_started(&slides->show) && !slides->is_skipping &&
                      !slides->clips[SLIDE_CURRENT];
    slides->shown_for = keeps_time ? fmax(slides->shown_for - slide_seconds, 0) : 0;
    slides->fading = true;
    slides->fade_seconds = fmin(LONGEST_FADE, slide_seconds * FADE_SHARE_OF_SLIDE);
    slides->job_is_wanted = false;
    slides->arrived |= !has_started(&slides->show);
    end_show(&slides->fallback);
}

static void finish_fade(Slides *slides) {
    if (slides->desc.viewport) viewport_advance_slide(slides->desc.viewport);
    set_clip(slides, SLIDE_CURRENT, slides->clips[SLIDE_NEXT]);
    slides->clips[SLIDE_NEXT] = NULL;
    slides->show.current = slides->next;
    slides->current_layout = slides->answered.layout;
    slides->fading = false;
    slides->changed = true;
    forget_next(slides);
}

void slides_offer(Slides *slides, const PathList *paths) {
    if (paths->count == 0) return;
    Playlist *playlist = playlist_open(paths, slides->exclusions, slides->desc.wait);
    if (!playlist) return;
    if (slides->fading) finish_fade(slides);
    if (has_started(&slides->show))
        slides->fallback = slides->show;
    else
        end_show(&slides->show);
    slides->show = (SlideShow){.playlist = playlist};
    slides->shown_for = 0;
    slides->has_said_ffmpeg_is_missing = false;
    abandon_job(slides);
}

bool slides_open(Slides *slides, const PathList *paths, Error *error) {
    ErrorQueue *problems = &slides->problems;
    int problems_before = problems->count;
    slides_offer(slides, paths);
    run_jobs(slides, true, INFINITY);
    if (!is_ready(slides)) {
        end_show(&slides->show);
        if (problems->count == problems_before)
            return error_set(error,
                             "the folders hold no pictures or videos; " PICTURE_FORMATS " work");
        *error = problems->list[--problems->count];
        return false;
    }
    start_fade(slides, 0);
    finish_fade(slides);
    slides->arrived = false;
    return true;
}

void slides_close(Slides *slides) {
    abandon_job(slides);
    end_show(&slides->show);
    end_show(&slides->fallback);
    set_clip(slides, SLIDE_CURRENT, NULL);
    if (slides->desc.viewport) viewport_set_slide(slides->desc.viewport, SLIDE_CURRENT, NULL);
    slides->fading = false;
    slides->changed = true;
}

void slides_skip(Slides *slides, int direction) {
    if (slides->fading) finish_fade(slides);
    if (!has_started(&slides->show)) return;
    int steps = direction + (slides->is_skipping ? slides->wanted.steps : 0);
    slides->is_skipping = steps != 0;
    slides->wanted.steps = steps ? steps : 1;
    slides->shown_for = 0;
}

/* What is drawn is the frame from the start of the time that has passed, as its sound is. So a
 * recording begins with the video's first frame. */
static void play_clip(Slides *slides, Slide slide, double elapsed, bool stops_at_end) {
    Clip *clip = slides->clips[slide];
    if (!clip) return;
    const Picture *frame = clip_take_frame(clip);
    show_picture(slides, slide, frame);
    slides->changed |= frame != NULL;
    clip_advance(clip, llround(elapsed * SECOND), stops_at_end);
    Error problem;
    if (clip_take_problem(clip, &problem)) error_queue_add(&slides->problems, &problem);
}

static void play_clips(Slides *slides, double elapsed, double slide_seconds) {
    slides->is_playing = slide_seconds < INFINITY;
    if (!slides->is_playing) return;
    bool is_leaving =
        slides->fading || (has_had_its_time(slides, slide_seconds) && slides_count(slides) > 1);
    play_clip(slides, SLIDE_CURRENT, elapsed, is_leaving);
    if (slides->fading) play_clip(slides, SLIDE_NEXT, elapsed, false);
}

bool slides_update(Slides *slides, double elapsed, double slide_seconds) {
    /* With the show stopped, time counts only as far as a fade needs it. */
    if (slides->fading || slide_seconds < INFINITY) slides->shown_for += elapsed;
    slides->resized_for += elapsed;
    play_clips(slides, elapsed, slide_seconds);
    for (;;) {
        if (slides->fading && slides->shown_for >= slides->fade_seconds) finish_fade(slides);
        run_jobs(slides, slides->desc.wait, slide_seconds);
        if (!is_due(slides, slide_seconds) || !is_ready(slides)) break;
        start_fade(slides, slide_seconds);
    }
    if (is_due(slides, slide_seconds) && is_answered(slides)) {
        /* There is no other picture. One that joins is due at once, but no sooner than that. */
        slides->shown_for = fmin(slides->shown_for, slide_seconds);
        slides->is_skipping = false;
        slides->wanted.steps = 1;
    }
    take_problems(slides);
    bool changed = slides->changed || slides->fading;
    slides->changed = false;
    return changed;
}

float slides_fade(const Slides *slides) {
    if (!slides->fading) return 0;
    return glm_smoothstep(0, 1, (float)(slides->shown_for / slides->fade_seconds));
}

/* Sounds that have nothing in common add up by their powers. */
void slides_mix_sound(Slides *slides, float *samples, int count, float gain) {
    if (!slides->is_playing) return;
    float fade = slides_fade(slides);
    Clip *current = slides->clips[SLIDE_CURRENT], *next = slides->clips[SLIDE_NEXT];
    if (current) clip_mix_sound(current, samples, count, gain * sqrtf(1 - fade));
    if (next && slides->fading) clip_mix_sound(next, samples, count, gain * sqrtf(fade));
}

int slides_count(const Slides *slides) {
    return slides->show.playlist ? playlist_count(slides->show.playlist) : 0;
}

bool slides_take_arrival(Slides *slides) {
    bool arrived = slides->arrived;
    slides->arrived = false;
    return arrived;
}

bool slides_take_problem(Slides *slides, Error *problem) {
    return error_queue_take(&slides->problems, problem);
}

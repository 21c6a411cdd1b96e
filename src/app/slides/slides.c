#include "app/slides/slides.h"

#include "app/slides/decoder.h"
#include "app/slides/playlist.h"
#include "base/list.h"

#include <math.h>

static const double longest_fade = 1.2, fade_share_of_slide = 0.35;
static const double resize_settles = 0.25; /* seconds before pictures are decoded for a new size */
static const double rounding = 1e-6;       /* sixty sixtieths fall just short of a second */

typedef struct {
    Playlist playlist;
    int current; /* -1 until its first picture is on the screen */
} SlideShow;

struct Slides {
    SlidesDesc desc;
    SlideShow show;
    SlideShow fallback; /* what `show` replaced, until that has a picture to its name */

    int next, direction; /* `next` is -1 if there is no other picture */
    bool next_is_loaded, next_is_due;
    bool current_needs_resizing;
    float fade;
    double fade_seconds;
    bool fading;
    double shown_for, resized_for;

    Decoder decoder;
    Slide decoding;
    bool decoding_is_wanted;

    Error *problems;
    int problem_count, problems_taken;
    bool changed, arrived;
};

Slides *slides_create(const SlidesDesc *desc, Error *error) {
    Slides *slides = malloc(sizeof *slides);
    if (!slides) {
        error_set(error, "out of memory");
        return NULL;
    }
    *slides = (Slides){.desc = *desc,
                       .show.current = -1,
                       .fallback.current = -1,
                       .next = -1,
                       .resized_for = INFINITY};
    return slides;
}

void slides_destroy(Slides *slides) {
    if (!slides) return;
    Picture unwanted;
    Error ignored;
    decoder_finish(&slides->decoder, &unwanted, &ignored);
    picture_free(&unwanted);
    playlist_free(&slides->show.playlist);
    playlist_free(&slides->fallback.playlist);
    free(slides->problems);
    free(slides);
}

static void report(Slides *slides, const Error *problem) {
    Error *problems = list_grow(slides->problems, slides->problem_count, sizeof *problems);
    if (!problems) return;
    slides->problems = problems;
    problems[slides->problem_count++] = *problem;
}

/* Makes the neighbour of `index` the next picture. */
static void choose_next(Slides *slides, int index, int direction, bool due) {
    int next = playlist_neighbour(&slides->show.playlist, index, direction);
    if (next == slides->show.current) next = -1;
    if (next != slides->next) {
        slides->next_is_loaded = false;
        if (slides->decoding == SLIDE_NEXT) slides->decoding_is_wanted = false;
    }
    slides->next = next;
    slides->direction = direction;
    slides->next_is_due = due && next >= 0;
}

static void finish_fade(Slides *slides) {
    if (slides->desc.renderer) renderer_advance_slide(slides->desc.renderer);
    slides->show.current = slides->next;
    slides->current_needs_resizing = !slides->next_is_loaded; /* resized during the fade */
    slides->fading = slides->decoding_is_wanted = false;
    slides->fade = 0;
    slides->changed = true;
    choose_next(slides, slides->show.current, +1, false);
}

static void skip_damaged_next(Slides *slides, const Error *problem) {
    report(slides, problem);
    playlist_skip(&slides->show.playlist, slides->next);
    choose_next(slides, slides->next, slides->direction, slides->next_is_due);
    if (slides->next >= 0 || slides->show.current >= 0) return;

    playlist_free(&slides->show.playlist);
    slides->show = slides->fallback;
    slides->fallback = (SlideShow){.current = -1};
    choose_next(slides, slides->show.current, +1, false);
}

static void take_decoded(Slides *slides) {
    Picture picture;
    Error problem;
    bool ok = decoder_finish(&slides->decoder, &picture, &problem);
    if (slides->decoding_is_wanted) {
        if (ok && slides->desc.renderer)
            renderer_set_slide(slides->desc.renderer, slides->decoding, &picture);
        if (slides->decoding == SLIDE_CURRENT) {
            /* If its file has gone meanwhile, the picture stays as it is. */
            slides->current_needs_resizing = false;
            slides->changed = true;
        } else if (ok) {
            slides->next_is_loaded = true;
        } else {
            skip_damaged_next(slides, &problem);
        }
    }
    picture_free(&picture);
}

static bool start_decoding(Slides *slides) {
    const SlidesDesc *desc = &slides->desc;
    bool settled = desc->wait || slides->resized_for >= resize_settles;
    if (slides->fading || !(settled || slides->next_is_due)) return false;
    bool resize = slides->current_needs_resizing && !slides->next_is_due;
    if (!resize && (slides->next < 0 || slides->next_is_loaded)) return false;

    slides->decoding = resize ? SLIDE_CURRENT : SLIDE_NEXT;
    slides->decoding_is_wanted = true;
    PictureDesc picture = {desc->width, desc->height,
                           desc->renderer ? renderer_size_limit(desc->renderer) : 0,
                           .opaque = true};
    int index = resize ? slides->show.current : slides->next;
    decoder_start(&slides->decoder, slides->show.playlist.entries[index].path, &picture);
    return true;
}

/* Someone who waits takes a result when it is needed and never sooner, so that not even a message
 * comes at a time that depends on the decoder's speed. */
static void run_decoder(Slides *slides, bool wait) {
    while (slides->decoder.busy || start_decoding(slides)) {
        bool needed = slides->next_is_due || slides->current_needs_resizing;
        if (!(wait ? needed : decoder_is_done(&slides->decoder))) return;
        take_decoded(slides);
    }
}

static void start_fade(Slides *slides, double slide_seconds) {
    slides->fading = true;
    slides->fade_seconds = fmin(longest_fade, slide_seconds * fade_share_of_slide);
    slides->next_is_due = false;
    if (!slides->desc.wait) slides->shown_for = 0;
    if (slides->show.current < 0) {
        slides->arrived = true;
        playlist_free(&slides->fallback.playlist);
        slides->fallback.current = -1;
    }
}

void slides_offer(Slides *slides, const char *const *paths, int count) {
    Playlist playlist = {0};
    Error problem;
    for (int i = 0; i < count; i++)
        if (!playlist_add(&playlist, paths[i], &problem)) report(slides, &problem);
    if (playlist.count == 0) {
        playlist_free(&playlist);
        return;
    }
    playlist_sort(&playlist);

    if (slides->fading) finish_fade(slides);
    if (slides->show.current >= 0)
        slides->fallback = slides->show;
    else
        playlist_free(&slides->show.playlist);
    slides->show = (SlideShow){playlist, -1};
    slides->next = -1;
    slides->decoding_is_wanted = false;
    slides->shown_for = 0;
    choose_next(slides, -1, +1, true);
}

bool slides_open(Slides *slides, const char *const *paths, int count, Error *error) {
    int problems_before = slides->problem_count;
    slides_offer(slides, paths, count);
    run_decoder(slides, true);
    if (!slides->next_is_due) {
        if (slides->problem_count == problems_before) return error_set(error, "no picture to show");
        *error = slides->problems[--slides->problem_count];
        return false;
    }
    start_fade(slides, 0);
    finish_fade(slides);
    slides->arrived = false;
    return true;
}

void slides_skip(Slides *slides, int direction) {
    if (slides->fading) finish_fade(slides);
    if (slides->show.current < 0) return;
    slides->shown_for = 0;
    choose_next(slides, slides->next_is_due ? slides->next : slides->show.current, direction, true);
    if (slides->next < 0) choose_next(slides, slides->show.current, +1, false);
}

void slides_resize(Slides *slides, int width, int height) {
    if (width == slides->desc.width && height == slides->desc.height) return;
    slides->desc.width = width;
    slides->desc.height = height;
    slides->resized_for = 0;
    slides->current_needs_resizing = slides->show.current >= 0 || slides->fallback.playlist.count;
    slides->next_is_loaded = slides->decoding_is_wanted = false;
}

bool slides_update(Slides *slides, double elapsed, double slide_seconds) {
    /* With the show stopped, time counts only as far as a fade needs it. */
    if (slides->fading || slide_seconds < INFINITY) slides->shown_for += elapsed;
    slides->resized_for += elapsed;
    for (;;) {
        if (slides->fading && slides->shown_for >= slides->fade_seconds) finish_fade(slides);
        if (!slides->fading && !slides->next_is_due && slides->next >= 0 &&
            slides->shown_for + rounding >= slide_seconds) {
            slides->next_is_due = true;
            slides->shown_for = fmax(slides->shown_for - slide_seconds, 0);
        }
        run_decoder(slides, slides->desc.wait);
        if (!slides->next_is_due || !slides->next_is_loaded) break;
        start_fade(slides, slide_seconds);
    }
    if (slides->fading)
        slides->fade = glm_smoothstep(0, 1, (float)(slides->shown_for / slides->fade_seconds));
    bool changed = slides->changed || slides->fading;
    slides->changed = false;
    return changed;
}

float slides_fade(const Slides *slides) {
    return slides->fade;
}

int slides_count(const Slides *slides) {
    return slides->show.playlist.count - slides->show.playlist.skipped_count;
}

bool slides_take_arrival(Slides *slides) {
    bool arrived = slides->arrived;
    slides->arrived = false;
    return arrived;
}

bool slides_take_problem(Slides *slides, Error *problem) {
    if (slides->problems_taken == slides->problem_count) {
        slides->problems_taken = slides->problem_count = 0;
        return false;
    }
    *problem = slides->problems[slides->problems_taken++];
    return true;
}

#include "app/slides/decoder.h"

#include "audio/sound.h"
#include "base/integers.h"

#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>

/* A capital V passes over cover art. */
#define FRAMES_OUT                                                                                 \
    "-map 0:V:0 -map_metadata -1 -map_chapters -1 -c:v rawvideo -enc_time_base 1:1000 "            \
    "-allow_raw_vfw 1 -f matroska pipe:1"

enum { LONGEST_SIDE = 1 << 16 };
enum { H273_UNSPECIFIED = 2 };

/* A file that is really a playlist may lead to other files, but never to the network. */
static void add_input(Arguments *arguments, const Decoder *decoder, Nanoseconds start,
                      bool hurries) {
    arguments_add(arguments, "ffmpeg -nostdin -loglevel error -protocol_whitelist file");
    if (start > 0) arguments_add(arguments, "-ss %.0fus", (double)start / 1000);
    if (hurries) arguments_add(arguments, "-skip_frame noref");
    arguments_add(arguments, "-i");
    arguments_add_one(arguments, "file:", decoder->path);
}

static Process *start_run(const Decoder *decoder, const Arguments *arguments, Error *error) {
    Process *run = process_start(arguments->list, PROCESS_SOURCE, error);
    if (!run) error_set(error, "%s" NEEDS_FFMPEG " (%s)", decoder->path, error->message);
    return run;
}

bool decoder_finish(const Decoder *decoder, Process *run, const char *verdict, Error *error) {
    if (process_finish_strictly(run, error)) return true;
    /* Such as "[h264 @ 0x55d282] ", which tells the user nothing. */
    const char *cause = error->message, *tag_end = strstr(cause, "] ");
    if (cause[0] == '[' && tag_end) cause = tag_end + 2;
    return error_set(error, "%s: %s (%s)", decoder->path, verdict, cause);
}

Process *decoder_start_probe(const Decoder *decoder, Error *error) {
    Arguments arguments = {0};
    add_input(&arguments, decoder, 0, false);
    arguments_add(&arguments, "-frames:v 1 -pix_fmt yuv420p " FRAMES_OUT);
    return start_run(decoder, &arguments, error);
}

/* The primaries and gammas of old television are taken as sRGB's. They are close, and phones put
 * their tags on videos that have nothing to do with them. */
static Metadata colours_of(const MatroskaTrack *track) {
    enum { FIRST_OLD = 4, LAST_OLD = 7 };
    bool old_primaries = track->primaries >= FIRST_OLD && track->primaries <= LAST_OLD;
    bool old_transfer = track->transfer >= FIRST_OLD && track->transfer <= LAST_OLD;
    Metadata metadata = {0};
    metadata_set_cicp(&metadata, old_primaries ? H273_UNSPECIFIED : track->primaries,
                      old_transfer ? H273_UNSPECIFIED : track->transfer);
    return metadata;
}

bool decoder_prepare(Decoder *decoder, const MatroskaTrack *track, Error *error) {
    /* Pixels that are not square are stretched, which loses none of them. */
    double width = int_max(track->width, 1), height = int_max(track->height, 1);
    if (track->display_width > 0 && track->display_height > 0) {
        double aspect = (double)track->display_width / track->display_height;
        width = fmax(width, round(height * aspect));
        height = fmax(height, round(width / aspect));
    }
    if (fmax(width, height) > LONGEST_SIDE)
        return error_set(error, "%s: a video of %.0fx%.0f pixels is too large", decoder->path,
                         width, height);
    decoder->track = *track;
    decoder->fit = fit_plan_frames((int)width, (int)height, &decoder->layout);

    Metadata metadata = colours_of(track);
    if (colour_space_is_srgb8(&metadata, (RowFormat){COLOUR_RGB, 8})) return true;
    decoder->colours = colour_space_create(&metadata, (RowFormat){COLOUR_RGB, 16});
    decoder->deep_row = calloc((size_t)decoder->fit.width, 4 * sizeof(uint16_t));
    decoder->linear_row = calloc((size_t)decoder->fit.width, sizeof(LinearRgba));
    return (decoder->colours && decoder->deep_row && decoder->linear_row) ||
           error_set(error, "%s: out of memory", decoder->path);
}

void decoder_free(Decoder *decoder) {
    colour_space_destroy(decoder->colours);
    free(decoder->deep_row);
    free(decoder->linear_row);
}

/* Where a video does not say, ffmpeg assumes BT.601. Players assume BT.709 for high definition. */
static const char *matrix_of(const MatroskaTrack *track) {
    enum { NARROWEST_HD = 1280, TALLEST_SD = 576 };
    bool is_stated = track->matrix != 0 && track->matrix != H273_UNSPECIFIED;
    bool is_hd = int_max(track->width, track->height) >= NARROWEST_HD ||
                 int_min(track->width, track->height) > TALLEST_SD;
    return is_hd && !is_stated ? "bt709" : "auto";
}

Process *decoder_start_frames(const Decoder *decoder, Nanoseconds start, bool hurries,
                              Error *error) {
    Arguments arguments = {0};
    add_input(&arguments, decoder, start, hurries);
    arguments_add(&arguments, "-vf %sscale=%d:%d:in_color_matrix=%s:flags=bicubic%s,format=%s",
                  decoder->track.is_interlaced ? "yadif," : "", decoder->fit.width,
                  decoder->fit.height, matrix_of(&decoder->track),
                  decoder->is_exact ? "+accurate_rnd+full_chroma_int" : "",
                  decoder->colours ? "rgba64" : "rgba");
    arguments_add(&arguments, FRAMES_OUT);
    return start_run(decoder, &arguments, error);
}

bool decoder_read_frame(Decoder *decoder, Matroska *frames, uint64_t size, Picture *slide) {
    const FrameFit *fit = &decoder->fit;
    size_t pitch = (size_t)fit->width * 4 * (decoder->colours ? sizeof(uint16_t) : 1);
    if (size != (uint64_t)pitch * (uint64_t)fit->height) return false;
    for (int y = 0; y < fit->height; y++) {
        uint8_t *row = fit_frame_row(slide, fit, y);
        void *bytes = decoder->colours ? (void *)decoder->deep_row : row;
        if (process_read(frames->source, bytes, pitch) != pitch) return false;
        if (!decoder->colours) continue;
        colour_space_decode(decoder->colours, decoder->linear_row, bytes, fit->width);
        colour_space_encode(decoder->colours, row, decoder->linear_row, fit->width);
    }
    fit_finish_frame(slide, fit, decoder->layout.background);
    return true;
}

/* The resampler puts silence in any gap, so that each sample is at its own time. */
Process *decoder_start_sound(const Decoder *decoder, Nanoseconds start, Error *error) {
    Arguments arguments = {0};
    add_input(&arguments, decoder, start, false);
    arguments_add(&arguments,
                  "-map 0:a:0 -af aresample=async=1:first_pts=0 -ar %d -ac %d -f %s pipe:1",
                  SOUND_RATE, SOUND_CHANNELS, SDL_BYTEORDER == SDL_LIL_ENDIAN ? "f32le" : "f32be");
    return start_run(decoder, &arguments, error);
}

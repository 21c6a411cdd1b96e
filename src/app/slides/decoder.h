/* What to ask of the user's ffmpeg for a video file's frames and sound, and how to make slides of
 * the frames. ffmpeg turns them upright, scales them and makes them RGB. Wide gamuts and HDR are
 * then brought to sRGB by the code that does it for pictures, so that the two agree. */
#pragma once

#include "app/slides/fit.h"
#include "app/slides/matroska.h"
#include "asset/image/colour_space.h"

/* How the message begins when there is none, after the file's name. */
#define NEEDS_FFMPEG ": videos need ffmpeg"

typedef struct {
    char path[PATH_CAPACITY];
    SlideLayout layout;
    bool is_exact; /* colours matter more than speed */

    /* From decoder_prepare */
    MatroskaTrack track;
    FrameFit fit;
    ColourSpace *colours; /* NULL for sRGB */
    uint16_t *deep_row;
    LinearRgba *linear_row;
} Decoder;

/* The first frame alone, whose track is for decoder_prepare. */
Process *decoder_start_probe(const Decoder *decoder, Error *error);
bool decoder_prepare(Decoder *decoder, const MatroskaTrack *track, Error *error);
void decoder_free(Decoder *decoder);

/* Their times count from `start`. In a hurry, those that no other is built on are left out. */
Process *decoder_start_frames(const Decoder *decoder, Nanoseconds start, bool hurries,
                              Error *error);
/* After matroska_next_frame, into a slide of the size that the fit says. */
bool decoder_read_frame(Decoder *decoder, Matroska *frames, uint64_t size, Picture *slide);
/* As sound_render makes it. If the file has no sound, it gives nothing. */
Process *decoder_start_sound(const Decoder *decoder, Nanoseconds start, Error *error);
/* As process_finish, but false if ffmpeg had any complaint. `verdict` goes before that. */
bool decoder_finish(const Decoder *decoder, Process *run, const char *verdict, Error *error);

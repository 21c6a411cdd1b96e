#include "app/capture/video_format.h"

#include "app/sound/sound.h"
#include "base/array.h"
#include "base/path.h"

#include <SDL_stdinc.h>
#include <stddef.h>

/* Left alone, ffmpeg converts with one matrix and says nothing, and players guess another. */
#define TO_VIDEO_COLOURS                                                                           \
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp,"        \
    "format=yuv420p,"                                                                              \
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"

_Static_assert(SOUND_RATE == 48000 && SOUND_CHANNELS == 2, "READ_SOUND says so");
#define READ_SOUND "-f f32le -ar 48000 -ac 2"

static const VideoFormat formats[] = {
    {
        .extension = ".mp4",
        .default_fps = 60,
        .has_sound = true,
        .even_sides = true,
        .filters = TO_VIDEO_COLOURS,
        .pack = "-c:v h264 -preset faster -crf 18",
        .scratch_type = "mp4",
        .read_companion = READ_SOUND,
        .join = "-c:v copy -c:a aac -b:a 192k -movflags +faststart -f mp4",
    },
    {
        .extension = ".webm",
        .default_fps = 60,
        .has_sound = true,
        .filters = TO_VIDEO_COLOURS,
        .pack = "-c:v libvpx-vp9 -crf 26 -b:v 0 -cpu-used 5 -row-mt 1",
        .scratch_type = "webm",
        .read_companion = READ_SOUND,
        .join = "-c:v copy -c:a libopus -b:a 128k -f webm",
    },
    {
        .extension = ".gif",
        /* A GIF's delays are in hundredths of a second, and browsers take one hundredth as ten. */
        .default_fps = 25,
        .fastest_fps = 50,
        .holds_still = true,
        .filters = "format=bgr0",
        .pack = "-c:v ffv1",
        .scratch_type = "nut",
        .write_palette = "-vf palettegen -c:v rawvideo -f nut",
        .read_companion = "-f nut",
        /* An ordered dither stays put from frame to frame, where a diffused one would crawl. */
        .join = "-lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle -loop 0 -f gif",
    },
};

const VideoFormat *video_format_for(const char *path) {
    for (int i = 0; i < ARRAY_COUNT(formats); i++)
        if (SDL_strcasecmp(path_extension(path), formats[i].extension) == 0) return &formats[i];
    return NULL;
}

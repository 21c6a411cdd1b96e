#include "app/capture/video.h"

#include "asset/bytes.h"
#include "audio/sound.h"
#include "base/array.h"
#include "platform/process.h"
#include "platform/system.h"

#include <SDL_endian.h>
#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Arguments for ffmpeg are separated by spaces. */
struct VideoFormat {
    const char *extension;
    int default_fps;
    int fastest_fps; /* that players keep to; 0 for any */
    bool even_sides; /* players need them */
    bool is_gif;     /* so it has a palette in place of sound */
    const char *filters;
    const char *scratch_muxer; /* one that can be read back through a pipe */
    const char *muxer;
    const char *mark_key; /* if it can be, a tag that converting the video does not carry over */
    /* For the first run and for the second. The first of each that works is used. */
    const char *const *encoders, *const *mux_codecs;
};

#define LIST(...)                                                                                  \
    (const char *const[]) {                                                                        \
        __VA_ARGS__, NULL                                                                          \
    }
/* Left alone, ffmpeg converts with one matrix and says nothing, and players guess another. */
#define TO_VIDEO_COLOURS                                                                           \
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp,"        \
    "format=yuv420p,"                                                                              \
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
#define H264                                                                                       \
    .default_fps = 60, .even_sides = true, .filters = TO_VIDEO_COLOURS, .scratch_muxer = "nut",    \
    .encoders = h264_encoders, .mux_codecs = LIST("-c:v copy -c:a aac -b:a 192k")

/* OpenH264 has no constant quality, but a fixed quantiser matches x264's PSNR. */
static const char *const h264_encoders[] = {
    "-c:v libx264 -preset faster -crf 18", "-c:v libopenh264 -qmin 18 -qmax 18", "-c:v h264", NULL};

static const VideoFormat formats[] = {
    {".mp4", H264, .muxer = "mp4 -movflags +faststart", .mark_key = "encoding_tool"},
    {".m4v", H264, .muxer = "mp4 -movflags +faststart", .mark_key = "encoding_tool"},
    {".mov", H264, .muxer = "mov -movflags +faststart", .mark_key = "comment"},
    {".mkv", H264, .muxer = "matroska", .mark_key = "encoding_tool"},
    {".webm", .default_fps = 60, .filters = TO_VIDEO_COLOURS, .scratch_muxer = "webm",
     .muxer = "webm", .mark_key = "encoding_tool",
     .encoders = LIST("-c:v libvpx-vp9 -crf 26 -b:v 0 -cpu-used 5 -row-mt 1"),
     .mux_codecs = LIST("-c:v copy -c:a libopus -b:a 128k", "-c:v copy -c:a libvorbis -q:a 5")},
    /* A GIF's delays are in hundredths of a second, and browsers take one hundredth as ten. An
     * ordered dither stays put from frame to frame, where a diffused one would crawl. */
    {".gif", .default_fps = 25, .fastest_fps = 50, .is_gif = true, .filters = "format=bgr0",
     .scratch_muxer = "nut", .muxer = "gif -loop 0", .mark_key = "comment",
     .encoders = LIST("-c:v ffv1"),
     .mux_codecs = LIST("-lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle")},
};

const VideoFormat *video_format_for(const char *path) {
    for (int i = 0; i < ARRAY_COUNT(formats); i++)
        if (SDL_strcasecmp(path_extension(path), formats[i].extension) == 0) return &formats[i];
    return NULL;
}

int video_default_fps(const VideoFormat *format) {
    return format->default_fps;
}

/* --- The mark */

#define MARK "Recorded by Ripple Range"

static bool has_mark_before(const char *path, int64_t end) {
    char bytes[4096];
    size_t size =
        file_read_part(path, SDL_max(end - (int64_t)sizeof bytes, 0), bytes, sizeof bytes);
    for (size_t at = 0; at + strlen(MARK) <= size; at++)
        if (memcmp(bytes + at, MARK, strlen(MARK)) == 0) return true;
    return false;
}

/* Matroska has its tags at the start, a GIF at the end, and MP4 at the end of its second box. */
static bool is_our_video(const char *path) {
    uint8_t box[8] = {0};
    int64_t end = 0;
    for (int i = 0; i < 2 && file_read_part(path, end, box, sizeof box) == sizeof box; i++)
        end += bytes_big32(box);
    if (memcmp(box + 4, "moov", 4) == 0) return has_mark_before(path, end);
    return has_mark_before(path, output_starts_with(path, "GIF") ? file_info(path).size : 0);
}

const OutputKind video_kind = {"video", .is_ours = is_our_video};

/* ffmpeg writes no comment in a GIF, so one takes the place of the last byte, which then follows.
 */
static bool mark_gif(const char *path, const char *name, Error *error) {
    FILE *gif = file_open(path, OPEN_TO_UPDATE);
    if (!gif) return file_fail(name, "write", error);
    if (file_seek(gif, file_info(path).size - 1))
        (void)fprintf(gif, "\x21\xfe%c%s%c;", (int)strlen(MARK), MARK, 0);
    return file_close(gif, name, error);
}

/* --- ffmpeg's arguments */

typedef struct {
    const char *arguments[64];
    int count;
    char text[3 * PATH_CAPACITY];
    size_t used;
} Arguments;

/* Takes the string at the end of the used text as the next argument. */
static void take_argument(Arguments *list) {
    const char *argument = list->text + list->used;
    list->used += strlen(argument) + 1;
    list->arguments[list->count++] = argument;
    assert(list->used < sizeof list->text && list->count < ARRAY_COUNT(list->arguments));
}

/* Our own options, split at spaces. */
__attribute__((format(printf, 2, 3))) static void add(Arguments *list, const char *format, ...) {
    char *words = list->text + list->used;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(words, sizeof list->text - list->used, format, values);
    va_end(values);
    for (char *space = strchr(words, ' '); space; space = strchr(space + 1, ' ')) {
        *space = '\0';
        take_argument(list);
    }
    take_argument(list);
}

static void add_one(Arguments *list, const char *start, const char *rest) {
    (void)snprintf(list->text + list->used, sizeof list->text - list->used, "%s%s", start, rest);
    take_argument(list);
}

/* Without the prefix, a leading dash would make it an option, and a colon a network address. */
static void add_file(Arguments *list, const char *path) {
    add_one(list, "file:", path);
}

/* Without -xerror, a disk that fills during the last write still gives exit status 0. */
#define FFMPEG "ffmpeg -nostdin -loglevel error -xerror -y"

/* --- The two runs */

struct Video {
    const VideoFormat *format;
    const char *name;
    int width, height, fps;
    const char *encoder, *mux_codec;
    char encoded[PATH_CAPACITY], companion[PATH_CAPACITY], result[PATH_CAPACITY];
    Process *encoding;
    FILE *sound;
    Progress *progress; /* once it is being finished */
    Picture held;       /* black, unless it is for denoising */
};

static void add_filters(Arguments *list, const Video *video) {
    int extra_column = video->width % 2, extra_row = video->height % 2;
    if (!video->format->even_sides || !(extra_column || extra_row)) {
        add(list, "-vf %s", video->format->filters);
        return;
    }
    /* Repeating the last row and column leaves the rest sharp, as stretching would not. */
    add(list, "-vf format=gbrp,pad=iw+%d:ih+%d,fillborders=right=%d:bottom=%d:mode=smear,%s",
        extra_column, extra_row, extra_column, extra_row, video->format->filters);
}

static bool start_encoding(Video *video, Error *error) {
    Arguments list = {0};
    add(&list, FFMPEG " -f rawvideo -pixel_format rgb0 -video_size %dx%d -framerate %d -i pipe:0",
        video->width, video->height, video->fps);
    add_filters(&list, video);
    /* Half a bit a pixel, for an encoder that goes by nothing else. Its default is far less. */
    double kilobits = SDL_clamp(0.0005 * video->width * video->height * video->fps, 1000, 200000);
    add(&list, "-b:v %.0fk %s -f %s", kilobits, video->encoder, video->format->scratch_muxer);
    add_file(&list, video->encoded);
    if (video->format->is_gif) {
        add(&list, "-vf palettegen -c:v rawvideo -f nut");
        add_file(&list, video->companion);
    } else if (!(video->sound = file_open(video->companion, OPEN_TO_WRITE))) {
        return file_fail(video->name, "write", error);
    }
    video->encoding = process_start(list.arguments, error);
    return video->encoding ||
           error_set(error, "%s: %s. A name with no extension records a folder of PNGs without it",
                     video->name, error->message);
}

static bool finish_run(const Video *video, Process *run, Error *error) {
    if (run && process_finish(run, error)) return true;
    return error_set(error, "%s: %s", video->name,
                     interrupt_has_aborted() ? "given up, as asked" : error->message);
}

static bool finish_encoding(Video *video, Error *error) {
    Process *run = video->encoding;
    FILE *sound = video->sound;
    video->encoding = NULL;
    video->sound = NULL;
    bool closed = !sound || file_close(sound, video->name, error);
    return run && finish_run(video, run, error) && closed;
}

/* Handing the file over, rather than its name, shows how far ffmpeg has got. */
static void feed(const Video *video, Process *run) {
    FILE *encoded = file_open(video->encoded, OPEN_TO_READ);
    if (!encoded) return;
    double total = (double)file_info(video->encoded).size, fed = 0;
    char bytes[1 << 16];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, encoded)) > 0;) {
        if (!process_write(run, bytes, size)) break;
        fed += (double)size;
        if (video->progress) progress_finish(video->progress, fed / total, clock_now());
    }
    (void)fclose(encoded);
}

static bool mux(Video *video, Error *error) {
    const VideoFormat *format = video->format;
    Arguments list = {0};
    add(&list, FFMPEG " -f %s -i pipe:0", format->scratch_muxer);
    if (format->is_gif)
        add(&list, "-f nut -i");
    else
        add(&list, "-f %s -ar %d -ac %d -i", SDL_BYTEORDER == SDL_LIL_ENDIAN ? "f32le" : "f32be",
            SOUND_RATE, SOUND_CHANNELS);
    add_file(&list, video->companion);
    add(&list, "%s -f %s -metadata", video->mux_codec, format->muxer);
    add_one(&list, format->mark_key, "=" MARK);
    add_file(&list, video->result);

    file_remove(video->result);
    Process *run = process_start(list.arguments, error);
    if (run) feed(video, run);
    if (!finish_run(video, run, error)) return false;
    /* An exit status alone is too little to replace the user's file on. */
    if (file_info(video->result).size == 0)
        return error_set(error, "%s: ffmpeg wrote nothing", video->name);
    return !format->is_gif || mark_gif(video->result, video->name, error);
}

static bool write_frame(Video *video, const Picture *frame, Error *error) {
    if (process_write(video->encoding, frame->pixels, (size_t)video->width * video->height * 4))
        return true;
    return finish_encoding(video, error) &&
           error_set(error, "%s: ffmpeg stopped before the video's end", video->name);
}

static bool try_encoder(Video *video, Error *error) {
    static const float silence[1024 * SOUND_CHANNELS];
    bool started = start_encoding(video, error) && write_frame(video, &video->held, error) &&
                   video_add_sound(video, silence, 1024, error);
    return finish_encoding(video, error) && started;
}

/* If none works, the message is about the best. */
static bool choose(Video *video, const char *const *choices, const char **chosen,
                   bool (*works)(Video *video, Error *error), Error *error) {
    Error lesser;
    for (int i = 0; choices[i] && !interrupt_has_aborted(); i++) {
        *chosen = choices[i];
        if (works(video, i == 0 ? error : &lesser)) return true;
    }
    return false;
}

static bool prepare(Video *video, Output *output, Error *error) {
    const VideoFormat *format = video->format;
    if (!picture_allocate(&video->held, video->width, video->height))
        return error_set(error, "%s: out of memory", video->name);
    if (format->fastest_fps && video->fps > format->fastest_fps) {
        video->fps = format->fastest_fps;
        (void)fprintf(stderr,
                      "%s will play slowly: players show at most %d frames a second of it\n",
                      video->name, video->fps);
    }
    return output_scratch_file(output, "encoded", video->encoded, error) &&
           output_scratch_file(output, "companion", video->companion, error) &&
           output_scratch_file(output, OUTPUT_RESULT, video->result, error) &&
           choose(video, format->encoders, &video->encoder, try_encoder, error) &&
           choose(video, format->mux_codecs, &video->mux_codec, mux, error) &&
           start_encoding(video, error);
}

Video *video_open(Output *output, const VideoFormat *format, int width, int height, int fps,
                  Error *error) {
    Video *video = malloc(sizeof *video);
    if (!video) {
        error_set(error, "%s: out of memory", output->name);
        return NULL;
    }
    *video = (Video){format, output->name, width, height, .fps = fps};
    error_set(error, "%s: given up, as asked", output->name);
    if (prepare(video, output, error)) return video;
    video_destroy(video);
    return NULL;
}

void video_denoise(Picture *held, const Picture *frame) {
    size_t size = (size_t)frame->width * frame->height * 4;
    for (size_t at = 0; at < size; at += 4) {
        /* Alpha counts too, which is why the whole of the first frame is taken. */
        bool changed = false;
        for (size_t i = at; i < at + 4; i++)
            changed |= abs(frame->pixels[i] - held->pixels[i]) > DENOISE_TOLERANCE;
        if (changed) memcpy(held->pixels + at, frame->pixels + at, 4);
    }
}

bool video_add_frame(Video *video, const Picture *frame, Error *error) {
    if (!video->format->is_gif) return write_frame(video, frame, error);
    video_denoise(&video->held, frame);
    return write_frame(video, &video->held, error);
}

bool video_add_sound(Video *video, const float *samples, int count, Error *error) {
    return !video->sound ||
           fwrite(samples, sizeof(float) * SOUND_CHANNELS, (size_t)count, video->sound) ==
               (size_t)count ||
           file_fail(video->name, "write", error);
}

bool video_finish(Video *video, Progress *progress, Error *error) {
    video->progress = progress;
    progress_finish(progress, 0, clock_now());
    return finish_encoding(video, error) && mux(video, error);
}

void video_destroy(Video *video) {
    if (!video) return;
    if (video->sound) (void)fclose(video->sound);
    process_kill(video->encoding);
    picture_free(&video->held);
    free(video);
}

#include "app/capture/video.h"

#include "app/capture/gif.h"
#include "asset/bytes.h"
#include "audio/sound.h"
#include "base/array.h"
#include "platform/process.h"
#include "platform/system.h"

#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>

/* Arguments for ffmpeg are separated by spaces. */
struct VideoFormat {
    const char *extension;
    int default_fps;
    int fastest_fps; /* that players keep to; 0 for any */
    bool even_sides; /* players need them */
    bool is_live;    /* so each frame has a timestamp */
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
#define H264_BY(list)                                                                              \
    .default_fps = 60, .even_sides = true, .filters = TO_VIDEO_COLOURS, .scratch_muxer = "nut",    \
    .encoders = (list), .mux_codecs = LIST("-c:v copy -c:a aac -b:a 192k")
#define H264 H264_BY(h264_encoders)
#define MP4 .muxer = "mp4 -movflags +faststart", .mark_key = "encoding_tool"

/* OpenH264 has no constant quality, but a fixed quantiser matches x264's PSNR. */
#define LESSER_H264 "-c:v libopenh264 -qmin 18 -qmax 18", "-c:v h264"
static const char *const h264_encoders[] = {"-c:v libx264 -preset faster -crf 18", LESSER_H264,
                                            NULL};
/* With uneven times, B-frames make an MP4 misstate its length. */
static const char *const live_encoders[] = {"-c:v libx264 -preset superfast -crf 20 -bf 0",
                                            LESSER_H264, NULL};

const VideoFormat video_live_format = {".mp4", H264_BY(live_encoders), MP4, .is_live = true};

static const VideoFormat formats[] = {
    {".mp4", H264, MP4},
    {".m4v", H264, MP4},
    {".mov", H264, .muxer = "mov -movflags +faststart", .mark_key = "comment"},
    {".mkv", H264, .muxer = "matroska", .mark_key = "encoding_tool"},
    /* VP9 gains nothing by looking ahead in one pass, and would leave a core idle at the end. */
    {".webm", .default_fps = 60, .filters = TO_VIDEO_COLOURS, .scratch_muxer = "webm",
     .muxer = "webm", .mark_key = "encoding_tool",
     .encoders = LIST("-c:v libvpx-vp9 -crf 26 -b:v 0 -cpu-used 5 -row-mt 1 -lag-in-frames 0"),
     .mux_codecs = LIST("-c:v copy -c:a libopus -b:a 128k", "-c:v copy -c:a libvorbis -q:a 5")},
    /* A GIF's delays are in hundredths of a second, and browsers take one hundredth as ten. */
    {".gif", .default_fps = 25, .fastest_fps = 50, .is_gif = true, .filters = "palettegen",
     .scratch_muxer = "rawvideo", .encoders = LIST("-pix_fmt rgba")},
};

const VideoFormat *video_format_for(const char *path) {
    for (int i = 0; i < ARRAY_COUNT(formats); i++)
        if (SDL_strcasecmp(path_extension(path), formats[i].extension) == 0) return &formats[i];
    return NULL;
}

int video_default_fps(const VideoFormat *format) {
    return format->default_fps;
}

bool video_has_sound(const VideoFormat *format) {
    return !format->is_gif;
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

/* --- The first run */

/* Without the prefix, a leading dash would make it an option, and a colon a network address. */
static void add_file(Arguments *arguments, const char *path) {
    arguments_add_one(arguments, "file:", path);
}

/* Without -xerror, a disk that fills during the last write still gives exit status 0. */
#define FFMPEG "ffmpeg -nostdin -loglevel error -xerror -y"

struct Video {
    const VideoFormat *format;
    const char *name;
    int width, height, fps;
    int frames;
    const char *encoder, *mux_codec;
    /* What ffmpeg writes first; what we write meanwhile, the sound or a GIF's changes; and both. */
    char encoded[PATH_CAPACITY], companion[PATH_CAPACITY], result[PATH_CAPACITY];
    Process *encoding;
    FILE *companion_stream;
    Error write_failure; /* of a GIF's changes; empty if there is none */
    Progress *progress;  /* once it is being finished */
    Picture held;        /* black, unless it is for denoising */
    Picture written;     /* a GIF's, as its changes have it */
};

static void add_filters(Arguments *arguments, const Video *video) {
    int extra_column = video->width % 2, extra_row = video->height % 2;
    if (!video->format->even_sides || !(extra_column || extra_row)) {
        arguments_add(arguments, "-vf %s", video->format->filters);
        return;
    }
    /* Repeating the last row and column leaves the rest sharp, as stretching would not. */
    arguments_add(arguments,
                  "-vf format=gbrp,pad=iw+%d:ih+%d,fillborders=right=%d:bottom=%d:mode=smear,%s",
                  extra_column, extra_row, extra_column, extra_row, video->format->filters);
}

/* How far apart the rows are that ffmpeg gets. Counting a GIF's colours is slow, and some rows of
 * a large frame say as much as all of them. */
static int row_step(const Video *video) {
    enum { MOST_PIXELS_COUNTED = 1000000, SAMPLE_PIXELS = 300000 };
    int64_t pixels = (int64_t)video->width * video->height;
    return video->format->is_gif && pixels > MOST_PIXELS_COUNTED ? 1 + (int)(pixels / SAMPLE_PIXELS)
                                                                 : 1;
}

/* Timestamps need a container, and the simplest is IVF: a header, and 12 bytes before each frame.
 */
static void write_little(Video *video, uint64_t number, size_t bytes) {
    Uint64 little = SDL_SwapLE64(number);
    process_write(video->encoding, &little, bytes); /* a failure shows at the pixels */
}

static void write_ivf_header(Video *video) {
    static const char start[] = "DKIF\0\0\x20\0RGB"; /* version 0, 32 bytes, and rgb0 pixels */
    process_write(video->encoding, start, sizeof start);
    write_little(video, (uint64_t)video->width, 2);
    write_little(video, (uint64_t)video->height, 2);
    write_little(video, (uint64_t)video->fps, 4); /* timestamps, in this many seconds: */
    write_little(video, 1, 4);
    write_little(video, 0, 8); /* the length is not known */
}

static bool start_encoding(Video *video, Error *error) {
    Arguments arguments = {0};
    /* With more to probe, ffmpeg would guess a rate from the first gaps, and round all to that. */
    if (video->format->is_live)
        arguments_add(&arguments, FFMPEG " -probesize 32 -f ivf -c:v rawvideo -i pipe:0");
    else
        arguments_add(&arguments,
                      FFMPEG
                      " -f rawvideo -pixel_format rgb0 -video_size %dx%d -framerate %d -i pipe:0",
                      video->width, 1 + (video->height - 1) / row_step(video), video->fps);
    add_filters(&arguments, video);
    /* Half a bit a pixel, for an encoder that goes by nothing else. Its default is far less. */
    double kilobits = SDL_clamp(0.0005 * video->width * video->height * video->fps, 1000, 200000);
    arguments_add(&arguments, "-b:v %.0fk %s -f %s", kilobits, video->encoder,
                  video->format->scratch_muxer);
    add_file(&arguments, video->encoded);
    video->companion_stream = file_open(video->companion, OPEN_TO_WRITE);
    if (!video->companion_stream) return file_fail(video->name, "write", error);
    video->frames = 0;
    video->encoding = process_start(arguments.list, PROCESS_PLAIN, error);
    if (video->encoding && video->format->is_live) write_ivf_header(video);
    const char *advice = ". A name with no extension records a folder of PNGs without it";
    return video->encoding || error_set(error, "%s: %s%s", video->name, error->message,
                                        video->format->is_live ? "" : advice);
}

static bool finish_run(const Video *video, Process *run, Error *error) {
    if (run && process_finish(run, error)) return true;
    return error_set(error, "%s: %s", video->name,
                     interrupt_has_aborted() ? "given up, as asked" : error->message);
}

static bool finish_encoding(Video *video, Error *error) {
    Process *run = video->encoding;
    FILE *stream = video->companion_stream;
    video->encoding = NULL;
    video->companion_stream = NULL;
    bool closed = !stream || file_close(stream, video->name, error);
    return run && finish_run(video, run, error) && closed;
}

/* ffmpeg sorts every distinct colour on one core, so a sample's are rounded to six bits. The top
 * two are repeated below them, which keeps black and white, and spreads ffmpeg's hash of the
 * lowest. */
static bool write_sample_row(Video *video, const uint8_t *row, size_t size) {
    uint8_t rounded[16384];
    for (size_t at = 0, part; at < size; at += part) {
        part = SDL_min(size - at, sizeof rounded);
        for (size_t i = 0; i < part; i++) rounded[i] = (row[at + i] & 0xfc) | row[at + i] >> 6;
        if (!process_write(video->encoding, rounded, part)) return false;
    }
    return true;
}

static bool write_gif_frame(Video *video, const Picture *frame) {
    gif_write_changes(video->companion_stream, &video->written, frame);
    if (!file_flush(video->companion_stream, video->name, &video->write_failure)) return false;
    size_t pitch = (size_t)video->width * 4;
    if (row_step(video) == 1)
        return process_write(video->encoding, frame->pixels, pitch * (size_t)video->height);
    for (int y = 0; y < video->height; y += row_step(video))
        if (!write_sample_row(video, frame->pixels + (size_t)y * pitch, pitch)) return false;
    return true;
}

static bool write_frame(Video *video, const Picture *frame, int64_t timestamp) {
    size_t size = (size_t)video->width * video->height * 4;
    video->frames++;
    if (video->format->is_gif) return write_gif_frame(video, frame);
    if (video->format->is_live) {
        write_little(video, size, 4);
        write_little(video, (uint64_t)timestamp, 8);
    }
    return process_write(video->encoding, frame->pixels, size);
}

/* --- The second run */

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

/* An exit status alone is too little to replace the user's file on. */
static bool check_result(const Video *video, bool is_whole, Error *error) {
    return is_whole || error_set(error, "%s: ffmpeg wrote nothing, or too little", video->name);
}

static bool mux_with_sound(Video *video, Error *error) {
    const VideoFormat *format = video->format;
    Arguments arguments = {0};
    arguments_add(&arguments, FFMPEG " -f %s -i pipe:0 -f %s -ar %d -ac %d -i",
                  format->scratch_muxer, SDL_BYTEORDER == SDL_LIL_ENDIAN ? "f32le" : "f32be",
                  SOUND_RATE, SOUND_CHANNELS);
    add_file(&arguments, video->companion);
    arguments_add(&arguments, "%s -f %s -metadata", video->mux_codec, format->muxer);
    arguments_add_one(&arguments, format->mark_key, "=" MARK);
    add_file(&arguments, video->result);

    file_remove(video->result);
    Process *run = process_start(arguments.list, PROCESS_PLAIN, error);
    if (run) feed(video, run);
    return finish_run(video, run, error) &&
           check_result(video, file_info(video->result).size > 0, error);
}

static bool write_gif(Video *video, Error *error) {
    GifDesc desc = {video->width,  video->height,   video->fps,
                    video->frames, .comment = MARK, .progress = video->progress};
    size_t palette_size = file_read_part(video->encoded, 0, desc.palette, sizeof desc.palette);
    if (!check_result(video, palette_size == sizeof desc.palette, error)) return false;
    desc.changes = file_open(video->companion, OPEN_TO_READ);
    FILE *stream = desc.changes ? file_open(video->result, OPEN_TO_WRITE) : NULL;
    bool written = stream ? gif_write(stream, &desc, error) ||
                                error_set(error, "%s: %s", video->name, error->message)
                          : file_fail(video->name, "write", error);
    bool closed = !stream || file_close(stream, video->name, error);
    if (desc.changes) (void)fclose(desc.changes);
    return written && closed;
}

/* --- The video */

bool video_explain_stop(Video *video, Error *error) {
    if (video->write_failure.message[0])
        return error_set(error, "%s", video->write_failure.message);
    return finish_encoding(video, error) &&
           error_set(error, "%s: ffmpeg stopped before the video's end", video->name);
}

static bool try_encoder(Video *video, Error *error) {
    static const float silence[1024 * SOUND_CHANNELS];
    bool started = start_encoding(video, error) &&
                   (write_frame(video, &video->held, 0) || video_explain_stop(video, error)) &&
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
    if (!picture_allocate(&video->held, video->width, video->height) ||
        (format->is_gif && !picture_allocate(&video->written, video->width, video->height)))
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
           (format->is_gif ||
            choose(video, format->mux_codecs, &video->mux_codec, mux_with_sound, error)) &&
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

/* A GIF that loops then starts out holding much the same pixels as it ends with. */
void video_lead_in(Video *video, const Picture *frame) {
    if (video->format->is_gif) gif_denoise(&video->held, frame);
}

bool video_add_frame(Video *video, const Picture *frame, int64_t timestamp) {
    if (!video->format->is_gif) return write_frame(video, frame, timestamp);
    gif_denoise(&video->held, frame);
    return write_frame(video, &video->held, timestamp);
}

void video_interrupt(Video *video) {
    if (video) process_interrupt(video->encoding);
}

bool video_add_sound(Video *video, const float *samples, int count, Error *error) {
    return video->format->is_gif ||
           fwrite(samples, sizeof(float) * SOUND_CHANNELS, (size_t)count,
                  video->companion_stream) == (size_t)count ||
           file_fail(video->name, "write", error);
}

bool video_finish(Video *video, Progress *progress, Error *error) {
    video->progress = progress;
    return finish_encoding(video, error) &&
           (video->format->is_gif ? write_gif : mux_with_sound)(video, error);
}

void video_destroy(Video *video) {
    if (!video) return;
    if (video->companion_stream) (void)fclose(video->companion_stream);
    process_kill(video->encoding);
    picture_free(&video->held);
    picture_free(&video->written);
    free(video);
}

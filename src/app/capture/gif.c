#include "app/capture/gif.h"

#include "base/integers.h"
#include "platform/threads.h"

#include <SDL_cpuinfo.h>
#include <stdlib.h>
#include <string.h>

/* --- Denoising */

typedef uint8_t FourPixels __attribute__((vector_size(16)));
typedef uint32_t PixelMask __attribute__((vector_size(16)));

/* Alpha counts too, which is why the whole of the first frame is taken. */
static inline void denoise_some(uint8_t *held, const uint8_t *frame, size_t size) {
    FourPixels old = {0}, new = {0};
    memcpy(&old, held, size);
    memcpy(&new, frame, size);
    FourPixels rises = (FourPixels)(new > old);
    FourPixels distance = ((new - old) & rises) | ((old - new) & ~rises);
    FourPixels changed = (FourPixels)((PixelMask)(distance > DENOISE_TOLERANCE) != 0);
    old = (new &changed) | (old & ~changed);
    memcpy(held, &old, size);
}

void gif_denoise(Picture *held, const Picture *frame) {
    size_t size = (size_t)frame->width * frame->height * 4, at = 0;
    for (; at + sizeof(FourPixels) <= size; at += sizeof(FourPixels))
        denoise_some(held->pixels + at, frame->pixels + at, sizeof(FourPixels));
    denoise_some(held->pixels + at, frame->pixels + at, size % sizeof(FourPixels));
}

/* --- Changes. A span of a row is a bit for each pixel, and then the colours of those that are set.
 */

enum { SPAN = 4096, RGB = 3 };

void gif_write_changes(FILE *changes, Picture *written, const Picture *frame) {
    uint8_t *old = written->pixels;
    const uint8_t *new = frame->pixels;
    for (int y = 0; y < frame->height; y++)
        for (int left = 0; left < frame->width; left += SPAN) {
            int width = int_min(frame->width - left, SPAN);
            uint8_t bits[SPAN / 8] = {0}, colours[SPAN * RGB + 1];
            size_t count = 0;
            for (int x = 0; x < width; x++, old += 4, new += 4) {
                int differs = memcmp(old, new, 4) != 0;
                bits[x / 8] |= (uint8_t)(differs << x % 8);
                memcpy(colours + count * RGB, new, 4);
                memcpy(old, new, 4);
                count += (size_t)differs;
            }
            (void)fwrite(bits, 1, (size_t)(width + 7) / 8, changes);
            (void)fwrite(colours, RGB, count, changes);
        }
}

/* --- From colours to the palette's numbers */

enum { UNCHANGED = GIF_COLOURS - 1 };

typedef struct {
    uint8_t *numbers;             /* of the whole picture */
    int left, top, right, bottom; /* round those that have changed, inclusive */
    uint8_t *coded;
    size_t coded_size;
} GifFrame;

typedef struct {
    const GifDesc *desc;
    int channels[RGB][GIF_COLOURS]; /* the palette, laid out for vectors */
    uint8_t *nearest; /* for each 24-bit colour, 1 more than its number; 0 until it is first met */
    uint8_t *shown;   /* each pixel's number so far */
    GifFrame frames[WORK_QUEUE_MAX_SLOTS];
} Encoder;

static uint8_t search_palette(const Encoder *encoder, const int colour[RGB]) {
    int best = INT32_MAX; /* a distance, with its number in the lowest byte */
    for (int number = 0; number < GIF_COLOURS; number++) {
        int red = encoder->channels[0][number] - colour[0];
        int green = encoder->channels[1][number] - colour[1];
        int blue = encoder->channels[2][number] - colour[2];
        best = int_min(best, (red * red + green * green + blue * blue) << 8 | number);
    }
    return (uint8_t)best;
}

/* Bayer's ordered dither stays put from frame to frame, where a diffused one would crawl. */
static uint8_t dither(Encoder *encoder, const uint8_t *pixel, int x, int y) {
    static const int offsets[2][2] = {{-2, 1}, {0, -1}};
    int colour[RGB];
    for (int i = 0; i < RGB; i++) colour[i] = int_clamp(pixel[i] + offsets[y & 1][x & 1], 0, 255);
    uint8_t *nearest = &encoder->nearest[colour[0] << 16 | colour[1] << 8 | colour[2]];
    if (!*nearest) *nearest = search_palette(encoder, colour) + 1;
    return *nearest - 1;
}

static bool read_span(Encoder *encoder, GifFrame *frame, int left, int y) {
    const GifDesc *desc = encoder->desc;
    size_t size = (size_t)(int_min(desc->width - left, SPAN) + 7) / 8, count = 0;
    uint8_t bits[SPAN / 8], colours[SPAN * RGB];
    if (fread(bits, 1, size, desc->changes) != size) return false;
    int columns[SPAN];
    for (size_t i = 0; i < size; i++)
        for (unsigned rest = bits[i]; rest; rest &= rest - 1)
            columns[count++] = left + 8 * (int)i + __builtin_ctz(rest);
    if (fread(colours, RGB, count, desc->changes) != count) return false;
    if (count == 0) return true;
    if (columns[count - 1] >= desc->width) return false;

    size_t row = (size_t)y * (size_t)desc->width;
    for (size_t i = 0; i < count; i++) {
        uint8_t number = dither(encoder, colours + i * RGB, columns[i], y);
        size_t at = row + (size_t)columns[i];
        frame->numbers[at] = number == encoder->shown[at] ? UNCHANGED : number;
        encoder->shown[at] = number;
    }
    frame->left = int_min(frame->left, columns[0]);
    frame->right = int_max(frame->right, columns[count - 1]);
    frame->top = int_min(frame->top, y);
    frame->bottom = y;
    return true;
}

static bool read_frame(Encoder *encoder, GifFrame *frame) {
    int width = encoder->desc->width, height = encoder->desc->height;
    memset(frame->numbers, UNCHANGED, (size_t)width * (size_t)height);
    frame->left = width;
    frame->top = height;
    frame->right = frame->bottom = 0;
    for (int y = 0; y < height; y++)
        for (int left = 0; left < width; left += SPAN)
            if (!read_span(encoder, frame, left, y)) return false;
    if (frame->top == height) frame->left = frame->top = 0; /* it must have one pixel */
    return true;
}

/* --- LZW. Each code stands for a run of numbers: an earlier code's, and one more. */

enum { CODE_CLEAR = GIF_COLOURS, CODE_END, FIRST_FREE_CODE, NARROWEST_CODE = 9, WIDEST_CODE = 12 };
enum { CODE_LIMIT = 1 << WIDEST_CODE, TABLE_BITS = 14, TABLE_SIZE = 1 << TABLE_BITS };

typedef struct {
    uint32_t table[TABLE_SIZE]; /* hashed: the earlier code and the number, above the new code */
    unsigned next_code, code_width;
    uint32_t bits; /* that do not yet fill a byte */
    unsigned bit_count;
    uint8_t *end;
} Lzw;

static inline void put_code(Lzw *lzw, unsigned code) {
    lzw->bits |= code << lzw->bit_count;
    for (lzw->bit_count += lzw->code_width; lzw->bit_count >= 8; lzw->bit_count -= 8) {
        *lzw->end++ = (uint8_t)lzw->bits;
        lzw->bits >>= 8;
    }
}

static void clear_codes(Lzw *lzw) {
    put_code(lzw, CODE_CLEAR);
    memset(lzw->table, 0, sizeof lzw->table);
    lzw->next_code = FIRST_FREE_CODE;
    lzw->code_width = NARROWEST_CODE;
}

/* The decoder makes a new code after each that it reads, and widens them when they need it. */
static inline void put_run(Lzw *lzw, unsigned code) {
    put_code(lzw, code);
    if (lzw->next_code == 1u << lzw->code_width) lzw->code_width++;
}

/* Returns the code of the run that is under way after this number. */
static inline unsigned extend_run(Lzw *lzw, unsigned run, uint8_t number) {
    uint32_t key = run << 8 | number, at = key * 0x9e3779b1u >> (32 - TABLE_BITS);
    for (; lzw->table[at]; at = (at + 1) % TABLE_SIZE)
        if (lzw->table[at] >> WIDEST_CODE == key) return lzw->table[at] % CODE_LIMIT;
    put_run(lzw, run);
    lzw->table[at] = key << WIDEST_CODE | lzw->next_code++;
    if (lzw->next_code == CODE_LIMIT) clear_codes(lzw);
    return number;
}

/* On any of the queue's threads. */
static bool compress_frame(void *context, int slot, Error *error) {
    (void)error;
    Encoder *encoder = context;
    GifFrame *frame = &encoder->frames[slot];
    Lzw lzw = {.code_width = NARROWEST_CODE, .end = frame->coded};
    clear_codes(&lzw);
    size_t pitch = (size_t)encoder->desc->width;
    const uint8_t *row = frame->numbers + (size_t)frame->top * pitch;
    unsigned run = row[frame->left];
    for (int y = frame->top; y <= frame->bottom; y++, row += pitch)
        for (int x = frame->left + (y == frame->top); x <= frame->right; x++)
            run = extend_run(&lzw, run, row[x]);
    put_run(&lzw, run);
    put_code(&lzw, CODE_END);
    if (lzw.bit_count > 0) *lzw.end++ = (uint8_t)lzw.bits;
    frame->coded_size = (size_t)(lzw.end - frame->coded);
    return true;
}

/* --- The file */

enum { EXTENSION = 0x21, IMAGE = 0x2c, TRAILER = 0x3b, LONGEST_SUB_BLOCK = 255 };
enum { GRAPHIC_CONTROL = 0xf9, COMMENT = 0xfe, APPLICATION = 0xff }; /* kinds of extension */
enum { HAS_FULL_PALETTE = 0xf7, KEEPS_EARLIER_PIXELS = 0x04, HAS_TRANSPARENCY = 0x01 };

#define TWO_BYTES(number) (uint8_t)(number), (uint8_t)((number) >> 8)
#define PUT(stream, ...)                                                                           \
    (void)fwrite((uint8_t[]){__VA_ARGS__}, 1, sizeof(uint8_t[]){__VA_ARGS__}, stream)

static void put_sub_blocks(FILE *stream, const void *bytes, size_t size) {
    for (size_t at = 0, part; at < size; at += part) {
        part = SDL_min(size - at, LONGEST_SUB_BLOCK);
        PUT(stream, (uint8_t)part);
        (void)fwrite((const uint8_t *)bytes + at, 1, part, stream);
    }
    PUT(stream, 0);
}

static void put_header(FILE *stream, const GifDesc *desc) {
    (void)fputs("GIF89a", stream);
    PUT(stream, TWO_BYTES(desc->width), TWO_BYTES(desc->height), HAS_FULL_PALETTE, 0, 0);
    for (int i = 0; i < GIF_COLOURS; i++) (void)fwrite(desc->palette[i], 1, RGB, stream);
    static const char loops[] = "NETSCAPE2.0";
    PUT(stream, EXTENSION, APPLICATION, sizeof loops - 1);
    (void)fputs(loops, stream);
    put_sub_blocks(stream, (uint8_t[]){1, TWO_BYTES(0)}, 3); /* for ever */
}

static int64_t hundredths_until(int64_t frame, int fps) {
    return (100 * frame + fps / 2) / fps;
}

/* Delays are rounded from the start of the whole GIF, so that it keeps time. */
static void put_frame(FILE *stream, const GifDesc *desc, const GifFrame *frame, int number) {
    int64_t delay = hundredths_until(number + 1, desc->fps) - hundredths_until(number, desc->fps);
    uint8_t flags = KEEPS_EARLIER_PIXELS | (number > 0 ? HAS_TRANSPARENCY : 0);
    PUT(stream, EXTENSION, GRAPHIC_CONTROL);
    put_sub_blocks(stream, (uint8_t[]){flags, TWO_BYTES(delay), UNCHANGED}, 4);
    PUT(stream, IMAGE, TWO_BYTES(frame->left), TWO_BYTES(frame->top),
        TWO_BYTES(frame->right + 1 - frame->left), TWO_BYTES(frame->bottom + 1 - frame->top), 0,
        NARROWEST_CODE - 1);
    put_sub_blocks(stream, frame->coded, frame->coded_size);
    if (desc->progress) progress_finish(desc->progress, (number + 1.0) / desc->frames, clock_now());
}

/* A frame is put in the file when its slot comes round again, which keeps them in order. */
static bool put_frames(FILE *stream, Encoder *encoder, WorkQueue *queue, int slots, Error *error) {
    const GifDesc *desc = encoder->desc;
    for (int number = 0, slot; number < desc->frames; number++) {
        if (interrupt_has_aborted()) return error_set(error, "given up, as asked");
        work_queue_reserve(queue, &slot, error);
        if (number >= slots) put_frame(stream, desc, &encoder->frames[slot], number - slots);
        if (!read_frame(encoder, &encoder->frames[slot]))
            return error_set(error, "cannot read its frames back");
        work_queue_submit(queue);
    }
    work_queue_drain(queue, error);
    for (int number = int_max(desc->frames - slots, 0); number < desc->frames; number++)
        put_frame(stream, desc, &encoder->frames[number % slots], number);
    return true;
}

static bool prepare(Encoder *encoder, int slots) {
    enum { NEVER_NEAREST = 1000, SPARE_BYTES = 16 };
    const GifDesc *desc = encoder->desc;
    for (int i = 0; i < RGB; i++)
        for (int number = 0; number < GIF_COLOURS; number++)
            encoder->channels[i][number] =
                number == UNCHANGED ? NEVER_NEAREST : desc->palette[number][i];
    size_t pixels = (size_t)desc->width * (size_t)desc->height;
    encoder->nearest = calloc(1 << 8 * RGB, 1);
    encoder->shown = malloc(pixels);
    if (!encoder->nearest || !encoder->shown) return false;
    memset(encoder->shown, UNCHANGED, pixels);
    for (GifFrame *frame = encoder->frames; frame < encoder->frames + slots; frame++) {
        frame->numbers = malloc(pixels);
        frame->coded = malloc(2 * pixels + SPARE_BYTES); /* at worst, a code for each */
        if (!frame->numbers || !frame->coded) return false;
    }
    return true;
}

/* This thread dithers, and keeps no more than a few others busy compressing. */
bool gif_write(FILE *stream, const GifDesc *desc, Error *error) {
    enum { MOST_THREADS = 4, SPARE_SLOTS = 2 };
    int threads = int_min(SDL_GetCPUCount(), MOST_THREADS), slots = threads + SPARE_SLOTS;
    Encoder encoder = {.desc = desc};
    WorkQueue *queue = prepare(&encoder, slots)
                           ? work_queue_create(threads, slots, compress_frame, &encoder)
                           : NULL;
    put_header(stream, desc);
    bool written = queue ? put_frames(stream, &encoder, queue, slots, error)
                         : error_set(error, "out of memory");
    PUT(stream, EXTENSION, COMMENT);
    put_sub_blocks(stream, desc->comment, strlen(desc->comment));
    PUT(stream, TRAILER);

    work_queue_destroy(queue);
    for (int i = 0; i < slots; i++) {
        free(encoder.frames[i].numbers);
        free(encoder.frames[i].coded);
    }
    free(encoder.nearest);
    free(encoder.shown);
    return written;
}

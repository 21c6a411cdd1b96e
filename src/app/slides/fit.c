#include "app/slides/fit.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

/* A quarter, and a little for rounding: a 4:3 photo covers a 16:9 window. */
#define MOST_CROPPED 0.252f
#define BACKDROP_BRIGHTNESS 0.7f

/* The backdrop is blurred as a thumbnail, and then enlarged. */
enum { THUMBNAIL_SIDE = 64, BLUR_PASSES = 10 };

static void lay_over_colour(Picture *picture, uint32_t colour) {
    const int under[3] = {(int)(colour >> 16), (int)(colour >> 8 & 0xFF), (int)(colour & 0xFF)};
    const uint8_t *end = picture_pixel(picture, 0, picture->height);
    for (uint8_t *pixel = picture->pixels; pixel < end; pixel += 4) {
        for (int i = 0; i < 3; i++)
            pixel[i] = (uint8_t)((pixel[i] * pixel[3] + under[i] * (255 - pixel[3]) + 127) / 255);
        pixel[3] = UINT8_MAX;
    }
}

typedef struct {
    int width, height;
    float colours[THUMBNAIL_SIDE][THUMBNAIL_SIDE][3];
} Thumbnail;

/* Each pass of 1 2 1 brings it nearer to a Gaussian blur. */
static void blur_line(float *first, int count, size_t stride) {
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        float before = first[0];
        for (int i = 0; i < count; i++) {
            float here = first[i * stride];
            first[i * stride] = (before + 2 * here + first[int_min(i + 1, count - 1) * stride]) / 4;
            before = here;
        }
    }
}

static void size_thumbnail(Thumbnail *thumbnail, int width, int height) {
    int longer = int_max(int_max(width, height), THUMBNAIL_SIDE);
    thumbnail->width = int_max(width * THUMBNAIL_SIDE / longer, 1);
    thumbnail->height = int_max(height * THUMBNAIL_SIDE / longer, 1);
}

static void blur_thumbnail(Thumbnail *thumbnail) {
    for (int i = 0; i < 3; i++) {
        for (int y = 0; y < thumbnail->height; y++)
            blur_line(&thumbnail->colours[y][0][i], thumbnail->width, 3);
        for (int x = 0; x < thumbnail->width; x++)
            blur_line(&thumbnail->colours[0][x][i], thumbnail->height, (size_t)3 * THUMBNAIL_SIDE);
    }
}

static bool make_blurred_thumbnail(Thumbnail *blurred, const Picture *picture) {
    size_thumbnail(blurred, picture->width, picture->height);
    Picture small;
    if (!picture_resize(&small, picture, blurred->width, blurred->height)) return false;
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++)
            for (int i = 0; i < 3; i++)
                blurred->colours[y][x][i] =
                    BACKDROP_BRIGHTNESS * (float)picture_pixel(&small, x, y)[i];
    picture_free(&small);
    blur_thumbnail(blurred);
    return true;
}

typedef struct {
    int low, high;
    float share;
} LinearSample;

/* Where a pixel of the slide falls among the texels, when their centres are aligned. */
static LinearSample locate(int pixel, int pixels, int texels, float texels_per_pixel) {
    float at =
        ((float)pixel + 0.5f - (float)pixels / 2) * texels_per_pixel + (float)(texels - 1) / 2;
    at = fminf(fmaxf(at, 0), (float)(texels - 1));
    return (LinearSample){(int)at, int_min((int)at + 1, texels - 1), at - floorf(at)};
}

static float interpolate(float low, float high, LinearSample sample) {
    return low + (high - low) * sample.share;
}

/* All but `width` by `height` in the middle. */
static void surround_with(Picture *slide, int width, int height, const Thumbnail *blurred) {
    int left = (slide->width - width) / 2, top = (slide->height - height) / 2;
    float scale = fminf((float)blurred->width / (float)slide->width,
                        (float)blurred->height / (float)slide->height);
    for (int y = 0; y < slide->height; y++) {
        LinearSample down = locate(y, slide->height, blurred->height, scale);
        float row[THUMBNAIL_SIDE][3] = {0};
        for (int x = 0; x < blurred->width; x++)
            for (int i = 0; i < 3; i++)
                row[x][i] = interpolate(blurred->colours[down.low][x][i],
                                        blurred->colours[down.high][x][i], down);
        for (int x = 0; x < slide->width; x++) {
            if (x == left && y >= top && y < top + height) {
                x += width - 1;
                continue;
            }
            LinearSample across = locate(x, slide->width, blurred->width, scale);
            uint8_t *pixel = picture_pixel(slide, x, y);
            float dither = (float)((x & 1) * 2 ^ (y & 1) * 3) / 4 + 0.125f; /* against banding */
            for (int i = 0; i < 3; i++)
                pixel[i] = (uint8_t)(interpolate(row[across.low][i], row[across.high][i], across) +
                                     dither);
            pixel[3] = UINT8_MAX;
        }
    }
}

/* At least `wanted`, with as much added at each end, unless that is more than the window has. */
static int padded_side(int side, double wanted, int window_side) {
    int padding = (int)ceil(fmax(wanted - side, 0) / 2);
    return int_min(side + 2 * padding, int_max(window_side, side));
}

static bool shrink_to_fit(Picture *picture, const SlideLayout *layout) {
    double scale =
        fmin((double)layout->width / picture->width, (double)layout->height / picture->height);
    return picture_shrink(picture, scale);
}

/* Widens or heightens the picture to the window's shape. What is added to a transparent picture is
 * transparent too. */
static bool contain(Picture *picture, const SlideLayout *layout, bool opaque) {
    if (!shrink_to_fit(picture, layout)) return false;
    double aspect = (double)layout->width / layout->height;
    Thumbnail blurred;
    Picture slide;
    if ((opaque && !make_blurred_thumbnail(&blurred, picture)) ||
        !picture_allocate(&slide,
                          padded_side(picture->width, picture->height * aspect, layout->width),
                          padded_side(picture->height, picture->width / aspect, layout->height)))
        return false;
    if (opaque) surround_with(&slide, picture->width, picture->height, &blurred);
    int left = (slide.width - picture->width) / 2, top = (slide.height - picture->height) / 2;
    for (int y = 0; y < picture->height; y++)
        memcpy(picture_pixel(&slide, left, top + y), picture_pixel(picture, 0, y),
               (size_t)picture->width * 4);
    picture_free(picture);
    *picture = slide;
    return true;
}

static bool covers(int width, int height, bool opaque, const SlideLayout *layout) {
    double ratio = (double)width * layout->height / height / layout->width;
    double share_cropped = 1 - fmin(ratio, 1 / ratio);
    return layout->fit == FIT_COVER ||
           (layout->fit == FIT_AUTO && opaque && share_cropped <= MOST_CROPPED);
}

bool fit_load(Picture *slide, const char *path, const SlideLayout *layout, Error *error) {
    static const float most_cropped[] = {[FIT_AUTO] = MOST_CROPPED, [FIT_CONTAIN] = -1};
    PictureDesc desc = {layout->width, layout->height, most_cropped[layout->fit],
                        .side_limit = layout->side_limit};
    if (!picture_load(slide, path, &desc, error)) return false;
    bool opaque = picture_alpha_is_all(slide, UINT8_MAX);
    if (!covers(slide->width, slide->height, opaque, layout) && !contain(slide, layout, opaque)) {
        picture_free(slide);
        return error_set(error, "%s: out of memory", path);
    }
    if (!opaque) lay_over_colour(slide, layout->background);
    return true;
}

/* --- A video's frames */

FrameFit fit_plan_frames(int width, int height, const SlideLayout *layout) {
    bool is_covering = covers(width, height, true, layout);
    double across = (double)layout->width / width, down = (double)layout->height / height;
    double scale = fmin(is_covering ? fmax(across, down) : fmin(across, down), 1);
    if (layout->side_limit)
        scale = fmin(scale, (double)layout->side_limit / int_max(width, height));
    width = (int)fmax(round(width * scale), 1);
    height = (int)fmax(round(height * scale), 1);
    if (is_covering) return (FrameFit){width, height, width, height};
    double aspect = (double)layout->width / layout->height;
    return (FrameFit){width, height, padded_side(width, height * aspect, layout->width),
                      padded_side(height, width / aspect, layout->height)};
}

uint8_t *fit_frame_row(const Picture *slide, const FrameFit *fit, int y) {
    return picture_pixel(slide, (slide->width - fit->width) / 2,
                         (slide->height - fit->height) / 2 + y);
}

/* A few samples for each texel are enough for the blur to keep the backdrop from flickering. */
static void sample_thumbnail(Thumbnail *thumbnail, const Picture *slide, const FrameFit *fit) {
    enum { SAMPLES_A_SIDE = 4 };
    const float weight = BACKDROP_BRIGHTNESS / (SAMPLES_A_SIDE * SAMPLES_A_SIDE);
    int columns = thumbnail->width * SAMPLES_A_SIDE, rows = thumbnail->height * SAMPLES_A_SIDE;
    for (int y = 0; y < rows; y++) {
        const uint8_t *row = fit_frame_row(slide, fit, (2 * y + 1) * fit->height / (2 * rows));
        for (int x = 0; x < columns; x++) {
            const uint8_t *pixel = row + (size_t)((2 * x + 1) * fit->width / (2 * columns)) * 4;
            float *texel = thumbnail->colours[y / SAMPLES_A_SIDE][x / SAMPLES_A_SIDE];
            for (int i = 0; i < 3; i++) texel[i] += weight * (float)pixel[i];
        }
    }
}

void fit_finish_frame(Picture *slide, const FrameFit *fit, uint32_t background) {
    for (int y = 0; y < fit->height; y++) {
        Picture row = {fit->width, 1, fit_frame_row(slide, fit, y)};
        if (!picture_alpha_is_all(&row, UINT8_MAX)) lay_over_colour(&row, background);
    }
    if (slide->width == fit->width && slide->height == fit->height) return;
    Thumbnail blurred = {0};
    size_thumbnail(&blurred, fit->width, fit->height);
    sample_thumbnail(&blurred, slide, fit);
    blur_thumbnail(&blurred);
    surround_with(slide, fit->width, fit->height, &blurred);
}

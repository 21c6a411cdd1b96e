#include "app/capture/image_writer.h"

#include "app/capture/image_encoder.h"

#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_IN_A_SECOND = 1000 };
/* A mark follows the format's first chunk at once. An editor that keeps the text is all but sure
 * to move it, and what it saves is then the user's. */
enum { PNG_MARK_OFFSET = 8 + 25 + 8 + sizeof "Software", JPEG_MARK_OFFSET = 2 + 18 + 4 };

static const char *const mark_texts[] = {
    [MARK_OURS] = "Ripple Range",
    [MARK_AMONG_SLIDES] = "Ripple Range, among its slides",
};

Mark image_read_mark(const char *path) {
    char start[128] = {0};
    file_read_part(path, 0, start, sizeof start);
    const char *text = start + (start[1] == 'P' ? PNG_MARK_OFFSET : JPEG_MARK_OFFSET);
    const char *among = mark_texts[MARK_AMONG_SLIDES], *ours = mark_texts[MARK_OURS];
    if (strncmp(text, among, strlen(among)) == 0) return MARK_AMONG_SLIDES;
    return strncmp(text, ours, strlen(ours)) == 0 ? MARK_OURS : MARK_NONE;
}

static bool is_our_image(const char *path) {
    return image_read_mark(path) != MARK_NONE;
}

const OutputKind image_kind = {"picture", .is_ours = is_our_image};

static bool ends_in(const char *path, const char *extension) {
    return SDL_strcasecmp(path_extension(path), extension) == 0;
}

static bool is_jpeg_name(const char *path) {
    return ends_in(path, ".jpg") || ends_in(path, ".jpeg");
}

bool image_check_name(const char *path, Error *error) {
    bool names_a_format = picture_has_extension(path) || picture_unsupported_kind(path);
    return !names_a_format || ends_in(path, ".png") || is_jpeg_name(path) ||
           error_set(error, "%s: only .png and .jpg can be written", path);
}

bool image_write(FILE *stream, const char *name, const Picture *picture, Mark mark, Error *error) {
    bool written = (is_jpeg_name(name) ? image_encode_jpeg : image_encode_png)(stream, picture,
                                                                               mark_texts[mark]);
    return written ? file_flush(stream, name, error) : file_fail(name, "write", error);
}

/* Making the file takes the name, so not even two copies of the game can choose the same one. */
bool image_claim_name(const char *folder, const char *extension, char path[PATH_CAPACITY],
                      Error *error) {
    char stamp[32];
    time_t now = time(NULL);
    (void)strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    for (int number = 1; number <= MOST_IN_A_SECOND; number++) {
        char name[64];
        if (number > 1)
            (void)snprintf(name, sizeof name, "ripplerange-%s_%d%s", stamp, number, extension);
        else
            (void)snprintf(name, sizeof name, "ripplerange-%s%s", stamp, extension);
        if (!path_inside(folder, name, path, error)) return false;
        if (file_claim(path)) return true;
        if (file_info(path).kind == FILE_MISSING) break;
    }
    return error_set(error, "%s: cannot make a file in this folder", folder);
}

bool image_save_new(const Picture *picture, const char *folder, char path[PATH_CAPACITY],
                    Error *error) {
    if (!image_claim_name(folder, ".png", path, error)) return false;
    Output output;
    bool saved = output_open(&output, path, &image_kind, error) && output_stream(&output, error) &&
                 image_write(output.stream, path, picture, MARK_OURS, error) &&
                 output_commit(&output, error);
    output_close(&output);
    if (!saved) file_remove(path);
    return saved;
}

/* PFM has no room for a comment, so this way of writing its scale of 1 is the mark. The sign gives
 * the order of each float's bytes. */
#define HEIGHTS_SCALE "1.00000000000\n"

static bool are_our_heights(const char *path) {
    char start[32] = {0};
    file_read_part(path, 0, start, sizeof start - 1);
    return strncmp(start, "Pf\n", 3) == 0 && strstr(start, HEIGHTS_SCALE);
}

const OutputKind heights_kind = {"dump of the water", .is_ours = are_our_heights};

bool image_write_heights(Output *output, const Ripple *water, Error *error) {
    FILE *stream = output_stream(output, error);
    if (!stream) return false;
    RippleGrid grid = ripple_grid(water);
    int width = grid.width, height = grid.length;
    (void)fprintf(stream, "Pf\n%d %d\n%s" HEIGHTS_SCALE, width, height,
                  SDL_BYTEORDER == SDL_LIL_ENDIAN ? "-" : "");
    for (int y = height - 1; y >= 0; y--)
        (void)fwrite(grid.now + (ptrdiff_t)y * grid.stride, sizeof(float), (size_t)width, stream);
    return output_finish(output, error);
}

#include "platform/web/media.h"

#include <emscripten.h>

// clang-format off
EM_JS(bool, media_js_is_ready, (const char *path, bool is_video), {
    return Module.media.isReady(UTF8ToString(path), is_video);
})
EM_JS(void, media_js_add, (const char *name, const void *bytes, size_t size), {
    Module.media.add(UTF8ToString(name), new Blob([HEAPU8.slice(bytes, bytes + size)]));
})
EM_JS(void, media_js_keep, (const char *path), { Module.media.keep(UTF8ToString(path)); })

EM_JS(bool, media_video_open, (const char *path, VideoSize *size), {
    var found = Module.media.openVideo(UTF8ToString(path));
    if (found) HEAP32.set(found, size >> 2);
    return !!found;
})
EM_JS(void, media_video_close, (const char *path), { Module.media.closeVideo(UTF8ToString(path)); })
EM_JS(void, media_video_play, (const char *path, bool stops_at_end), {
    Module.media.play(UTF8ToString(path), stops_at_end);
})
EM_JS(bool, media_video_has_reached_end, (const char *path), {
    return Module.media.hasReachedEnd(UTF8ToString(path));
})
EM_JS(bool, media_video_has_new_frame, (const char *path), {
    return Module.media.hasNewFrame(UTF8ToString(path));
})
EM_JS(void, media_js_read, (const char *path, int width, int height, uint8_t *to, size_t pitch), {
    var pixels = Module.media.read(UTF8ToString(path), width, height), row = 4 * width;
    for (var y = 0; y < height; y++)
        HEAPU8.set(pixels.subarray(y * row, (y + 1) * row), to + y * pitch);
})
// clang-format on

bool media_is_ready(const char *path, bool is_video) {
    return media_js_is_ready(path, is_video);
}

void media_add(const char *name, const void *bytes, size_t size) {
    media_js_add(name, bytes, size);
    media_keep(name);
}

void media_keep(const char *path) {
    media_js_keep(path);
}

void media_video_read(const char *path, VideoSize size, uint8_t *pixels, size_t pitch) {
    media_js_read(path, size.width, size.height, pixels, pitch);
}

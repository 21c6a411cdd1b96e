/* In place of main.c, in a browser. The command line is the query of the page's address. */
#include "app/app.h"
#include "base/embedded.h"
#include "platform/web/media.h"
#include "platform/web/page.h"

#include <stdlib.h>

static App app;
static Options options;

static const char *unavailable_option(void) {
    if (options.record) return "record";
    if (options.bench) return "bench";
    if (options.inspect) return "inspect";
    if (options.list_levels) return "list-levels";
    if (options.config) return "config";
    if (options.shader_folder) return "shaders";
    return options.window_id ? "window-id" : NULL;
}

/* The app opens these without waiting, so the browser decodes them first. */
static void request_pictures(void) {
    for (const EmbeddedFile *file = embedded_data; file->name; file++)
        if (picture_has_extension(file->name)) media_add(file->name, file->bytes, file->size);
    for (int i = 0; i < options.file_count; i++)
        if (!picture_is_video(options.files[i])) media_keep(options.files[i]);
}

static bool are_pictures_ready(void) {
    bool ready = true;
    for (const EmbeddedFile *file = embedded_data; file->name; file++)
        ready &= media_is_ready(file->name, false);
    for (int i = 0; i < options.file_count; i++)
        ready &= media_is_ready(options.files[i], picture_is_video(options.files[i]));
    return ready;
}

static bool start(Loop *loop) {
    if (!are_pictures_ready()) return true;
    if (!app_init(&app, &options)) return false;
    *loop = app_loop(&app);
    return true;
}

static void suspend(void) {
    Error error;
    if (!settings_file_save(&app.settings_file, &error)) app_warn(&app, error.message);
}

static void lose_graphics(void) {
    app_lose_graphics(&app);
}

static bool restore_graphics(void) {
    return app_restore_graphics(&app);
}

static void finish(void) {
    AppResult result = app_quit(&app);
    page_end(result.status == EXIT_SUCCESS ? NULL : result.error.message);
}

static bool read_options(int argc, char **argv, Error *error) {
    if (!options_parse(&options, argc, argv, error)) return false;
    return !unavailable_option() ||
           error_set(error, "--%s: a browser cannot do that", unavailable_option());
}

int main(int argc, char **argv) {
    Error error;
    if (!read_options(argc, argv, &error)) {
        page_end(error.message);
    } else if (options.help) {
        options_print_help(stdout);
        page_end(NULL);
    } else if (options.version) {
        puts("Ripple Range " RIPPLERANGE_VERSION);
        page_end(NULL);
    } else {
        request_pictures();
        page_run(&(PageDesc){start, suspend, lose_graphics, restore_graphics, finish});
    }
}

/* Reads the command line, and does what it asks. The game itself starts at app/app.h. */
#include "app/app.h"
#include "app/bench.h"
#include "app/inspect.h"
#include "platform/system.h"

#include <SDL.h> /* on Windows it provides the entry point, with the arguments in UTF-8 */
#include <stdlib.h>

static App app;

/* Xlib calls exit() when its server goes away, which must not cost what has been recorded. */
static void rescue_outputs(void) {
    app_rescue_outputs(&app);
}

static int play(const Options *options) {
    interrupt_listen(); /* before a recording makes its scratch files and starts ffmpeg */
    if (app_init(&app, options)) {
        (void)atexit(rescue_outputs);
        Loop loop = app_loop(&app);
        loop_run(&loop);
    }
    AppResult result = app_quit(&app);
    interrupt_stop_listening();
    if (result.status == EXIT_SUCCESS) return EXIT_SUCCESS;
    error_print(result.error.message);
    if (!options->headless && !options_are_ambient(options) &&
        (result.lacks_opengl || terminal_is_missing()))
        window_alert(result.error.message);
    return result.status;
}

static int run(const Options *options) {
    Error error;
    int status = EXIT_SUCCESS;
    if (options->help)
        options_print_help(stdout);
    else if (options->version)
        puts("Ripple Range " RIPPLERANGE_VERSION);
    else if (options->list_levels)
        inspect_campaign();
    else if (options->inspect)
        status = inspect_model(options->inspect, &error) ? EXIT_SUCCESS : EXIT_FAILURE;
    else if (options->bench)
        status = bench_run(options, &error);
    else
        return play(options);
    if (status != EXIT_SUCCESS) error_print(error.message);
    return status;
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    terminal_attach();
    if (!options_parse(&options, argc, argv, &error)) {
        error_print(error.message);
        return EXIT_USAGE;
    }
    int status = run(&options);
    SDL_Quit();
    if (status != EXIT_SUCCESS || (fflush(stdout) == 0 && !ferror(stdout))) return status;
    error_print("cannot write to standard output");
    return EXIT_FAILURE;
}

/* Reads the command line, and does what it asks. These are the parts of a run, from the inside out:
 *
 *     World    sim/world.h         all that is simulated, a tick at a time
 *     Game     app/game.h          a world, with its camera, settings, script and demo
 *     Stage    app/stage.h         the window and the renderer
 *     Show     app/show.h          a game on a stage, with its sound and the files that it writes
 *     Session  app/play/session.h  a show with a player: input, the menu and the scores
 *
 * A Setup (app/setup.h) is what a show is opened with. */
#include "app/bench/frame_cases.h"
#include "app/bench/simulation_cases.h"
#include "app/headless.h"
#include "app/inspect.h"
#include "app/play/window_loop.h"
#include "app/report.h"
#include "platform/system.h"

#include <SDL.h> /* on Windows it provides the entry point, with the arguments in UTF-8 */
#include <stdlib.h>

static int fail(const Error *error, int status) {
    report_problem(error->message);
    return status;
}

static int run_benchmarks(const Options *options) {
    Bench bench = {.prefix = options->bench};
    Error error;
    Machine machine = machine_open();
    bool all_well = bench_simulation(&bench, &machine.cpu, &error);
    machine_close(&machine);
    if (!all_well || !bench_frames(&bench, options, &error)) return fail(&error, EXIT_FAILURE);
    if (bench.reported > 0) return EXIT_SUCCESS;
    error_set(&error, "--bench: no case starts with \"%s\"; try water, particles or frame",
              options->bench);
    return fail(&error, EXIT_USAGE);
}

static Show *unfinished_show;

/* Xlib calls exit() when its server goes away, which must not cost what has been recorded. */
static void rescue_outputs(void) {
    Show *show = unfinished_show;
    Error error;
    if (!show) return;
    if (!show_finish(show, false, &error)) report_problem(error.message);
    outputs_close(&show->outputs);
}

static bool play(Show *show, Setup *setup, Error *error) {
    interrupt_listen(); /* before a recording makes its scratch files and starts ffmpeg */
    if (!show_open(show, setup, error)) return false;
    unfinished_show = show;
    (void)atexit(rescue_outputs);
    bool played = setup->options->headless ? headless_run(show, error)
                                           : window_loop_run(show, &setup->file, error);
    unfinished_show = NULL;
    return played && show_finish(show, true, error);
}

static int run_game(const Options *options) {
    Setup setup;
    Show show = {0};
    Error error;
    bool all_well = setup_prepare(&setup, options, &error) && play(&show, &setup, &error);
    bool needs_box = (show.stage.opengl_failed || terminal_is_missing()) && !options->headless;
    int status = show.wrong_option ? EXIT_USAGE : EXIT_FAILURE;
    show_close(&show);
    setup_free(&setup);
    interrupt_stop_listening();
    if (all_well) return EXIT_SUCCESS;
    report_problem(error.message);
    if (needs_box) window_alert(error.message);
    return status;
}

static int run(const Options *options) {
    Error error;
    if (options->help) {
        options_print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (options->version) {
        puts("Ripple Range " RIPPLERANGE_VERSION);
        return EXIT_SUCCESS;
    }
    if (options->inspect)
        return inspect_model(options->inspect, &error) ? EXIT_SUCCESS : fail(&error, EXIT_FAILURE);
    return options->bench ? run_benchmarks(options) : run_game(options);
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    terminal_attach();
    if (!options_parse(&options, argc, argv, &error)) return fail(&error, EXIT_USAGE);
    int status = run(&options);
    SDL_Quit();
    if (status != EXIT_SUCCESS || (fflush(stdout) == 0 && !ferror(stdout))) return status;
    report_problem("cannot write to standard output");
    return EXIT_FAILURE;
}

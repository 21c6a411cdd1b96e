#include "app/setup.h"

#include "asset/model/model.h"
#include "platform/system.h"
#include "sim/units.h"

#include <stdlib.h>
#include <time.h>

static bool read_settings_file(Setup *setup, Error *error) {
    const Options *options = setup->options;
    if (options->headless && !options->config) return true;
    if (options->headless && file_info(options->config).kind == FILE_MISSING)
        return error_set(error, "%s: there is no such file", options->config);
    SettingsResult result =
        settings_file_load(&setup->file, options->config, &setup->settings, &setup->note);
    if (result == SETTINGS_READ) setup->note = (Error){0};
    /* A player sees the message and plays on. A batch job would write the wrong pictures. */
    if (result == SETTINGS_DAMAGED && options->headless)
        return error_set(error, "%s", setup->note.message);
    return true;
}

static bool sort_files(Setup *setup, Error *error) {
    const Options *options = setup->options;
    setup->pictures = calloc((size_t)options->file_count + 1, sizeof *setup->pictures);
    if (!setup->pictures) return error_set(error, "out of memory");
    for (int i = 0; i < options->file_count; i++) {
        const char *path = options->files[i];
        if (!model_has_extension(path))
            setup->pictures[setup->picture_count++] = path;
        else if (!setup->model)
            setup->model = path;
    }
    return true;
}

/* What one option means for another, unless that one was asked for too. */
static void imply(Settings *settings, Setting setting, double value) {
    if (settings->asked[setting]) return;
    settings->value[setting] = value;
    settings->asked[setting] = true;
}

static void draw_implications(Setup *setup) {
    Settings *settings = &setup->settings;
    if (setup->picture_count > 0) imply(settings, SETTING_SCENE, SCENE_PICTURE);
    if (settings_on(settings, SETTING_DEMO)) imply(settings, SETTING_FULLSCREEN, 1);

    /* With nobody there to stop it, a replay stops at its end. */
    const Options *options = setup->options;
    if (setup->script.has_end && (options->headless || options->record))
        imply(settings, SETTING_SECONDS, (double)setup->script.end_tick / TICKS_PER_SECOND);
}

static double random_seed(void) {
    Random random = random_seeded((uint64_t)time(NULL) ^ (uint64_t)clock_now(), STREAM_DIRECTOR);
    return random_below(&random, 1000000); /* short enough to read out */
}

bool setup_prepare(Setup *setup, const Options *options, Error *error) {
    *setup = (Setup){.options = options, .settings = options->settings};
    if (!read_settings_file(setup, error) || !sort_files(setup, error)) return false;
    if (options->script && !script_load(&setup->script, options->script, error)) return false;
    script_apply_options(&setup->script, &setup->settings);
    draw_implications(setup);
    double *seed = &setup->settings.value[SETTING_SEED];
    if (*seed < 0) *seed = random_seed();
    return true;
}

void setup_list_inputs(const Setup *setup, Inputs *inputs) {
    static const char *const kept[] = {SCORES_NAME, BEST_ROUND_NAME, OPENED_NAME, NULL};
    const Options *options = setup->options;
    for (int i = 0; i < options->file_count; i++)
        inputs_add(inputs, options->files[i], "also given as a FILE to show");
    inputs_add(inputs, options->script, "the script");
    if (!setup->file.path[0]) return;
    inputs_add(inputs, setup->file.path, "the settings file");
    char path[PATH_CAPACITY];
    Error too_long;
    for (const char *const *name = kept; *name; name++)
        if (path_beside(setup->file.path, *name, path, &too_long))
            inputs_add(inputs, path, "kept with the settings");
}

void setup_free(Setup *setup) {
    script_free(&setup->script);
    free((void *)setup->pictures);
    *setup = (Setup){0};
}

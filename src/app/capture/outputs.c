#include "app/capture/outputs.h"

#include "app/script/replay.h"
#include "app/script/trace.h"
#include "base/array.h"
#include "platform/system.h"

#include <SDL_stdinc.h>

void inputs_add(Inputs *inputs, const char *path, const char *role) {
    struct Input *list = path ? array_grow(inputs->list, inputs->count, sizeof *list) : NULL;
    if (!list) return;
    inputs->list = list;
    list[inputs->count] = (struct Input){SDL_strdup(path), .role = role};
    if (list[inputs->count].path) inputs->count++;
}

void inputs_free(Inputs *inputs) {
    for (int i = 0; i < inputs->count; i++) SDL_free(inputs->list[i].path);
    free(inputs->list);
    *inputs = (Inputs){0};
}

/* --- No file may be two things */

/* The video counts as one more file, and so does each frame that is already in its folder. */
enum { OUT_VIDEO = OUT_COUNT, CLAIM_CAPACITY };

static const char *const option_names[CLAIM_CAPACITY] = {
    [OUT_SCREENSHOT] = "screenshot", [OUT_HEIGHTS] = "dump-water", [OUT_SWELL] = "dump-swell",
    [OUT_TRACE] = "trace",           [OUT_REPLAY] = "save-script", [OUT_VIDEO] = "record",
};

typedef struct {
    const Inputs *inputs;
    FileInfo claimed[CLAIM_CAPACITY];
} Claims;

static bool is_among_slides(const Claims *claims, const char *path) {
    for (int i = 0; i < claims->inputs->count; i++)
        if (claims->inputs->list[i].file.kind == FILE_FOLDER && picture_has_extension(path) &&
            file_is_within(path, claims->inputs->list[i].file))
            return true;
    return false;
}

/* A device, such as /dev/null or a terminal, can serve any number of times. */
static bool check_claim(const Claims *claims, int claimant, const char *path, FileInfo file,
                        bool among_slides, Error *error) {
    const char *option = option_names[claimant];
    if (file.kind == FILE_DEVICE) return true;
    for (int i = 0; i < claims->inputs->count; i++)
        if (file.kind != FILE_FOLDER && file_is_same(file, claims->inputs->list[i].file))
            return error_set(error, "--%s: %s would be written over, but it is %s", option, path,
                             claims->inputs->list[i].role);
    for (int other = 0; other < claimant; other++)
        if (file_is_same(file, claims->claimed[other]))
            return error_set(error, "--%s: %s is already the file of --%s", option, path,
                             option_names[other]);
    return !among_slides || file.size == 0 || image_read_mark(path) == MARK_AMONG_SLIDES ||
           error_set(error, "--%s: %s would be written over, but it is in a folder to be shown",
                     option, path);
}

static bool check_frames(const Claims *claims, Recorder *recorder, Error *error) {
    char frame[PATH_CAPACITY];
    if (!path_inside(recorder->folder, FRAME_PREFIX ".png", frame, error)) return false;
    bool among_slides = is_among_slides(claims, frame);
    if (among_slides) recorder->mark = MARK_AMONG_SLIDES;
    bool differ = check_claim(claims, OUT_VIDEO, recorder->folder, file_info(recorder->folder),
                              false, error) &&
                  recorder_list_frames(recorder, error);
    for (int i = 0; differ && i < recorder->listed.count; i++) {
        const char *path = recorder->listed.paths[i];
        differ = check_claim(claims, OUT_VIDEO, path, file_info(path), among_slides, error);
    }
    return differ;
}

/* Only the disk knows which spellings mean one file, so a file that is not there yet is made for a
 * moment. */
static bool check_all_differ(Outputs *outputs, Inputs *inputs, Error *error) {
    Claims claims = {.inputs = inputs};
    Output *all[CLAIM_CAPACITY] = {[OUT_VIDEO] = &outputs->recorder.output};
    bool made[CLAIM_CAPACITY] = {0}, differ = true;
    for (int i = 0; i < CLAIM_CAPACITY; i++) {
        if (i < OUT_COUNT) all[i] = &outputs->files[i];
        if (!all[i]->kind) continue;
        made[i] = all[i]->earlier.kind == FILE_MISSING && file_claim(all[i]->path);
        claims.claimed[i] = all[i]->is_direct ? all[i]->earlier : file_info(all[i]->path);
    }
    for (int i = 0; i < inputs->count; i++) inputs->list[i].file = file_info(inputs->list[i].path);

    for (int i = 0; differ && i < CLAIM_CAPACITY; i++) {
        bool among_slides = i != OUT_VIDEO && is_among_slides(&claims, all[i]->path);
        if (i == OUT_SCREENSHOT)
            outputs->screenshot_mark = among_slides ? MARK_AMONG_SLIDES : MARK_OURS;
        differ = !all[i]->kind ||
                 check_claim(&claims, i, all[i]->name, claims.claimed[i], among_slides, error);
    }
    if (differ && outputs->recorder.folder)
        differ = check_frames(&claims, &outputs->recorder, error);

    for (int i = 0; i < CLAIM_CAPACITY; i++)
        if (made[i]) file_remove(all[i]->path);
    return differ;
}

/* --- Opening and committing */

static bool check_options(const Options *options, const Settings *settings, Error *error) {
    if (options->loop && !(options->record && settings->value[SETTING_SECONDS] > 0))
        return error_set(error, "--loop: needs --record, and its length in --seconds");
    if (options->screenshot && !image_check_name(options->screenshot, error))
        return error_set(error, "--screenshot: %s", error->message);
    return !options->record || recorder_check_name(options->record, error) ||
           error_set(error, "--record: %s", error->message);
}

static bool open_recorder(Recorder *recorder, const char *path, const Settings *settings,
                          Error *error) {
    int width, height;
    settings_size(settings, &width, &height);
    /* A saved frame cap is for the window. */
    int fps = settings->asked[SETTING_FPS] ? settings_int(settings, SETTING_FPS) : 0;
    return !path || recorder_open(recorder, path, width, height, fps, error);
}

bool outputs_open(Outputs *outputs, const Options *options, const Settings *settings,
                  Inputs *inputs, Error *error) {
    const char *paths[OUT_COUNT] = {options->screenshot, options->dump_water, options->dump_swell,
                                    options->trace, options->save_script};
    const OutputKind *kinds[OUT_COUNT] = {&image_kind, &heights_kind, &heights_kind, &trace_kind,
                                          &replay_kind};
    *outputs = (Outputs){.is_misuse = !check_options(options, settings, error)};
    if (outputs->is_misuse || !open_recorder(&outputs->recorder, options->record, settings, error))
        return false;
    for (int i = 0; i < OUT_COUNT; i++)
        if (paths[i] && !output_open(&outputs->files[i], paths[i], kinds[i], error)) return false;

    outputs->is_misuse = !check_all_differ(outputs, inputs, error);
    if (outputs->is_misuse) return false;
    /* With only pipes to write, `| head` may end the run without a word, as it does any other. */
    bool has_scratch = options->record;
    for (int i = 0; i < OUT_COUNT; i++) {
        if (paths[i] && !output_check(&outputs->files[i], error)) return false;
        has_scratch |= paths[i] && !outputs->files[i].is_direct;
    }
    if (has_scratch) interrupt_survive_broken_pipes();
    return !options->record || recorder_start(&outputs->recorder, error);
}

Output *outputs_find(Outputs *outputs, OutputName name) {
    return outputs->files[name].kind ? &outputs->files[name] : NULL;
}

static bool may_commit(const char *name, bool replaces, bool succeeded) {
    Error note;
    if (succeeded || !replaces) return true;
    error_set(&note, "%s is left as it was, since the run has failed", name);
    error_print(note.message);
    return false;
}

bool outputs_commit(Outputs *outputs, bool succeeded, Error *error) {
    Recorder *recorder = &outputs->recorder;
    bool all_well = true;
    if (recorder->path && may_commit(recorder->path, recorder_replaces(recorder), succeeded))
        all_well = recorder_commit(recorder, error);
    for (Output *output = outputs->files; output < outputs->files + OUT_COUNT; output++)
        if (output->kind &&
            may_commit(output->name, output_replaces(output), succeeded && all_well))
            all_well &= output_commit(output, error);
    return all_well;
}

void outputs_close(Outputs *outputs) {
    /* First, since they may lie in a folder that the recorder made. */
    for (int i = 0; i < OUT_COUNT; i++) output_close(&outputs->files[i]);
    recorder_close(&outputs->recorder);
}

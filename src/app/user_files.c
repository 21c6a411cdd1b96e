#include "app/user_files.h"

#include "app/app.h"
#include "asset/model/model.h"
#include "asset/stream.h"
#include "base/text.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "# Ripple Range. What was last dropped on its window."

enum { OPENED_FORMAT = 1, OPENED_SIZE_LIMIT = 1 << 26 };

/* Leaves `from` empty. */
static void move_list(PathList *to, PathList *from) {
    path_list_clear(to);
    *to = *from;
    *from = (PathList){0};
}

/* --- Remembering. A line is a word, a space, and all the rest as it stands. */

static bool is_our_list(const char *path) {
    return output_starts_with(path, HEADING);
}

static void write_line(TextBuffer *text, const char *word, const char *rest) {
    if (*rest && !strpbrk(rest, "\r\n")) text_buffer_add(text, "%s %s\n", word, rest);
}

static void save(App *app) {
    static const OutputKind kind = {"list of opened files", .is_ours = is_our_list};
    UserFiles *files = &app->files;
    if (!files->path[0]) return;
    TextBuffer text = {0};
    text_buffer_add(&text, HEADING "\nformat %d\n", OPENED_FORMAT);
    write_line(&text, "model", files->model);
    if (files->model[0])
        write_line(&text, "nose", setting_table[SETTING_MISSILE_AXIS].choices[files->nose]);
    for (int i = 0; i < files->pictures.count; i++)
        write_line(&text, "picture", files->pictures.paths[i]);
    Error error;
    if (!text.failed && !output_save(files->path, &kind, text.text, text.length, &error)) {
        app_warn(app, error.message);
        files->path[0] = '\0';
    }
    free(text.text);
}

static bool read_line(UserFiles *files, const Lines *lines, Error *error) {
    char line[PATH_CAPACITY + 16], *rest = line;
    (void)snprintf(line, sizeof line, "%.*s", (int)lines->length, lines->start);
    const char *word = text_next_word(&rest);
    double nose = files->nose;
    if (!word) return true;
    if (text_same_word(word, "format")) return text_check_format(rest, OPENED_FORMAT, error);
    if (text_same_word(word, "picture")) path_list_add(&files->pictures, "", rest);
    if (text_same_word(word, "model")) SDL_strlcpy(files->model, rest, sizeof files->model);
    if (text_same_word(word, "nose") && !setting_parse(SETTING_MISSILE_AXIS, rest, &nose, error))
        return false;
    files->nose = (ModelAxis)nose;
    return true;
}

static bool load(UserFiles *files, Error *error) {
    if (file_info(files->path).kind == FILE_MISSING || !is_our_list(files->path)) return true;
    size_t size = 0;
    char *text = file_read(files->path, OPENED_SIZE_LIMIT, &size, error);
    Lines lines;
    bool good = text && lines_open(&lines, files->path, text, size, error);
    while (good && lines_next(&lines))
        good = read_line(files, &lines, error) || lines_blame(&lines, error);
    free(text);
    return good;
}

/* --- The model */

/* NULL is the built-in one. On failure the old one stays. Missing textures are no failure. */
static bool load_missile(App *app, const char *path, ModelAxis axis, Error *error) {
    UserFiles *files = &app->files;
    size_t length = path ? strlen(path) : 0;
    if (length >= sizeof files->missile_path)
        return error_set(error, "%.200s...: the path is too long", path);
    Model model;
    Error warning;
    if (!missile_load(&model, path, axis, &warning, error)) return false;
    if (warning.message[0]) app_warn(app, warning.message);
    if (app->renderer) renderer_set_missile(app->renderer, &model);
    if (axis == MODEL_AXIS_AUTO || !files->guessed_axis) files->guessed_axis = model.nose;
    model_free(&model);
    memmove(files->missile_path, path ? path : "", length + 1);
    files->missile_axis = axis;
    app->window.is_stale = true;
    return true;
}

bool user_files_reload_model(App *app, Error *error) {
    const UserFiles *files = &app->files;
    return load_missile(app, files->missile_path[0] ? files->missile_path : NULL,
                        files->missile_axis, error);
}

/* The same, and the setting follows. */
static bool change_missile(App *app, const char *path, ModelAxis nose, Error *error) {
    if (!load_missile(app, path, nose, error)) return false;
    app_apply(app, setting_command(SETTING_MISSILE_AXIS, nose));
    return true;
}

static ModelAxis axis_setting(const App *app) {
    return (ModelAxis)settings_int(&app->settings, SETTING_MISSILE_AXIS);
}

static void follow_axis_setting(App *app) {
    UserFiles *files = &app->files;
    if (axis_setting(app) == files->missile_axis || !files->missile_path[0]) return;
    files->missile_axis = axis_setting(app); /* even if the file has gone, to say so only once */
    Error error;
    if (!load_missile(app, files->missile_path, files->missile_axis, &error))
        app_warn(app, error.message);
    if (strcmp(files->model, files->missile_path) != 0 || app->settings.asked[SETTING_MISSILE_AXIS])
        return;
    files->nose = files->missile_axis;
    save(app);
}

void user_files_turn_model(App *app) {
    static const ModelAxis orders[][6] = {
        {MODEL_AXIS_PLUS_X, MODEL_AXIS_MINUS_X, MODEL_AXIS_PLUS_Y, MODEL_AXIS_MINUS_Y,
         MODEL_AXIS_PLUS_Z, MODEL_AXIS_MINUS_Z},
        {MODEL_AXIS_MINUS_X, MODEL_AXIS_PLUS_X, MODEL_AXIS_MINUS_Y, MODEL_AXIS_PLUS_Y,
         MODEL_AXIS_MINUS_Z, MODEL_AXIS_PLUS_Z},
    };
    if (!app->files.missile_path[0]) return;
    /* The order in which the guess is followed by its opposite. */
    ModelAxis guess = app->files.guessed_axis;
    const ModelAxis *order = orders[guess == MODEL_AXIS_MINUS_X || guess == MODEL_AXIS_MINUS_Y ||
                                    guess == MODEL_AXIS_MINUS_Z];
    ModelAxis now = axis_setting(app) == MODEL_AXIS_AUTO ? guess : axis_setting(app);
    for (int i = 0; i < 6; i++)
        if (order[i] == now)
            app_apply(app, setting_command(SETTING_MISSILE_AXIS, order[(i + 1) % 6]));
}

static void show_range(App *app) {
    if (app->mode == &picture_mode) action_set(app, SETTING_SCENE, SCENE_RANGE);
}

/* No guess at a model's nose is always right, so a new one is shown close up on the launcher. */
static void start_close_up(App *app) {
    if (!app->offer.actions[ACTION_TEST_FLIGHT]) {
        ui_show_message(app->window.ui, "The launcher has a new missile");
        return;
    }
    show_range(app);
    const Launcher *launcher = &app->sim.world->launcher;
    vec3s ahead = glms_vec3_normalize(vec3_flattened(launcher->tube));
    vec3s right = {{-ahead.z, 0, ahead.x}};
    /* From the side and a little behind, with the model above the card. */
    vec3s at = glms_vec3_muladds(launcher->tube, 0.45f, launcher->shot.origin);
    vec3s eye = glms_vec3_muladds(ahead, -0.9f, glms_vec3_muladds(right, 1.55f, at));
    eye.y += 0.25f;
    app_send(app, (Command){COMMAND_LOOK, .look = {eye, .at = at}});
    ui_show_new_model(app->window.ui);
    app->files.in_close_up = true;
}

static void end_close_up_once_seen(App *app) {
    bool has_card = ui_shows_new_model(app->window.ui);
    if (has_card && app->offer.actions[ACTION_TURN_MODEL]) return;
    app->files.in_close_up = false;
    if (has_card) ui_close(app->window.ui);
    if (app->sim.camera.mode == CAMERA_FREE && app->mode->controls)
        app_send(app, (Command){COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
}

/* --- The pictures */

static void report_skipped_pictures(App *app) {
    Error problem;
    while (slides_take_problem(app->window.slides, &problem)) app_warn(app, problem.message);
}

static void note_show(UserFiles *files, const PathList *paths) {
    path_list_clear(&files->shown);
    for (int i = 0; i < paths->count; i++) path_list_add(&files->shown, "", paths->paths[i]);
    files->show_version++;
}

static void configure_slides(App *app) {
    slides_configure(app->window.slides, app->window.width, app->window.height, &app->settings);
}

/* --- From the command line */

static UserFileKind kind_of(const char *path) {
    if (level_is_file_name(path)) return USER_FILE_LEVEL;
    return model_has_extension(path) ? USER_FILE_MODEL : USER_FILE_PICTURES;
}

const char *user_files_first(const Options *options, UserFileKind kind) {
    for (int i = 0; i < options->file_count; i++)
        if (kind_of(options->files[i]) == kind) return options->files[i];
    return NULL;
}

static void note_input(void *inputs, const char *path) {
    inputs_add(inputs, path, "part of the model");
}

bool user_files_open_model(App *app, Inputs *inputs, Error *error) {
    const char *path = user_files_first(app->options, USER_FILE_MODEL);
    if (!app->renderer && !path) return true;
    asset_stream_watch((AssetWatcher){note_input, inputs});
    bool loaded = load_missile(app, path, axis_setting(app), error);
    asset_stream_watch((AssetWatcher){0});
    return loaded;
}

bool user_files_open_pictures(App *app, Error *error) {
    Slides *slides = app->window.slides;
    const Output *screenshot = outputs_find(&app->outputs, OUT_SCREENSHOT);
    const char *frames = app->outputs.recorder.folder;
    char folder[PATH_CAPACITY];
    if (screenshot && path_beside(screenshot->name, "", folder, error))
        slides_exclude(slides, folder, path_name(screenshot->name));
    if (frames) slides_exclude(slides, frames, FRAME_PREFIX);
    const char *video = app->outputs.recorder.output.name;
    if (video && path_beside(video, "", folder, error))
        slides_exclude(slides, folder, path_name(video));
    configure_slides(app);

    PathList given = {0};
    for (int i = 0; i < app->options->file_count; i++)
        if (kind_of(app->options->files[i]) == USER_FILE_PICTURES)
            path_list_add(&given, "", app->options->files[i]);
    bool opened = given.count == 0 || slides_open(slides, &given, error);
    note_show(&app->files, &given);
    path_list_clear(&given);
    report_skipped_pictures(app);
    return opened;
}

static bool wants_close_up(const App *app) {
    const Options *options = app->options;
    const Settings *settings = &app->settings;
    bool is_for_a_player = app->mode->controls && !options->script && !options->record &&
                           !options->bench && !options->screenshot;
    return is_for_a_player && settings_on(settings, SETTING_HUD) &&
           !settings->asked[SETTING_MISSILE_AXIS] && !settings->asked[SETTING_SCENE];
}

void user_files_restore(App *app) {
    UserFiles *files = &app->files;
    files->has_new_model = files->missile_path[0] && wants_close_up(app);
    if (!app->settings_file.path[0] || !app->may.use_own_files || !platform_can(CAN_REOPEN_FILES))
        return;
    Error error;
    if (!path_beside(app->settings_file.path, OPENED_NAME, files->path, &error) ||
        !load(files, &error)) {
        app_warn(app, error.message);
        files->path[0] = '\0';
        return;
    }
    if (slides_count(app->window.slides) == 0) {
        slides_offer(app->window.slides, &files->pictures);
        note_show(files, &files->pictures);
    }
    ModelAxis nose = app->settings.asked[SETTING_MISSILE_AXIS] ? files->missile_axis : files->nose;
    if (files->model[0] && !files->missile_path[0] &&
        !change_missile(app, files->model, nose, &error))
        error_print(error.message);
}

void user_files_close(UserFiles *files) {
    path_list_clear(&files->received);
    path_list_clear(&files->offered);
    path_list_clear(&files->shown);
    path_list_clear(&files->pictures);
}

/* --- From the window */

void user_files_receive(UserFiles *files, const char *path) {
    path_list_add(&files->received, "", path);
}

static bool take_model(App *app, const char *path) {
    Error error;
    if (!change_missile(app, path, MODEL_AXIS_AUTO, &error)) {
        app_warn(app, error.message);
        return false;
    }
    SDL_strlcpy(app->files.model, path, sizeof app->files.model);
    app->files.nose = MODEL_AXIS_AUTO;
    app->files.has_new_model = true;
    save(app);
    return true;
}

static bool take_level(App *app, const char *path) {
    replay_mode_stop_watching(app);
    if (app->mode->locks_world) {
        ui_show_message(app->window.ui, "A replay keeps the pond that it was made on");
        return true;
    }
    if (!level_mode_load(app, path, true)) return false;
    show_range(app);
    return true;
}

static void note_path(void *list, const char *path) {
    path_list_add(list, "", path);
}

static bool is_listed(const PathList *list, const char *path) {
    FileInfo file = list->count ? file_info(path) : (FileInfo){0};
    for (int i = 0; i < list->count; i++)
        if (file_is_same(file, file_info(list->paths[i]))) return true;
    return false;
}

void user_files_open_received(App *app) {
    PathList *received = &app->files.received, model_files = {0}, pictures = {0};
    if (received->count == 1 && path_has_extension(received->paths[0], ".txt ") &&
        replay_kind.is_ours(received->paths[0])) {
        replay_mode_watch(app, received->paths[0]);
        path_list_clear(received);
    }
    for (int i = 0; i < received->count; i++)
        if (kind_of(received->paths[i]) == USER_FILE_LEVEL && take_level(app, received->paths[i]))
            break;
    /* A downloaded model comes with its textures and such, which are not meant as slides. */
    asset_stream_watch((AssetWatcher){note_path, &model_files});
    for (int i = 0; i < received->count; i++)
        if (kind_of(received->paths[i]) == USER_FILE_MODEL && take_model(app, received->paths[i]))
            break;
    asset_stream_watch((AssetWatcher){0});
    for (int i = 0; i < received->count; i++) {
        const char *path = received->paths[i];
        if (kind_of(path) == USER_FILE_PICTURES && !is_listed(&model_files, path))
            path_list_add(&pictures, "", path);
    }
    slides_offer(app->window.slides, &pictures);
    if (pictures.count > 0) move_list(&app->files.offered, &pictures);
    path_list_clear(&pictures);
    path_list_clear(&model_files);
    path_list_clear(received);
}

void user_files_forget(App *app) {
    Error error;
    slides_close(app->window.slides);
    if (app->modes.level.path[0])
        app_apply(app, setting_command(SETTING_POND, app->settings.value[SETTING_POND]));
    if (!change_missile(app, NULL, MODEL_AXIS_AUTO, &error)) app_warn(app, error.message);
    path_list_clear(&app->files.offered);
    path_list_clear(&app->files.pictures);
    note_show(&app->files, &app->files.pictures);
    app->files.model[0] = '\0';
    save(app);
}

/* --- Each frame */

void user_files_update(App *app) {
    UserFiles *files = &app->files;
    if (files->in_close_up) end_close_up_once_seen(app);
    if (slides_take_arrival(app->window.slides) && files->offered.count > 0) {
        move_list(&files->pictures, &files->offered);
        note_show(files, &files->pictures);
        save(app);
        replay_mode_stop_watching(app);
        action_set(app, SETTING_SCENE, SCENE_PICTURE);
    } else if (files->has_new_model) {
        replay_mode_stop_watching(app);
        start_close_up(app);
    }
    files->has_new_model = false;
}

double user_files_slide_seconds(const App *app, bool paused) {
    bool is_seen = app->sim.world->settings.scene == SCENE_PICTURE && !paused;
    return is_seen ? app->settings.value[SETTING_SLIDE_SECONDS] : INFINITY;
}

void user_files_advance(App *app, Nanoseconds elapsed, bool paused) {
    follow_axis_setting(app);
    double stay = user_files_slide_seconds(app, paused);
    configure_slides(app);
    app->window.is_stale |= slides_update(app->window.slides, (double)elapsed / SECOND, stay);
    report_skipped_pictures(app);
}

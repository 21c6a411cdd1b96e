#include "app/play/own_files.h"

#include "app/report.h"
#include "asset/model/model.h"
#include "asset/stream.h"
#include "base/array.h"
#include "base/text.h"

#include <SDL_stdinc.h>
#include <string.h>

#define HEADING "# Ripple Range. What was last dropped on its window."

enum { OPENED_FORMAT = 1, OPENED_SIZE_LIMIT = 1 << 26 };

static void add_path(PathList *list, const char *path) {
    char **paths = (char **)array_grow((void *)list->paths, (size_t)list->count, sizeof(char *));
    if (!paths) return;
    list->paths = paths;
    if ((paths[list->count] = SDL_strdup(path))) list->count++;
}

/* Leaves `from` empty. */
static void replace_list(PathList *list, PathList *from) {
    for (int i = 0; i < list->count; i++) SDL_free(list->paths[i]);
    free((void *)list->paths);
    *list = *from;
    *from = (PathList){0};
}

static void clear_list(PathList *list) {
    replace_list(list, &(PathList){0});
}

/* --- Remembering. A line is a word, a space, and all the rest as it stands. */

static bool is_our_list(const char *path) {
    return output_starts_with(path, HEADING);
}

static void write_line(TextBuffer *text, const char *word, const char *rest) {
    if (*rest && !strpbrk(rest, "\r\n")) text_buffer_add(text, "%s %s\n", word, rest);
}

static void save(OwnFiles *own, Show *show) {
    static const OutputKind kind = {"list of opened files", .is_ours = is_our_list};
    if (!own->path[0]) return;
    TextBuffer text = {0};
    text_buffer_add(&text, HEADING "\nformat %d\n", OPENED_FORMAT);
    write_line(&text, "model", own->model);
    if (own->model[0])
        write_line(&text, "nose", setting_table[SETTING_MISSILE_AXIS].choices[own->nose]);
    for (int i = 0; i < own->pictures.count; i++)
        write_line(&text, "picture", own->pictures.paths[i]);
    Error error;
    if (!text.failed && !output_save(own->path, &kind, text.text, text.length, &error)) {
        show_problem(show, error.message);
        own->path[0] = '\0';
    }
    free(text.text);
}

static bool read_line(OwnFiles *own, const Lines *lines, Error *error) {
    char line[PATH_CAPACITY + 16], *rest = line;
    (void)snprintf(line, sizeof line, "%.*s", (int)lines->length, lines->start);
    const char *word = text_next_word(&rest);
    double nose = own->nose;
    if (!word) return true;
    if (text_same_word(word, "format")) return text_check_format(rest, OPENED_FORMAT, error);
    if (text_same_word(word, "picture")) add_path(&own->pictures, rest);
    if (text_same_word(word, "model")) SDL_strlcpy(own->model, rest, sizeof own->model);
    if (text_same_word(word, "nose") && !setting_parse(SETTING_MISSILE_AXIS, rest, &nose, error))
        return false;
    own->nose = (ModelAxis)nose;
    return true;
}

static bool load(OwnFiles *own, Error *error) {
    if (file_info(own->path).kind == FILE_MISSING || !is_our_list(own->path)) return true;
    size_t size = 0;
    char *text = file_read(own->path, OPENED_SIZE_LIMIT, &size, error);
    Lines lines;
    bool good = text && lines_open(&lines, own->path, text, size, error);
    while (good && lines_next(&lines))
        good = read_line(own, &lines, error) || lines_blame(&lines, error);
    free(text);
    return good;
}

/* --- Opening */

static bool load_model(Show *show, const char *path, ModelAxis nose, Error *error) {
    Error warning;
    if (!stage_load_missile(&show->stage, path, nose, &warning, error)) return false;
    if (warning.message[0]) show_problem(show, warning.message);
    game_send(&show->game, setting_command(SETTING_MISSILE_AXIS, nose));
    return true;
}

static void offer(Show *show, const PathList *pictures) {
    if (pictures->count > 0)
        slides_offer(show->stage.slides, (const char *const *)pictures->paths, pictures->count);
}

static bool is_for_a_player(const Show *show) {
    const Game *game = &show->game;
    return !game->directing && !show->options->script && !show->recorder && !show->options->bench &&
           !show->options->screenshot;
}

void own_files_open(OwnFiles *own, Show *show, const SettingsFile *settings_file) {
    const Settings *settings = &show->game.settings;
    *own = (OwnFiles){0};
    if (show->stage.missile_path[0] && is_for_a_player(show) &&
        settings_on(settings, SETTING_HUD) && !settings->asked[SETTING_MISSILE_AXIS] &&
        !settings->asked[SETTING_SCENE])
        own->arrival = ARRIVAL_MODEL;
    /* A kiosk's public must not be shown whatever its keeper last looked at. */
    if (!settings_file->path[0] || show->is_kiosk) return;
    Error error;
    if (!path_beside(settings_file->path, OPENED_NAME, own->path, &error) || !load(own, &error)) {
        show_problem(show, error.message);
        own->path[0] = '\0';
        return;
    }
    if (slides_count(show->stage.slides) == 0) offer(show, &own->pictures);
    ModelAxis nose = settings->asked[SETTING_MISSILE_AXIS] ? show->stage.missile_axis : own->nose;
    if (own->model[0] && !show->stage.missile_path[0] &&
        !load_model(show, own->model, nose, &error))
        report_problem(error.message);
}

void own_files_close(OwnFiles *own) {
    clear_list(&own->dropped);
    clear_list(&own->offered);
    clear_list(&own->pictures);
}

void own_files_add(OwnFiles *own, const char *path) {
    add_path(&own->dropped, path);
}

static bool take_model(OwnFiles *own, Show *show, const char *path) {
    Error error;
    if (!load_model(show, path, MODEL_AXIS_AUTO, &error)) {
        show_problem(show, error.message);
        return false;
    }
    SDL_strlcpy(own->model, path, sizeof own->model);
    own->nose = MODEL_AXIS_AUTO;
    save(own, show);
    return true;
}

/* A downloaded model comes with its textures and such, which are not meant as slides. */
static void note_model_file(void *list, const char *path) {
    add_path(list, path);
}

static bool is_listed(const PathList *list, const char *path) {
    FileInfo file = list->count ? file_info(path) : (FileInfo){0};
    for (int i = 0; i < list->count; i++)
        if (file_is_same(file, file_info(list->paths[i]))) return true;
    return false;
}

void own_files_take_drop(OwnFiles *own, Show *show) {
    const PathList *dropped = &own->dropped;
    PathList model_files = {0}, pictures = {0};
    bool has_model = false;
    asset_stream_watch((AssetWatcher){note_model_file, &model_files});
    for (int i = 0; i < dropped->count && !has_model; i++)
        has_model =
            model_has_extension(dropped->paths[i]) && take_model(own, show, dropped->paths[i]);
    asset_stream_watch((AssetWatcher){0});
    for (int i = 0; i < dropped->count; i++)
        if (!model_has_extension(dropped->paths[i]) && !is_listed(&model_files, dropped->paths[i]))
            add_path(&pictures, dropped->paths[i]);

    if (has_model) own->arrival = ARRIVAL_MODEL;
    offer(show, &pictures);
    if (pictures.count > 0) replace_list(&own->offered, &pictures);
    clear_list(&pictures);
    clear_list(&model_files);
    clear_list(&own->dropped);
}

static void end_close_up(OwnFiles *own, Show *show) {
    own->in_close_up = false;
    if (ui_shows_new_model(show->stage.ui)) ui_close(show->stage.ui);
    if (show->game.camera.mode == CAMERA_FREE && !show->game.directing)
        game_send(&show->game, (Command){.type = COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
}

Arrival own_files_update(OwnFiles *own, Show *show) {
    const Stage *stage = &show->stage;
    bool on_range = show->game.world->settings.scene == SCENE_RANGE;
    if (own->in_close_up && !(on_range && ui_shows_new_model(stage->ui))) end_close_up(own, show);
    if (own->model[0] && stage->missile_axis != own->nose &&
        strcmp(own->model, stage->missile_path) == 0 &&
        !show->game.settings.asked[SETTING_MISSILE_AXIS]) {
        own->nose = stage->missile_axis;
        save(own, show);
    }
    if (slides_take_arrival(stage->slides) && own->offered.count > 0) {
        replace_list(&own->pictures, &own->offered);
        save(own, show);
        own->arrival = ARRIVAL_PICTURES;
    }
    Arrival arrival = own->arrival;
    own->arrival = ARRIVAL_NONE;
    return arrival;
}

void own_files_forget(OwnFiles *own, Show *show) {
    Error error;
    slides_close(show->stage.slides);
    if (!load_model(show, NULL, MODEL_AXIS_AUTO, &error)) show_problem(show, error.message);
    clear_list(&own->offered);
    clear_list(&own->pictures);
    own->model[0] = '\0';
    save(own, show);
}

/* --- The close-up */

void own_files_show_model(OwnFiles *own, Show *show) {
    Game *game = &show->game;
    const Launcher *launcher = &game->world->launcher;
    vec3s ahead = glms_vec3_normalize((vec3s){{launcher->tube.x, 0, launcher->tube.z}});
    vec3s right = {{-ahead.z, 0, ahead.x}};
    /* From the side and a little behind, with the model above the card. */
    vec3s at = glms_vec3_muladds(launcher->tube, 0.45f, launcher->shot.origin);
    vec3s eye = glms_vec3_muladds(ahead, -0.9f, glms_vec3_muladds(right, 1.55f, at));
    eye.y += 0.25f;
    game_send(game, (Command){.type = COMMAND_LOOK, .look = {eye, at}});
    ui_show_new_model(show->stage.ui);
    own->in_close_up = true;
}

void own_files_turn_model(Show *show) {
    if (!show->stage.missile_path[0]) return;
    /* Counted from 0 the axes come in pairs, and an odd number is the opposite of the even one. */
    ModelAxis asked = (ModelAxis)settings_int(&show->game.settings, SETTING_MISSILE_AXIS);
    int guess = (int)show->stage.guessed_axis - MODEL_AXIS_PLUS_X;
    int now = asked == MODEL_AXIS_AUTO ? guess : (int)asked - MODEL_AXIS_PLUS_X;
    int next = (now ^ guess) & 1 ? ((now ^ 1) + 2) % 6 : now ^ 1;
    game_send(&show->game, setting_command(SETTING_MISSILE_AXIS, MODEL_AXIS_PLUS_X + next));
}

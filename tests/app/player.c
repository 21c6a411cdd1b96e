#include "app/player.h"

#include "base/embedded.h"
#include "platform/folders.h"
#include "scratch.h"

#include <dirent.h>
#include <string.h>

Player player;
static bool is_pushing;

/* These take the place of the platform's, to keep out of the user's own folders. */
bool folders_find_preference(const char *name, char path[PATH_CAPACITY], Error *error) {
    return path_inside(player.folder, name, path, error);
}

void folders_find_pictures(char folder[PATH_CAPACITY]) {
    SDL_strlcpy(folder, player.folder, PATH_CAPACITY);
}

/* Where the window is a real one, the desktop's own pointer and keys must not join in. */
static int SDLCALL keep_desktop_out(void *context, SDL_Event *event) {
    (void)context;
    bool is_from_desktop = event->type >= SDL_KEYDOWN && event->type <= SDL_MOUSEWHEEL;
    return is_pushing || !is_from_desktop;
}

static void count_commands(void) {
    if (!player.replay) return;
    const char *text = replay_text(player.replay);
    for (const char *end; (end = strchr(text + player.replay_read, '\n'));) {
        char line[LINE_CAPACITY], *rest = line;
        const char *start = text + player.replay_read;
        (void)snprintf(line, sizeof line, "%.*s", (int)(end - start), start);
        player.replay_read = (size_t)(end + 1 - text);
        text_next_word(&rest);
        const char *verb = text_next_word(&rest);
        AppCommand command;
        Error other_line;
        if (line[0] == LEVEL_LINE_MARK || !app_command_parse(verb, rest, &command, &other_line) ||
            command.kind != APP_COMMAND_WORLD)
            continue;
        player.commands[command.world.type]++;
        player.latest[command.world.type] = command.world;
    }
}

static void parse(const char *options) {
    Error error;
    (void)snprintf(player.words, sizeof player.words,
                   "ripplerange --size 640x360 --seed 1 --quality low --water-grid 128 "
                   "--config %s %s",
                   player.config, options);
    int count = 0;
    for (char *word = strtok(player.words, " "); word; word = strtok(NULL, " "))
        player.arguments[count++] = word;
    player.arguments[count] = NULL;
    if (!options_parse(&player.options, count, player.arguments, &error))
        fail_msg("%s", error.message);
}

static void open_app(const char *options) {
    Error error;
    parse(options);
    if (!app_init(APP, &player.options)) fail_msg("%s", APP->result.error.message);
    player.window = SDL_GL_GetCurrentWindow();
    SDL_SetEventFilter(keep_desktop_out, NULL);
    player.replay = NULL;
    player.replay_read = 0;
    if (!APP->sim.replay)
        player.replay = APP->sim.replay = replay_create(NULL, &APP->settings, &error);
    player_frame();
}

static int visit_files(const char *part, bool (*visit)(const char *path)) {
    DIR *folder = opendir(player.folder);
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.' || !strstr(entry->d_name, part)) continue;
        if (visit) visit(player_path(entry->d_name));
        count++;
    }
    if (folder) closedir(folder);
    return count;
}

int player_count_files(const char *part) {
    return visit_files(part, NULL);
}

void player_start(const char *name, const char *options) {
    player = (Player){0};
    (void)snprintf(player.folder, sizeof player.folder, "scratch-%s", name);
    (void)snprintf(player.config, sizeof player.config, "%s/settings.ini", player.folder);
    file_make_folder(player.folder);
    visit_files("", file_remove);
#ifdef __linux__
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
#elif defined(_WIN32)
    /* Wine 8 leaves a thread running in this library, which crashes if SDL_Quit unloads it. */
    SDL_LoadObject("xinput1_4.dll");
#endif
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    open_app(options);
}

int player_stop(void **state) {
    (void)state;
    AppResult result = app_quit(APP);
    SDL_Quit();
    if (result.status != EXIT_SUCCESS) fail_msg("%s", result.error.message);
    return 0;
}

void player_restart(const char *options) {
    player_stop(NULL);
    open_app(options);
}

const char *player_path(const char *name) {
    static char path[PATH_CAPACITY];
    (void)snprintf(path, sizeof path, "%s/%s", player.folder, name);
    return path;
}

static void write_grey(const char *name, int width, int height) {
    uint8_t pixels[8 * 6 * 4];
    memset(pixels, 100, sizeof pixels);
    Error error;
    FILE *file = file_open(player_path(name), OPEN_TO_WRITE);
    assert_true(image_write(file, name, &(Picture){width, height, pixels}, MARK_OURS, &error) &&
                file_close(file, name, &error));
}

void player_write_samples(void) {
    write_grey("a.png", 8, 6);
    write_grey("b.png", 6, 8);
    scratch_write(player_path("a.level"), embedded_find(embedded_levels, "creek.level")->bytes);
    scratch_write_bytes(player_path("damaged.png"), "\x89PNG", 4);
    const EmbeddedFile *rocket = embedded_find(embedded_data, "missile.3ds");
    scratch_write_bytes(player_path("rocket.3DS"), rocket->bytes, rocket->size);
    scratch_write_bytes(player_path("damaged.3ds"), rocket->bytes, rocket->size / 2);
}

static void run_frame(FrameTime time) {
    Loop loop = app_loop(APP);
    uint64_t tick = WORLD->tick;
    loop_step(&loop, time);
    if (APP->result.status != EXIT_SUCCESS) fail_msg("%s", APP->result.error.message);
    count_commands();
    /* No frame here is long enough for two ticks. */
    for (int i = 0; WORLD->tick != tick && i < WORLD->event_count; i++)
        player.events[WORLD->events[i].type]++;
}

void player_frame(void) {
    run_frame((FrameTime){SECOND / TICKS_PER_SECOND, .skip_drawing = true});
    if (!APP->window.is_stale || !window_is_visible(APP->window.handle)) return;
    /* What drawing would leave behind. */
    player.frames_wanted++;
    APP->window.is_stale = false;
    ui_paint(UI);
}

void player_draw(void) {
    APP->window.is_stale = true;
    run_frame((FrameTime){0});
    assert_true(APP->window.was_drawn);
}

void player_wait(double seconds) {
    for (long frame = lround(seconds * TICKS_PER_SECOND); frame > 0; frame--) player_frame();
}

void player_wait_for(bool (*condition)(void)) {
    Nanoseconds give_up = clock_now() + 120 * SECOND;
    while (!condition()) {
        assert_true(clock_now() < give_up);
        SDL_Delay(2);
        player_frame();
    }
}

double player_setting(Setting setting) {
    return APP->settings.value[setting];
}

vec2s player_pixel(vec3s place) {
    float width = (float)APP->window.width, height = (float)APP->window.height;
    View view = simulation_view(APP);
    vec2s point;
    assert_true(view_project(&view, width / height, place, &point));
    return (vec2s){{(1 + point.x) / 2 * width, (1 - point.y) / 2 * height}};
}

void player_skip_on_sdl2_compat(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch >= 50) skip();
}

void player_push(SDL_Event event) {
    is_pushing = true;
    assert_int_equal(SDL_PushEvent(&event), 1);
    is_pushing = false;
    player_frame();
}

void player_key(SDL_Scancode key, Uint16 modifiers, bool down) {
    player_push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                    .keysym = {key, SDL_GetKeyFromScancode(key), modifiers, 0}}});
}

void player_tap(SDL_Scancode key) {
    player_key(key, KMOD_NONE, true);
    player_key(key, KMOD_NONE, false);
}

static SDL_Point mouse;

void player_move_mouse(vec2s pixel) {
    mouse = (SDL_Point){(int)floorf(pixel.x), (int)floorf(pixel.y)};
    APP->input.devices.mouse_at_rest = false; /* the desktop's real pointer has not moved */
    player_push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                       .windowID = SDL_GetWindowID(player.window),
                                       .x = mouse.x,
                                       .y = mouse.y}});
}

void player_mouse_button(Uint8 button, bool down) {
    player_push((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                       .windowID = SDL_GetWindowID(player.window),
                                       .button = button,
                                       .x = mouse.x,
                                       .y = mouse.y}});
}

void player_click(Uint8 button, vec2s pixel) {
    player_move_mouse(pixel);
    player_mouse_button(button, true);
    player_mouse_button(button, false);
}

void player_wheel(float notches) {
    player_push(
        (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = (int)notches, .preciseY = notches}});
}

void player_finger(Uint32 type, int finger, float x, float y) {
    player_push(
        (SDL_Event){.tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = x, .y = y}});
}

void player_drop(const char *const *names) {
    player_skip_on_sdl2_compat(); /* its SDL_PushEvent crashes on a drop */
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees the name */
    for (; *names; names++)
        player_push(
            (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(player_path(*names))}});
    player_push((SDL_Event){.type = SDL_DROPCOMPLETE});
}

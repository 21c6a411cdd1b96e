#include "app/app_window.h"

#include "app/app.h"
#include "base/hash.h"
#include "base/integers.h"

/* Quality is not given up for the sake of a faster display than this. */
enum { SMOOTH_RATE = 60 };

/* A window does as well without one, so a failure needs no word. */
static void set_icon(Window *window) {
    Picture icon;
    Error ignored;
    if (!picture_embedded(&icon, "ripplerange.png", &ignored)) return;
    window_set_icon(window, icon.pixels, icon.width, icon.height);
    picture_free(&icon);
}

/* A video and a benchmark need every frame alike. */
static bool scale_is_automatic(const App *app) {
    return !settings_on(&app->settings, SETTING_RENDER_SCALE) && !app->options->record &&
           !app->options->bench;
}

bool app_window_open(App *app, Error *error) {
    const Options *options = app->options;
    const Settings *settings = &app->settings;
    double scale = settings->value[SETTING_RENDER_SCALE];
    app->windows_lack_depth = scale_is_automatic(app) || (scale > 0 && scale < 1);
    WindowDesc desc = {
        .width = 1, /* enough for one that only captures */
        .height = 1,
        .display = settings_int(settings, SETTING_DISPLAY),
        .shrink_to_fit = !settings->asked[SETTING_SIZE] && !options->record && !options->bench,
        .fullscreen = settings_on(settings, SETTING_FULLSCREEN) && !options->headless,
        .fixed_size = options->record, /* a video has one shape */
        .hidden = options->headless,
        .unsynced = options->bench,
        .lets_screen_sleep = options_are_ambient(options),
        .is_watched = power_watches_windows(app) && !options->headless,
        .fills_monitor = monitors_are_filled(app),
        .wallpaper = options->wallpaper && !options->headless,
        .host = options->host_window,
        .lacks_depth = app->windows_lack_depth,
        .api = (OpenGlApi)settings_int(settings, SETTING_GL),
    };
    if (app->has_player) settings_size(settings, &desc.width, &desc.height);
    app->window.handle = window_open(&desc, error);
    if (app->window.handle && !desc.hidden) set_icon(app->window.handle);
    if (app->window.handle) monitors_open(app);
    return app->window.handle;
}

bool app_window_fill(App *app, AppWindow *window, Error *error) {
    const Options *options = app->options;
    settings_size(&app->settings, &window->width, &window->height);
    if (app->has_player) app_window_follow_size(window);
    if (window->handle) {
        window->viewport = viewport_create(error);
        if (window->viewport) window->ui = ui_create(error);
        if (!window->ui) return false;
    }
    bool is_live = !options->headless && !options->record;
    bool is_timed = is_live || options->bench;
    window->range_chooser =
        auto_quality_start(is_timed && renderer_is_software(app->renderer), window->height);
    window->picture_chooser = auto_quality_start(false, window->height);
    window->is_stale = true;
    window->slides = slides_create(&(SlidesDesc){window->viewport, .wait = !is_live}, error);
    return window->slides;
}

void app_window_empty(AppWindow *window) {
    slides_destroy(window->slides);
    ui_destroy(window->ui);
    render_target_free(&window->off_screen);
    picture_free(&window->captured);
    frame_reader_close(&window->frame_reader);
    viewport_destroy(window->viewport);
    *window = (AppWindow){.handle = window->handle};
}

/* --- Size and place */

static bool display_exists(int display, Error *error) {
    int count = window_display_count();
    return display < count ||
           error_set(error, "there is no display %d: this desktop has %d, counted from 0", display,
                     count);
}

/* One that was only saved may have been unplugged since, and gives way to the first. */
bool app_window_check_display(App *app, Error *error) {
    const Settings *settings = &app->settings;
    if (app->options->headless || !settings->asked[SETTING_DISPLAY]) return true;
    int display = settings_int(settings, SETTING_DISPLAY);
    if (display == DISPLAY_ALL) return true;
    if (!display_exists(display, error)) return error_set(error, "--display: %s", error->message);
    if (!window_can_choose_display(display, settings_on(settings, SETTING_FULLSCREEN), error))
        app_warn(app, error->message);
    return true;
}

void app_window_follow_size(AppWindow *window) {
    int old_width = window->width, old_height = window->height;
    window_drawable_size(window->handle, &window->width, &window->height);
    window->is_stale |= window->width != old_width || window->height != old_height;
}

void app_window_follow_setting(App *app, Setting setting) {
    Window *window = app->window.handle;
    int value = settings_int(&app->settings, setting);
    if (app->monitors.are_filled) return;
    if (setting == SETTING_FULLSCREEN) window_set_fullscreen(window, value);
    if (setting != SETTING_DISPLAY || value < 0) return;
    Error error;
    if (display_exists(value, &error) &&
        window_can_choose_display(value, window_is_fullscreen(window), &error))
        window_move_to_display(window, value);
    else
        app_warn(app, error.message);
}

/* --- Drawing */

RenderTarget app_window_screen(const App *app, const AppWindow *window) {
    return (RenderTarget){window->width, window->height,
                          .desc.depth = app->windows_lack_depth ? DEPTH_NONE : DEPTH_BUFFER};
}

static bool draw(App *app, const Frame *frame, Layers layers, const RenderTarget *target,
                 Error *error) {
    return renderer_draw(app->renderer, app->window.viewport, frame, target, error) &&
           (layers == WITHOUT_UI || overlay_draw(app->overlay, ui_paint(app->window.ui), error));
}

/* A picture under calm water is still, even as the ticks go by, unless there are koi over it. A
 * pond never is. */
static bool is_at_rest(const World *world) {
    return world->settings.scene == SCENE_PICTURE && world->life.koi_count == 0 &&
           ripple_grid(world->ripples).is_calm;
}

/* Of whatever changes a frame without a command. */
static uint32_t fingerprint(const Frame *frame) {
    const World *world = frame->world;
    uint32_t hash = hash_bytes(0, &frame->quality, sizeof frame->quality);
    hash = hash_bytes(hash, &frame->render_scale, sizeof frame->render_scale);
    hash = hash_bytes(hash, &world->weather.lightning, sizeof world->weather.lightning);
    if (is_at_rest(world)) return hash;
    if (world->settings.scene == SCENE_RANGE)
        hash = hash_bytes(hash, &frame->view, sizeof frame->view);
    hash = hash_bytes(hash, &world->tick, sizeof world->tick);
    return hash_bytes(hash, &frame->alpha, sizeof frame->alpha);
}

void app_window_compare(AppWindow *window, const Frame *frame) {
    uint32_t before = window->fingerprint;
    window->fingerprint = fingerprint(frame);
    window->is_stale |= window->fingerprint != before;
}

Nanoseconds app_window_frame_period(const App *app) {
    return limiter_period(power_frame_limit(app), window_refresh_rate(app->window.handle));
}

/* --- Holding the frame rate */

static AutoQuality *chooser_for(App *app, const Frame *frame) {
    bool on_range = frame->world->settings.scene == SCENE_RANGE;
    return on_range ? &app->window.range_chooser : &app->window.picture_chooser;
}

/* The picture scene is cheap at any quality, so it follows the range's. */
static bool chooses_quality(const App *app, const Frame *frame) {
    return settings_int(&app->settings, SETTING_QUALITY) == SETTING_QUALITY_AUTO &&
           !app->recorder && frame->world->settings.scene == SCENE_RANGE;
}

/* In software, a picture on `low` is drawn about as fast as a smaller one is enlarged. */
static bool chooses_scale(const App *app, const Frame *frame) {
    bool would_gain = frame->world->settings.scene == SCENE_RANGE ||
                      frame->quality != QUALITY_LOW || !renderer_is_software(app->renderer);
    return scale_is_automatic(app) && would_gain && !is_at_rest(frame->world);
}

void app_window_scale_frame(App *app, Frame *frame) {
    if (chooses_scale(app, frame))
        frame->render_scale = auto_quality_scale(chooser_for(app, frame));
    if (is_at_rest(frame->world)) frame->render_scale = 1;
}

static void report_timing(App *app, const Frame *frame, Nanoseconds interval, Nanoseconds cost) {
    AppWindow *window = &app->window;
    float smooth = 1.0f / (float)int_min(window_refresh_rate(window->handle), SMOOTH_RATE);
    FrameTiming timing = {.period = fmaxf(smooth, clock_seconds(app_window_frame_period(app))),
                          .interval = clock_seconds(interval),
                          .cost = clock_seconds(cost),
                          .width = window->width,
                          .height = window->height,
                          .keeps_quality = !chooses_quality(app, frame),
                          .keeps_scale = !chooses_scale(app, frame)};
    auto_quality_update(chooser_for(app, frame), &timing);
}

/* --- Presenting and capturing */

/* A screensaver or a wallpaper has no menu to be ready for. */
static bool warm_up(App *app, const Frame *frame, const RenderTarget *screen, Error *error) {
    AppWindow *window = &app->window;
    return warm_up_draw(&window->warm_up, app->renderer, window->viewport, frame, screen, error) &&
           (options_are_ambient(app->options) || overlay_warm_up(app->overlay, error));
}

bool app_window_present(App *app, FrameTime time, Nanoseconds started, Error *error) {
    AppWindow *window = &app->window;
    Frame frame = app_scene(app);
    app_window_scale_frame(app, &frame);
    app_window_compare(window, &frame);
    window->is_stale |= app->options->shader_folder != NULL;

    /* Only a frame that runs against the clock has a stall to fear, and the first has none. */
    bool warms_up = time.deadline && window->was_drawn && warm_up_is_due(&window->warm_up, &frame);
    /* The time between frames means something only if both were drawn, and nothing else was. */
    bool choosing = window->was_drawn && !warms_up &&
                    (chooses_scale(app, &frame) || chooses_quality(app, &frame));
    bool is_wanted = app->options->bench || (window->is_stale && app_window_is_seen(window));
    window->was_drawn = is_wanted && !time.skip_drawing;
    if (!window->was_drawn) return true;

    window->is_stale = false;
    RenderTarget screen = app_window_screen(app, window);
    if (warms_up && !warm_up(app, &frame, &screen, error)) return false;
    if (!draw(app, &frame, WITHOUT_UI, &screen, error)) return false;
    live_video_copy_frame(app, &screen);
    if (!overlay_draw(app->overlay, ui_paint(window->ui), error)) return false;
    bool measuring = choosing && auto_quality_wants_cost(chooser_for(app, &frame));
    if (measuring) renderer_finish(app->renderer);
    Nanoseconds cost = measuring ? clock_now() - started + app->monitors.draw_time : 0;
    window_swap(window->handle);
    window->frame_seconds = clock_seconds(clock_now() - started);
    if (choosing) report_timing(app, &frame, time.elapsed, cost);
    return true;
}

static bool make_room(AppWindow *window, int width, int height, Error *error) {
    Picture *picture = &window->captured;
    if (picture->width == width && picture->height == height) return true;
    picture_free(picture);
    if (!render_target_allocate(&window->off_screen, width, height, error)) return false;
    return picture_allocate(picture, width, height) ||
           error_set(error, "not enough memory for %dx%d pixels", width, height);
}

static bool draw_off_screen(App *app, Layers layers, const RenderTarget *target, Error *error) {
    AppWindow *window = &app->window;
    Frame frame = app_scene(app);
    ui_resize(window->ui, target->width, target->height);
    bool drawn = draw(app, &frame, layers, target, error);
    ui_resize(window->ui, window->width, window->height);
    return drawn;
}

const Picture *app_window_capture(App *app, Layers layers, int width, int height, Error *error) {
    AppWindow *window = &app->window;
    if (!make_room(window, width, height, error) ||
        !draw_off_screen(app, layers, &window->off_screen, error))
        return NULL;
    render_target_read(&window->off_screen, window->captured.pixels);
    return &window->captured;
}

bool app_window_record(App *app, Error *error) {
    FrameReader *reader = &app->window.frame_reader;
    const Readback *readback = frame_reader_begin(reader, app->recorder, error);
    if (!readback || !draw_off_screen(app, WITH_UI, &readback->target, error) ||
        !frame_reader_end(reader, app->recorder, app->recorder->progress.frames, error))
        return false;
    /* A window's swap has waited already, and its display may go, taking any unread frame. */
    return !app->has_player || frame_reader_flush(reader, app->recorder, error);
}

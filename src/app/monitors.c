#include "app/monitors.h"

#include "app/app.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

#define POLL_INTERVAL (SECOND / 4)
#define SHOT_SECONDS 14.0f

/* --- Windows */

bool monitors_are_filled(const App *app) {
    const Options *options = app->options;
    const Settings *settings = &app->settings;
    if (options->headless || options->host_window) return false;
    bool is_windowed =
        options->record || options->bench ||
        (settings->asked[SETTING_FULLSCREEN] && !settings_on(settings, SETTING_FULLSCREEN));
    return options->wallpaper ||
           (settings_int(settings, SETTING_DISPLAY) == DISPLAY_ALL && !is_windowed);
}

/* The first stands in for a single one that has been unplugged. */
static MonitorLayout wanted_layout(const App *app) {
    MonitorLayout all = window_list_monitors();
    int display = settings_int(&app->settings, SETTING_DISPLAY);
    if (display == DISPLAY_ALL || all.count == 0) return all;
    return (MonitorLayout){1, {all.areas[display >= 0 && display < all.count ? display : 0]}};
}

void monitors_open(App *app) {
    app->monitors.are_filled = monitors_are_filled(app);
    if (!app->monitors.are_filled) return;
    MonitorLayout *layout = &app->monitors.layout;
    *layout = wanted_layout(app);
    if (layout->count == 0) return;
    layout->count = 1;
    window_fill_monitor(app->window.handle, layout->areas[0], app->options->wallpaper);
}

static void close_view(SideView *view) {
    app_window_empty(&view->window);
    window_close_another(view->window.handle);
    free(view);
}

static bool add_view(App *app, Error *error) {
    Monitors *monitors = &app->monitors;
    SideView *view = calloc(1, sizeof *view);
    if (!view) return error_set(error, "not enough memory for another monitor");
    WindowDesc desc = {.width = 1, .height = 1, .fills_monitor = true, .is_watched = true};
    view->window.handle = window_open_another(&desc, error);
    if (!view->window.handle || !app_window_fill(app, &view->window, error)) {
        close_view(view);
        return false;
    }
    monitors->views[monitors->view_count++] = view;
    uint64_t seed = (uint64_t)app->settings.value[SETTING_SEED] + (uint64_t)monitors->view_count;
    Random random = random_seeded(seed, STREAM_DIRECTOR);
    view->log = shot_log_start(&random);
    view->next_role = 3 * monitors->view_count;
    camera_init(&view->camera, app->sim.world);
    return true;
}

static void keep_views(Monitors *monitors, int count) {
    while (monitors->view_count > count) close_view(monitors->views[--monitors->view_count]);
}

void monitors_close(App *app) {
    keep_views(&app->monitors, 0);
}

/* With no monitor at all, the windows wait as they are for one to come back. */
static void follow_layout(App *app) {
    Monitors *monitors = &app->monitors;
    MonitorLayout old = monitors->layout, now = wanted_layout(app);
    size_t size = (size_t)now.count * sizeof now.areas[0];
    if (now.count == 0 || (now.count == old.count && memcmp(now.areas, old.areas, size) == 0))
        return;
    monitors->layout = now;
    keep_views(monitors, now.count - 1);
    Error error;
    while (monitors->view_count < now.count - 1)
        if (!add_view(app, &error)) {
            app_warn(app, error.message);
            break;
        }
    for (int i = 0; i < monitors_window_count(app); i++)
        if (i >= old.count || !SDL_RectEquals(&now.areas[i], &old.areas[i]))
            window_fill_monitor(monitors_window(app, i)->handle, now.areas[i],
                                app->options->wallpaper);
}

void monitors_follow(App *app, Nanoseconds elapsed) {
    if (!clock_is_due(&app->monitors.until_poll, elapsed, POLL_INTERVAL)) return;
    uint64_t host = app->options->host_window;
    if (host && !window_follow_host(app->window.handle, host)) app->quit = true;
    if (app->monitors.are_filled) follow_layout(app);
}

int monitors_window_count(const App *app) {
    return 1 + app->monitors.view_count;
}

AppWindow *monitors_window(App *app, int index) {
    return index == 0 ? &app->window : &app->monitors.views[index - 1]->window;
}

bool monitors_are_seen(const App *app) {
    for (int i = 0; i < app->monitors.view_count; i++)
        if (app_window_is_seen(&app->monitors.views[i]->window)) return true;
    return app_window_is_seen(&app->window);
}

bool monitors_were_drawn(const App *app) {
    for (int i = 0; i < app->monitors.view_count; i++)
        if (app->monitors.views[i]->window.was_drawn) return true;
    return app->window.was_drawn;
}

void monitors_redraw(App *app) {
    for (int i = 0; i < monitors_window_count(app); i++) monitors_window(app, i)->is_stale = true;
}

/* --- What a side view shows */

static void cut_to_next_shot(SideView *view, const World *world) {
    static const Role roles[] = {ROLE_VISTA,  ROLE_KOI,     ROLE_LANDMARK, ROLE_DUCKS,
                                 ROLE_LILIES, ROLE_ARRIVAL, ROLE_SPLIT,    ROLE_RINGS};
    do view->next_role = (view->next_role + 1) % ARRAY_COUNT(roles);
    while (!shot_is_possible(roles[view->next_role], world));
    view->shot = shot_choose(roles[view->next_role], &view->log, world);
    view->terrain_id = world->terrain.id;
}

static void step_camera(SideView *view, const World *world) {
    bool cuts = view->terrain_id != world->terrain.id || view->shot.seconds >= SHOT_SECONDS ||
                !shot_is_possible(view->shot.role, world);
    if (cuts) cut_to_next_shot(view, world);
    Command move = shot_step(&view->shot, world, 1, app_window_aspect(&view->window));
    camera_apply(&view->camera, world, &move);
    if (cuts) camera_apply(&view->camera, world, &(Command){.type = COMMAND_CUT});
    camera_step(&view->camera, world);
}

void monitors_step_cameras(App *app) {
    if (app->sim.world->settings.scene != SCENE_RANGE) return;
    for (int i = 0; i < app->monitors.view_count; i++)
        step_camera(app->monitors.views[i], app->sim.world);
}

/* It runs `lead` pictures ahead. The app's own show reports the files that neither can read. */
static void advance_slides(App *app, SideView *view, int lead, double seconds, double stay) {
    AppWindow *window = &view->window;
    slides_configure(window->slides, window->width, window->height, &app->settings);
    if (view->show_version != app->files.show_version) {
        view->show_version = app->files.show_version;
        if (app->files.shown.count == 0) slides_close(window->slides);
        slides_offer(window->slides, &app->files.shown);
    }
    window->is_stale |= slides_update(window->slides, seconds, stay);
    if (slides_take_arrival(window->slides))
        for (int i = 0; i < lead; i++) slides_skip(window->slides, +1);
    Error problem;
    while (slides_take_problem(window->slides, &problem)) continue;
}

void monitors_advance(App *app, Nanoseconds elapsed, bool paused) {
    for (int i = 0; i < app->monitors.view_count; i++) {
        SideView *view = app->monitors.views[i];
        app_window_follow_size(&view->window);
        camera_fit_window(&view->camera, app->sim.world, app_window_aspect(&view->window));
        advance_slides(app, view, i + 1, (double)elapsed / SECOND,
                       user_files_slide_seconds(app, paused));
    }
}

static bool present(App *app, SideView *view, FrameTime time, Error *error) {
    AppWindow *window = &view->window;
    Frame frame = app_scene(app);
    frame.view = camera_view(&view->camera, frame.world, timestep_camera_alpha(&app->sim.timestep),
                             frame.alpha, false);
    frame.show_aim = false;
    frame.slide_fade = slides_fade(window->slides);
    view->offer.fade = app->offer.fade;
    UiState state = {.width = window->width,
                     .height = window->height,
                     .offer = &view->offer,
                     .settings = &app->settings,
                     .labels = &app->input.labels,
                     .world = frame.world,
                     .speed = 1};
    window->is_stale |= ui_update(window->ui, &state, clock_seconds(time.elapsed));
    app_window_scale_frame(app, &frame);
    app_window_compare(window, &frame);
    window->was_drawn = window->is_stale && app_window_is_seen(window) && !time.skip_drawing;
    if (!window->was_drawn) return true;

    window->is_stale = false;
    window_make_current(window->handle);
    RenderTarget screen = app_window_screen(app, window);
    bool drawn = renderer_draw(app->renderer, window->viewport, &frame, &screen, error) &&
                 overlay_draw(app->overlay, ui_paint(window->ui), error);
    window_swap(window->handle);
    window_make_current(app->window.handle);
    return drawn;
}

bool monitors_present(App *app, FrameTime time, Error *error) {
    Nanoseconds started = clock_now();
    for (int i = 0; i < app->monitors.view_count; i++)
        if (!present(app, app->monitors.views[i], time, error)) return false;
    app->monitors.draw_time = clock_now() - started;
    return true;
}

#include "app/capture/looping.h"

#include "app/app.h"
#include "sim/units.h"

/* Of a wave's height: far less than moves a pixel. */
#define FORGOTTEN_SHARE 1e-5
/* Seconds. The first is for new weather to blend in, and the second for water with no damping. */
#define WEATHER_SETTLES 5.0
#define LONGEST_SETTLING 120.0
enum { SOUND_SETTLING_SECONDS = 5 };

/* A replay has to go as it went, so it is never repeated. Nor is a script that leaves the picture.
 */
static bool can_repeat(const App *app) {
    const Script *script = &app->sim.script;
    double scene = app->settings.value[SETTING_SCENE];
    for (size_t i = 0; i < script->command_count; i++) {
        const AppCommand *command = &script->commands[i].command;
        if (command->kind != APP_COMMAND_SET || command->set.setting != SETTING_SCENE) continue;
        if (script->commands[i].tick == 0)
            scene = command->set.value;
        else if (command->set.value != SCENE_PICTURE)
            return false;
    }
    return scene == SCENE_PICTURE && !script->was_recorded && app->sim.end_tick > 0;
}

static uint64_t ticks_to_settle(const WorldSettings *settings) {
    double decay_rate = (double)settings->water_damping * settings->water_rate;
    double seconds = decay_rate > 0 ? -log(FORGOTTEN_SHARE) / decay_rate : LONGEST_SETTLING;
    return (uint64_t)(fmin(WEATHER_SETTLES + seconds, LONGEST_SETTLING) * TICKS_PER_SECOND);
}

/* Stops short of a whole number of periods by the lead-in, so the script's time is the video's. */
static void settle_water(App *app, uint64_t lead_in) {
    Simulation *sim = &app->sim;
    uint64_t period = sim->period = sim->end_tick;
    uint64_t periods = (ticks_to_settle(&sim->world->settings) + lead_in + period - 1) / period;
    uint64_t ticks = periods * period - lead_in;
    sim->end_tick += ticks;
    for (uint64_t tick = 0; tick < ticks && !interrupt_requested(); tick++) simulation_step(app);
}

/* The rain's sound swells from silence, which would come round again as a lull. */
static void settle_sound(App *app) {
    enum { BATCHES_A_SECOND = 100, BATCH = SOUND_RATE / BATCHES_A_SECOND };
    float unheard[BATCH * SOUND_CHANNELS];
    app_update_sound(app, 0, false);
    for (int i = 0; i < SOUND_SETTLING_SECONDS * BATCHES_A_SECOND; i++)
        sound_render(app->sound, unheard, BATCH);
}

bool looping_start(App *app, Error *error) {
    Recorder *recorder = app->recorder;
    /* A second, or a third of the video. */
    double seconds = fmin(app->settings.value[SETTING_SECONDS] / 3, 1);
    int frames = (int)fmax(round(seconds * recorder->fps), 1);
    if (!recorder_start_loop(recorder, frames, error)) return false;

    uint64_t lead_in = (uint64_t)llround((double)frames * TICKS_PER_SECOND / recorder->fps);
    uint64_t ticks = app->sim.end_tick + lead_in;
    if (can_repeat(app)) settle_water(app, lead_in);
    settle_sound(app);
    app->looping = (Looping){app->sim.world->tick, ticks};
    return true;
}

void looping_follow(App *app) {
    Crossfade *crossfade = &app->recorder->crossfade;
    int frames = app->recorder->progress.frames;
    if (crossfade->fade_start > 0) {
        app->quit |= frames >= crossfade->fade_start + crossfade->frames;
    } else if (app_is_over(app)) {
        crossfade->fade_start = SDL_max(frames, crossfade->frames);
        app->sim.end_tick = NO_END_TICK;
    }
}

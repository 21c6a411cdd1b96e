#include "app/demo/director.h"

#include "base/array.h"
#include "sim/pond.h"

#include <assert.h>
#include <string.h>

/* --- The acts */

static const Beat act_opening[] = {
    {.seconds = 2.5f, .role = ROLE_OVERVIEW, .cue = CUE_AIM_TARGET},
    {.seconds = 6, .cue = CUE_FIRE},
    {.seconds = 0},
};

static const Beat act_slide_show[] = {
    {.seconds = 40, .cue = CUE_DRIPS, .scene = SCENE_PICTURE},
    {.seconds = 5, .cue = CUE_NEXT_SLIDE_WEATHER, .scene = SCENE_PICTURE},
    {.seconds = 0},
};

static const Beat rings[] = {
    {.seconds = 8, .role = ROLE_RINGS, .cue = CUE_DRIPS},
    {.seconds = 0},
};

static const Beat ride[] = {
    {.seconds = 2.2f, .role = ROLE_LAUNCH, .cue = CUE_FRESH_TARGET},
    {.seconds = 0.2f, .cue = CUE_FIRE, .speed = 0.25f},
    {.seconds = -0.2f, .role = ROLE_RIDE, .speed = 0.45f},
    {.seconds = 0.9f, .role = ROLE_IMPACT, .speed = 0.2f},
    {.seconds = 3.2f},
    {.seconds = 4.5f, .role = ROLE_DENTS},
    {.seconds = 0},
};

static const Beat strike[] = {
    {.seconds = 2, .role = ROLE_LAUNCH, .cue = CUE_AIM_TARGET},
    {.seconds = 0.22f, .cue = CUE_FIRE, .speed = 0.4f},
    {.seconds = -0.2f, .role = ROLE_FLIGHT, .speed = 0.6f},
    {.seconds = 0.8f, .role = ROLE_IMPACT, .speed = 0.25f},
    {.seconds = 4},
    {.seconds = 0},
};

static const Beat miss[] = {
    {.seconds = 2, .role = ROLE_ARC, .cue = CUE_AIM_WATER}, {.seconds = -0.2f, .cue = CUE_FIRE},
    {.seconds = 0.9f, .role = ROLE_SPLASH, .speed = 0.3f},  {.seconds = 1},
    {.seconds = 6, .role = ROLE_SWELL, .glides = true},     {.seconds = 0},
};

static const Beat salvo[] = {
    {.seconds = 1.5f, .role = ROLE_ARC, .cue = CUE_AIM_WATER},
    {.seconds = 2, .cue = CUE_SALVO},
    {.seconds = 5.5f},
    {.seconds = 4, .role = ROLE_DENTS},
    {.seconds = 0},
};

static const Beat wreck[] = {
    {.seconds = 1.5f, .role = ROLE_ARC, .cue = CUE_AIM_TARGET},
    {.seconds = 1.6f, .cue = CUE_BARRAGE},
    {.seconds = -0.2f},
    {.seconds = 1.1f, .role = ROLE_IMPACT, .speed = 0.25f},
    {.seconds = 1.5f, .cue = CUE_AIM_WATER},
    {.seconds = 10, .role = ROLE_BOARDS, .cue = CUE_FIRE},
    {.seconds = 0},
};

static const Beat tow[] = {
    {.seconds = 1.5f, .role = ROLE_OVERVIEW, .cue = CUE_TOW},
    {.seconds = 5.5f, .role = ROLE_WAKE},
    {.seconds = 0},
};

static const Beat vista[] = {
    {.seconds = 8, .role = ROLE_VISTA, .cue = CUE_NEXT_CONDITIONS},
    {.seconds = 2.5f},
    {.seconds = 0},
};

static const Beat picture[] = {
    {.seconds = 5, .cue = CUE_DRIPS, .scene = SCENE_PICTURE},
    {.seconds = 1.6f, .cue = CUE_STROKE, .scene = SCENE_PICTURE},
    {.seconds = 6, .cue = CUE_DRIPS, .scene = SCENE_PICTURE},
    {.seconds = 0},
};

static void shuffle(const Beat **acts, int count, Random *random) {
    for (int last = count - 1; last > 0; last--) {
        int pick = random_below(random, last + 1);
        const Beat *picked = acts[pick];
        acts[pick] = acts[last];
        acts[last] = picked;
    }
}

static const Beat *next_act(Director *director) {
    /* The best comes first, and each half ends with a change of conditions. */
    static const Beat *const acts[REEL_LENGTH] = {rings, ride, miss,  wreck,   vista, strike,
                                                  salvo, tow,  rings, picture, vista};
    if (director->next_act == 0) {
        memcpy((void *)director->reel, (const void *)acts, sizeof acts);
        shuffle(director->reel, 3, &director->random);
        shuffle(director->reel + 5, 5, &director->random);
    }
    const Beat *act = director->reel[director->next_act];
    director->next_act = (director->next_act + 1) % REEL_LENGTH;
    return act;
}

/* --- The demo's day. It lingers on the beautiful hours, and hurries through the rest. */

enum { CHOICES = 3 };

/* Heavy weather has the hours whose light is least missed. */
static const struct {
    float hour;
    Weather weathers[CHOICES];
} day[] = {
    {6.5f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_CLEAR}},
    {8.3f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_SHOWER}},
    {12, {WEATHER_RAIN, WEATHER_STORM, WEATHER_STORM}},
    {14.5f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_SHOWER}},
    {17.6f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_CLEAR}},
    {18.3f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_SHOWER}},
    {18.9f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_CLEAR}},
    {22, {WEATHER_SHOWER, WEATHER_CLEAR, WEATHER_CLEAR}},
};

/* --- Directing */

enum { SALVO_SHOTS = 4, TICKS_BETWEEN_DRIPS = 34, TICKS_BETWEEN_HOURS = 4 };

/* Drops a second. With fewer, a close shot may wait seconds for its next ring. */
#define RAIN_ENOUGH_CLOSE_UP 80

/* In m/s and metres. The wake's waves are then 0.8 m long. */
#define TOW_SPEED 1.1f
#define LONGEST_HALF_TOW 3.8f

/* Time slows sharply and recovers gently: these are the factors for a tick. */
#define BRAKING 0.6f
#define RECOVERY 1.07f

void director_init(Director *director, const Settings *settings, uint64_t seed) {
    *director = (Director){.random = random_seeded(seed, STREAM_DIRECTOR)};
    memcpy(director->fixed, settings->asked, sizeof director->fixed);
    director->days = (uint32_t)random_below(&director->random, CHOICES);
    for (int role = 0; role < ROLE_COUNT; role++)
        director->turns[role] = random_bits(&director->random);
}

void director_resume(Director *director) {
    director->beat = NULL;
}

static void add(Director *director, AppCommand command) {
    assert(director->command_count < DIRECTOR_COMMAND_CAPACITY);
    director->commands[director->command_count++] = command;
}

static void issue(Director *director, Command command) {
    add(director, world_command(command));
}

static void change(Director *director, Setting setting, double now, double wanted) {
    if (!director->fixed[setting] && now != wanted) add(director, setting_command(setting, wanted));
}

static void aim_at(Director *director, vec3s place) {
    issue(director, (Command){.type = COMMAND_AIM, .aim = {place.x, place.z}});
}

static vec2s pick_spot(Director *director, float left, float right) {
    float u = random_between(&director->random, left, right);
    return (vec2s){{u, random_between(&director->random, 0.15f, 0.85f)}};
}

/* The next in the day, from any hour. */
static void change_conditions(Director *director, const WorldSettings *now) {
    /* When the hour is fixed the day still goes by unseen, and brings its weather. */
    director->old_hour = director->fixed[SETTING_TIME_OF_DAY] ? director->new_hour : now->hour;
    int next = 0;
    while (next < ARRAY_COUNT(day) && day[next].hour <= director->old_hour) next++;
    next %= ARRAY_COUNT(day);
    director->new_hour = day[next].hour;
    /* In turn, not by chance, which could leave out a weather for an hour. */
    director->days += next == 0;
    Weather weather = day[next].weathers[(director->days + (uint32_t)next) % CHOICES];

    /* A visit to the desert is short, and never stormy. */
    bool wet = weather == WEATHER_RAIN || weather == WEATHER_STORM;
    bool desert = random_below(&director->random, 5) < 2 && !wet && now->ground != GROUND_DESERT;
    change(director, SETTING_WEATHER, now->weather, weather);
    change(director, SETTING_GROUND, now->ground, desert ? GROUND_DESERT : GROUND_GRASS);
}

static bool is_target_burst(const World *world) {
    return world->bodies.targets[0].is_burst;
}

/* As far to one side of the open water as a boat can go. */
static vec3s tow_end(const World *world, float side) {
    const Level *level = &world->terrain.level;
    vec3s stride = glms_vec3_sub(level_along_range(level, (vec3s){{0.2f * side, 0, 0}}),
                                 level_along_range(level, glms_vec3_zero()));
    vec3s middle = shot_miss(world), end = middle;
    while (glms_vec3_distance(middle, end) < LONGEST_HALF_TOW &&
           terrain_distance_inland(&world->terrain, end.x, end.z) < -0.8f)
        end = glms_vec3_add(end, stride);
    return end;
}

static void tow_boat(Director *director, const World *world) {
    vec3s from = tow_end(world, 1), to = tow_end(world, -1);
    issue(director, (Command){COMMAND_TOW, .tow = {from.x, from.z, to.x, to.z, TOW_SPEED}});
}

static void begin_cue(Director *director, const World *world) {
    Weather weather = world->settings.weather;
    switch (director->beat->cue) {
    case CUE_AIM_TARGET:
        issue(director,
              (Command){.type = is_target_burst(world) ? COMMAND_RESET : COMMAND_AIM_TARGET});
        break;
    case CUE_FRESH_TARGET: issue(director, (Command){.type = COMMAND_RESET}); break;
    case CUE_AIM_WATER: aim_at(director, shot_miss(world)); break;
    case CUE_FIRE: issue(director, (Command){.type = COMMAND_FIRE}); break;
    case CUE_TOW: tow_boat(director, world); break;
    case CUE_NEXT_CONDITIONS: change_conditions(director, &world->settings); break;
    case CUE_NEXT_SLIDE_WEATHER: {
        bool heavier = random_below(&director->random, 3) == 0 && weather == WEATHER_SHOWER;
        change(director, SETTING_WEATHER, weather, heavier ? WEATHER_RAIN : WEATHER_SHOWER);
        break;
    }
    case CUE_STROKE:
        for (int i = 0; i < 4; i++)
            director->stroke[i] =
                pick_spot(director, 0.1f + 0.22f * (float)i, 0.24f + 0.22f * (float)i);
        break;
    default: break;
    }
}

static void fire_salvo(Director *director, const World *world) {
    int gap = director->beat_length / SALVO_SHOTS, shot = director->beat_ticks / gap;
    if (director->beat_ticks % gap != 0 || shot >= SALVO_SHOTS) return;
    static const vec3s walk[SALVO_SHOTS] = {
        {{1.6f, 0, 4.2f}}, {{-1.8f, 0, 5.8f}}, {{1.4f, 0, 7.6f}}, {{0, 0, STANDARD_RANGE}}};
    aim_at(director, level_along_range(&world->terrain.level, walk[shot]));
    issue(director, (Command){.type = COMMAND_FIRE});
}

/* The last leaves before the first lands, so the count of hits holds still meanwhile. */
static void fire_barrage(Director *director, const World *world) {
    int gap = director->beat_length / TARGET_HIT_LIMIT, shot = director->beat_ticks / gap;
    if (director->beat_ticks % gap == 0 && shot >= world->bodies.targets[0].hits)
        issue(director, (Command){.type = COMMAND_FIRE});
}

/* On the range the drips fall a little way in front of the camera. */
static void drip(Director *director, const World *world) {
    bool on_range = world->settings.scene == SCENE_RANGE;
    float rain = world->settings.weather == WEATHER_CLEAR ? 0 : world->weather.rain;
    if (rain > (on_range ? RAIN_ENOUGH_CLOSE_UP : 0) ||
        director->beat_ticks % TICKS_BETWEEN_DRIPS != 0)
        return;
    vec2s spot = pick_spot(director, 0.1f, 0.9f);
    if (on_range) {
        vec3s ahead = glms_vec3_sub(director->shot.subject, director->shot.to);
        WaterUv near =
            water_uv_under(glms_vec3_add(director->shot.to, glms_vec3_scale_as(ahead, 1.5f)));
        spot = (vec2s){{near.u + 0.13f * (spot.x - 0.5f), near.v + 0.13f * (spot.y - 0.5f)}};
    }
    issue(director,
          (Command){.type = COMMAND_DROP, .drop = {spot.x, spot.y, 2.2f, TOUCH_STRENGTH}});
}

static vec2s finger_at(const Director *director, int tick) {
    const vec2s *p = director->stroke;
    float share = glm_smooth((float)tick / (float)director->beat_length);
    return (vec2s){{glm_bezier(share, p[0].x, p[1].x, p[2].x, p[3].x),
                    glm_bezier(share, p[0].y, p[1].y, p[2].y, p[3].y)}};
}

static void stroke(Director *director) {
    vec2s from = finger_at(director, director->beat_ticks);
    vec2s to = finger_at(director, director->beat_ticks + 1);
    issue(director, (Command){.type = COMMAND_WAKE, .wake = {from.x, from.y, to.x, to.y}});
}

static void pass_hours(Director *director, const World *world) {
    int ticks = director->beat_ticks + 1;
    if ((director->beat_length - ticks) % TICKS_BETWEEN_HOURS != 0) return;
    /* Always forwards, through midnight if need be. */
    float from = director->old_hour, to = director->new_hour;
    float share = (float)ticks / (float)director->beat_length;
    float hour = share >= 1 ? to : fmodf(from + fmodf(to - from + 24, 24) * glm_smooth(share), 24);
    change(director, SETTING_TIME_OF_DAY, world->settings.hour, hour);
}

static void continue_cue(Director *director, const World *world) {
    switch (director->beat->cue) {
    case CUE_SALVO: fire_salvo(director, world); break;
    case CUE_BARRAGE: fire_barrage(director, world); break;
    case CUE_DRIPS: drip(director, world); break;
    case CUE_STROKE: stroke(director); break;
    case CUE_NEXT_CONDITIONS: pass_hours(director, world); break;
    default: break;
    }
}

static void begin_shot(Director *director, const World *world) {
    Role role = director->beat->role;
    if (role == ROLE_DENTS && is_target_burst(world)) role = ROLE_BOARDS;
    director->shot = shot_choose(role, &director->turns[role], world);
    director->shot_seconds = 0;
    if (director->shot.camera == CAMERA_FREE)
        issue(director, shot_move(&director->shot, world, 0, 0));
    else
        issue(director, (Command){.type = COMMAND_CAMERA, .camera = director->shot.camera});
    if (!director->beat->glides) issue(director, (Command){.type = COMMAND_CUT});
}

static int beat_length(const Beat *beat, const World *world) {
    float seconds = beat->seconds;
    if (seconds < 0) {
        seconds += world->launcher.shot_seconds;
        if (beat->cue != CUE_FIRE && world->missile_count > 0)
            seconds -= missile_seconds(&world->missiles[world->missile_count - 1]);
    }
    return (int)fmaxf(roundf(seconds * TICKS_PER_SECOND), 1);
}

static void begin_beat(Director *director, const World *world, const Beat *beat) {
    director->beat = beat;
    director->beat_ticks = 0;
    director->beat_length = beat_length(beat, world);
    change(director, SETTING_SCENE, world->wanted.scene, beat->scene);
    begin_cue(director, world);
    if (beat->role != ROLE_SAME) begin_shot(director, world);
}

static void begin_act(Director *director, const World *world) {
    const Beat *act = director->beat ? NULL : act_opening;
    if (director->fixed[SETTING_SCENE] && world->wanted.scene == SCENE_PICTURE)
        act = act_slide_show;
    else
        while (!act || (director->fixed[SETTING_SCENE] && act->scene == SCENE_PICTURE))
            act = next_act(director);
    begin_beat(director, world, act);
}

static void take_over(Director *director, const World *world) {
    if (world->round.phase != ROUND_NONE) issue(director, (Command){.type = COMMAND_ROUND_STOP});
    director->speed = 1;
    add(director, speed_command(1));
    begin_act(director, world);
}

static void ease_speed(Director *director) {
    float goal = director->beat->speed > 0 ? director->beat->speed : 1;
    if (director->speed == goal) return;
    director->speed = glm_clamp(goal, director->speed * BRAKING, director->speed * RECOVERY);
    add(director, speed_command(director->speed));
}

int director_step(Director *director, const World *world,
                  AppCommand commands[DIRECTOR_COMMAND_CAPACITY]) {
    director->commands = commands;
    director->command_count = 0;
    if (!director->beat) {
        take_over(director, world);
    } else if (director->beat_ticks == director->beat_length) {
        if (director->beat[1].seconds != 0)
            begin_beat(director, world, director->beat + 1);
        else
            begin_act(director, world);
    }

    continue_cue(director, world);
    ease_speed(director);
    director->beat_ticks++;
    director->shot_seconds += TICK_SECONDS / director->speed;
    if (director->beat->scene == SCENE_RANGE)
        issue(director, shot_move(&director->shot, world, director->shot_seconds, director->speed));
    return director->command_count;
}

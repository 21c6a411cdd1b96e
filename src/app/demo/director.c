#include "app/demo/director.h"

#include "base/array.h"
#include "sim/pond.h"

#include <assert.h>
#include <string.h>

enum {
    SALVO_SHOTS = 3,
    TICKS_BETWEEN_DRIPS = 34,
    TICKS_BETWEEN_CRUMBS = 100,
    TICKS_BETWEEN_HOURS = 4
};

/* Drops a second. With fewer, a close shot may wait seconds for its next ring. */
#define RAIN_ENOUGH_CLOSE_UP 80

/* In m/s and metres. The wake's waves are then 0.8 m long. */
#define TOW_SPEED 1.1f
#define LONGEST_HALF_TOW 3.8f
/* Far enough from a splash to be moved by its waves, more than by its blast. */
#define FLOTILLA_DISTANCE 2.3f

#define FADE_IN_SECONDS 1.0f

/* Time slows sharply and recovers gently: these are the factors for a tick. */
#define BRAKING 0.6f
#define RECOVERY 1.07f

/* --- The order of the acts */

static void plan_visit(Director *director, const Visit *visit, bool with_arrival) {
    const Beat **acts = director->acts;
    director->visit = visit;
    director->next_act = 0;
    /* While the sun is low, the sky is the thing to see. */
    bool is_day = visit->conditions.hour > 8 && visit->conditions.hour < 18;
    if (with_arrival && visit->scene == SCENE_RANGE)
        *acts++ = is_day ? act_arrival : act_arrival_at_twilight;
    int count = 0;
    for (; count < VISIT_ACT_CAPACITY && visit->acts[count]; count++) {
        int place = random_below(&director->random, count + 1);
        acts[count] = acts[place];
        acts[place] = visit->acts[count];
    }
    if (visit->later.hour > 0) acts[count++] = act_later;
    acts[count] = act_departure;
}

static bool fires(const Beat *beat) {
    return beat->cue == CUE_FIRE || beat->cue == CUE_SALVO || beat->cue == CUE_BARRAGE;
}

static bool is_possible(const Director *director, const Beat *act, const World *world) {
    bool may_fire = !director->is_calm && !world->terrain.level.puzzle.has_goals;
    for (const Beat *beat = act; beat->seconds != 0; beat++)
        if (!shot_is_possible(beat->role, world) || (fires(beat) && !may_fire)) return false;
    return true;
}

static bool can_solve(const Director *director, const World *world) {
    return !director->is_calm && world->terrain.level.puzzle.solution_count > 0;
}

static const Beat *next_act(Director *director, const World *world) {
    while (!is_possible(director, director->acts[director->next_act], world)) director->next_act++;
    const Beat *act = director->acts[director->next_act++];
    bool is_arrival = act == act_arrival || act == act_arrival_at_twilight;
    return is_arrival && can_solve(director, world) ? act_solve : act;
}

static const Visit *next_visit(const Director *director, bool on_range) {
    const Visit *visit = director->visit;
    bool shuns_puzzles = director->is_calm || director->fixed[SETTING_POND];
    do visit = &visits[(visit - visits + 1) % visit_count];
    while ((on_range && visit->scene != SCENE_RANGE) || (shuns_puzzles && visit->puzzle));
    return visit;
}

/* --- Commands */

void director_init(Director *director, const Settings *settings, uint64_t seed) {
    *director = (Director){
        .random = random_seeded(seed, STREAM_DIRECTOR), .aspect = 16.0f / 9, .visit = visits};
    memcpy(director->fixed, settings->asked, sizeof director->fixed);
    director->log = shot_log_start(&director->random);
}

void director_resume(Director *director) {
    director->beat = NULL;
    director->fade = 0;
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

/* --- Cues */

static void begin_visit(Director *director, const World *world) {
    const Visit *visit = next_visit(director, director->fixed[SETTING_SCENE]);
    const WorldSettings *now = &world->wanted;
    plan_visit(director, visit, true);
    change(director, SETTING_WEATHER, now->weather, visit->conditions.weather);
    change(director, SETTING_TIME_OF_DAY, now->hour, visit->conditions.hour);
    change(director, SETTING_KOI, now->koi, visit->scene == SCENE_PICTURE);
    if (visit->scene == SCENE_RANGE) {
        change(director, SETTING_GROUND, now->ground, visit->ground);
        director->puzzle = (LevelSource){.name = (char *)visit->puzzle, .keeps_look = true};
        if (visit->puzzle)
            add(director, level_command(&director->puzzle));
        else
            change(director, SETTING_POND, POND_COUNT, visit->pond);
    }
    change(director, SETTING_SCENE, now->scene, visit->scene);
    /* The last shot's place may be inside anything now. */
    director->shot.camera = CAMERA_OVERVIEW;
    issue(director, (Command){COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
    issue(director, (Command){.type = COMMAND_CUT});
}

static void reset(Director *director) {
    issue(director, (Command){.type = COMMAND_RESET});
}

static void spawn(Director *director, BodyKind kind, vec3s place, float size, float turn) {
    issue(director, (Command){COMMAND_SPAWN, .spawn = {kind, place, size, .turn = turn}});
}

/* A pyramid of boxes, with a duck on top. */
static void stack_tower(Director *director, const Level *level) {
    const float side = 0.34f, gap = 0.02f;
    vec3s top = glms_vec3_muladds(GLMS_YUP, TARGET_SIZE, level->targets[0]);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3 - row; column++) {
            vec3s offset = {{((float)column + (float)(row - 2) / 2) * (side + gap),
                             ((float)row + 0.5f) * side, 0}};
            spawn(director, BODY_BOX, glms_vec3_add(top, offset), side, 0);
        }
    spawn(director, BODY_DUCK, glms_vec3_muladds(GLMS_YUP, 3 * side + 0.12f, top), 0.36f, 30);
}

/* Of eight directions from the open water, the one with the most room at that distance. */
static vec3s roomiest_way(const World *world, float distance, bool and_back) {
    static const vec3s ways[] = {
        {{1, 0, 0}},  {{0.707f, 0, 0.707f}},   {{0, 0, 1}},  {{-0.707f, 0, 0.707f}},
        {{-1, 0, 0}}, {{-0.707f, 0, -0.707f}}, {{0, 0, -1}}, {{0.707f, 0, -0.707f}}};
    vec3s middle = world->terrain.level.open_water, best = ways[0];
    float most = -INFINITY;
    for (const vec3s *way = ways; way < ways + ARRAY_COUNT(ways); way++) {
        float room = subject_room(world, glms_vec3_muladds(*way, distance, middle));
        if (and_back)
            room = fminf(room, subject_room(world, glms_vec3_muladds(*way, -distance, middle)));
        if (room > most) best = *way;
        most = fmaxf(most, room);
    }
    return best;
}

static void launch_flotilla(Director *director, const World *world) {
    static const vec2s berths[FLOTILLA_SIZE] = {
        {{0, 0}},          {{0.55f, 0.1f}},   {{0.25f, 0.55f}}, {{-0.35f, 0.45f}},
        {{-0.55f, -0.1f}}, {{-0.2f, -0.55f}}, {{0.35f, -0.45f}}};
    vec3s middle = glms_vec3_muladds(roomiest_way(world, FLOTILLA_DISTANCE, false),
                                     FLOTILLA_DISTANCE, world->terrain.level.open_water);
    for (int i = 0; i < FLOTILLA_SIZE; i++)
        spawn(director, BODY_DUCK, glms_vec3_add(middle, at_height(berths[i], 0)),
              i == 0 ? 0.46f : 0.28f, random_between(&director->random, -70, 70));
}

/* As far from the open water as a boat can go. */
static vec3s tow_end(const World *world, vec3s way) {
    vec3s middle = world->terrain.level.open_water, end = middle;
    while (glms_vec3_distance(middle, end) < LONGEST_HALF_TOW && subject_room(world, end) > 0.8f)
        end = glms_vec3_muladds(way, 0.2f, end);
    return end;
}

static void tow_boat(Director *director, const World *world) {
    vec3s way = roomiest_way(world, 0.7f * LONGEST_HALF_TOW, true);
    vec3s from = tow_end(world, way), to = tow_end(world, glms_vec3_negate(way));
    issue(director, (Command){COMMAND_TOW, .tow = {from.x, from.z, to.x, to.z, TOW_SPEED}});
}

/* Those that bring toys clear away the last ones first. */
static void begin_cue(Director *director, const World *world) {
    Weather weather = world->settings.weather;
    switch (director->beat->cue) {
    case CUE_AIM_TARGET:
        issue(director, (Command){.type = world->bodies.targets[0].is_burst ? COMMAND_RESET
                                                                            : COMMAND_AIM_TARGET});
        break;
    case CUE_FRESH_TARGET: reset(director); break;
    case CUE_AIM_WATER: issue(director, (Command){.type = COMMAND_AIM_WATER}); break;
    case CUE_FIRE: issue(director, (Command){.type = COMMAND_FIRE}); break;
    case CUE_SOLVE: issue(director, (Command){.type = COMMAND_SOLVE}); break;
    case CUE_TOWER:
        reset(director);
        stack_tower(director, &world->terrain.level);
        break;
    case CUE_FLOTILLA:
        reset(director);
        launch_flotilla(director, world);
        break;
    case CUE_TOW:
        reset(director);
        tow_boat(director, world);
        break;
    case CUE_LATER:
        director->old_hour = world->settings.hour;
        change(director, SETTING_WEATHER, weather, director->visit->later.weather);
        break;
    case CUE_NEXT_VISIT: begin_visit(director, world); break;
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
    aim_at(director, glms_vec3_muladds(random_in_ball(&director->random), 0.45f,
                                       world->terrain.level.open_water));
    issue(director, (Command){.type = COMMAND_FIRE});
}

/* The last leaves before the first lands, so the count of hits holds still meanwhile. */
static void fire_barrage(Director *director, const World *world) {
    int gap = director->beat_length / TARGET_HIT_LIMIT, shot = director->beat_ticks / gap;
    if (director->beat_ticks % gap == 0 && shot >= world->bodies.targets[0].hits)
        issue(director, (Command){.type = COMMAND_FIRE});
}

/* On the range it is within `spread` metres of the shot's subject. */
static void touch(Director *director, const World *world, float spread) {
    vec2s spot = pick_spot(director, 0.1f, 0.9f);
    if (world->settings.scene == SCENE_RANGE) {
        vec3s aside = {{2.5f * spread * (spot.x - 0.5f), 0, 2.5f * spread * (spot.y - 0.5f)}};
        WaterUv near = water_uv_under(glms_vec3_add(director->shot.subject.position, aside));
        spot = (vec2s){{near.u, near.v}};
    }
    issue(director, (Command){COMMAND_DROP, .drop = {spot.x, spot.y, 2.2f, TOUCH_STRENGTH}});
}

static void drip(Director *director, const World *world) {
    bool on_range = world->settings.scene == SCENE_RANGE;
    float rain = world->settings.weather == WEATHER_CLEAR ? 0 : world->weather.rain;
    if (rain <= (on_range ? RAIN_ENOUGH_CLOSE_UP : 0) &&
        director->beat_ticks % TICKS_BETWEEN_DRIPS == 0)
        touch(director, world, 0.7f);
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
    float from = director->old_hour, to = director->visit->later.hour;
    float share = (float)ticks / (float)director->beat_length;
    float hour = share >= 1 ? to : fmodf(from + fmodf(to - from + 24, 24) * glm_smooth(share), 24);
    change(director, SETTING_TIME_OF_DAY, world->settings.hour, hour);
}

static void continue_cue(Director *director, const World *world) {
    switch (director->beat->cue) {
    case CUE_SALVO: fire_salvo(director, world); break;
    case CUE_BARRAGE: fire_barrage(director, world); break;
    case CUE_SOLVE:
        if (director->beat_ticks > 0 && world->attempt.state != ATTEMPT_PLAYING)
            director->beat_length = director->beat_ticks + 1;
        break;
    case CUE_DRIPS: drip(director, world); break;
    case CUE_STROKE: stroke(director); break;
    case CUE_FEED:
        if (director->beat_ticks % TICKS_BETWEEN_CRUMBS == 0) touch(director, world, 0.15f);
        break;
    case CUE_LATER: pass_hours(director, world); break;
    default: break;
    }
}

/* --- Beats */

static void begin_shot(Director *director, const World *world, Role role) {
    director->shot = shot_choose(role, &director->log, world);
    if (director->shot.camera == CAMERA_FREE)
        issue(director, shot_step(&director->shot, world, 1, director->aspect));
    else
        issue(director, (Command){COMMAND_CAMERA, .camera = director->shot.camera});
    issue(director, (Command){.type = COMMAND_CUT});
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
    begin_cue(director, world);
    /* Toys must be there before a place can be found to see them from. */
    director->needs_shot = beat->cue == CUE_TOW || beat->cue == CUE_FLOTILLA;
    if (beat->role != ROLE_SAME && !director->needs_shot) begin_shot(director, world, beat->role);
}

static bool is_slide_show(const Director *director, const World *world) {
    return director->fixed[SETTING_SCENE] && world->wanted.scene == SCENE_PICTURE;
}

static void begin_act(Director *director, const World *world) {
    begin_beat(director, world,
               is_slide_show(director, world) ? act_slide_show : next_act(director, world));
}

/* It plays a visit's acts in the pond and the weather that it finds. */
static void take_over(Director *director, const World *world) {
    if (world->round.phase != ROUND_NONE) issue(director, (Command){.type = COMMAND_ROUND_STOP});
    director->speed = 1;
    add(director, speed_command(1));
    change(director, SETTING_SCENE, world->wanted.scene, SCENE_RANGE);
    bool on_range = director->visit->scene == SCENE_RANGE;
    plan_visit(director, on_range ? director->visit : next_visit(director, true), false);
    const Beat *opening = can_solve(director, world) ? act_solve
                          : director->is_calm        ? act_arrival
                                                     : act_opening;
    begin_beat(director, world, is_slide_show(director, world) ? act_slide_show : opening);
}

static void ease_fade(Director *director) {
    if (director->beat->cue == CUE_FADE_OUT)
        director->fade = (float)(director->beat_ticks + 1) / (float)director->beat_length;
    else if (director->beat->cue != CUE_NEXT_VISIT)
        director->fade = fmaxf(director->fade - TICK_SECONDS / FADE_IN_SECONDS, 0);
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
    } else if (director->needs_shot) {
        director->needs_shot = false;
        begin_shot(director, world, director->beat->role);
    } else if (director->beat_ticks == director->beat_length) {
        if (director->beat[1].seconds != 0)
            begin_beat(director, world, director->beat + 1);
        else
            begin_act(director, world);
    }

    continue_cue(director, world);
    ease_speed(director);
    ease_fade(director);
    director->beat_ticks++;
    if (world->settings.scene == SCENE_RANGE && !director->needs_shot)
        issue(director, shot_step(&director->shot, world, director->speed, director->aspect));
    return director->command_count;
}

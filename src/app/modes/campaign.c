/* A level that is played for its goals, whether it is the campaign's or from a file. The rules are
 * the simulation's (sim/attempt.h). This adds what is round them: retrying, hurrying, "Show me",
 * taking turns, and saving the stars and the replay of an attempt that a person made. */
#include "sim/campaign.h"
#include "app/app.h"
#include "base/array.h"
#include "sim/collision.h"
#include "sim/flight.h"

#include <string.h>

#define HURRIED_SPEED 4.0f
#define FADE_SECONDS 0.4f

enum {
    FAILURES_BEFORE_HELP = 3,
    CHEERING_TICKS = TICKS_PER_SECOND, /* between a win and its card, for the fireworks */
    SET_PIECE_CHEERING_TICKS = 3 * TICKS_PER_SECOND,
};

static const Attempt *attempt_of(const App *app) {
    return &app->sim.world->attempt;
}

static const Level *level_of(const App *app) {
    return &app->sim.world->terrain.level;
}

static bool applies(const App *app) {
    return attempt_of(app)->state != ATTEMPT_NONE && play_mode.applies(app);
}

static bool has_had_turn(const Match *match) {
    return match_is_on(match) && match->players[match->turn].has_played;
}

static bool has_begun_turn(const CampaignState *campaign) {
    return match_is_on(&campaign->match) && campaign->current.shots.count > 0;
}

/* --- Coming and going */

void campaign_mode_open(App *app) {
    CampaignState *campaign = &app->modes.campaign;
    Error error;
    campaign->match = (Match){.player_count = 1};
    if (!app->has_player) return;
    if (!saved_game_load(&campaign->saved_game, app->settings_file.path, &error))
        app_warn(app, error.message);
    campaign->saved_game.writable &= app->may.save;
}

void campaign_mode_start(App *app, int level) {
    action_resume(app);
    if (app->mode->locks_world || !mode_permits(app, ACTION_LEVELS)) return;
    app_apply(app, setting_command(SETTING_SCENE, SCENE_RANGE));
    round_mode_stop(app);
    level_mode_load(app, campaign_entry(level).name, false);
    app_send(app, (Command){COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
    app_send(app, (Command){.type = COMMAND_CUT});
    app->modes.campaign.fade = 1;
}

void campaign_mode_leave(App *app) {
    if (!level_of(app)->puzzle.has_goals || !mode_permits(app, ACTION_LEAVE_LEVEL)) return;
    Match *match = &app->modes.campaign.match;
    *match = (Match){.player_count = match->player_count};
    action_resume(app);
    simulation_go_to_pond(app);
    ui_show_shortcuts(app->window.ui);
}

/* --- An attempt, from its start to its result */

static void set_hurrying(App *app, bool is_hurrying) {
    if (!is_hurrying && !app->modes.campaign.is_hurrying) return;
    app->modes.campaign.is_hurrying = is_hurrying;
    app_apply(app, speed_command(is_hurrying ? HURRIED_SPEED : 1));
}

/* It is only for a video, and can be missed. */
static void start_writing(App *app) {
    const Launcher *launcher = &app->sim.world->launcher;
    Error error;
    app->sim.short_replay = replay_create(NULL, &app->settings, &error);
    if (!app->sim.short_replay || !level_mode_write(app, app->sim.short_replay, &error)) {
        simulation_drop_short_replay(&app->sim);
        return;
    }
    /* The world takes these too, since aiming at the same place again can change the last bit. */
    app_send(app, (Command){COMMAND_SHOT, .shot = launcher->kind});
    app_send(app, (Command){COMMAND_AIM, .aim = {launcher->aim.x, launcher->aim.z}});
}

static void mark_solution(App *app) {
    const Puzzle *puzzle = &level_of(app)->puzzle;
    ShotMarks *marks = &app->modes.campaign.marks;
    marks->count = puzzle->solution_count;
    marks->first_kind = puzzle->solution[0].kind;
    for (int i = 0; i < marks->count; i++) {
        vec2s aim = puzzle->solution[i].aim;
        marks->aims[i] = at_height(
            aim, collision_top(&app->sim.world->terrain, &app->sim.world->bodies, aim.x, aim.y));
    }
}

static void stop_following(App *app) {
    set_hurrying(app, false);
    simulation_drop_short_replay(&app->sim);
    input_share(&app->input);
}

static void begin_attempt(App *app) {
    CampaignState *campaign = &app->modes.campaign;
    const Attempt *attempt = attempt_of(app);
    stop_following(app);
    if (campaign->current.shots.count > 0) {
        campaign->marks = campaign->current.shots;
        campaign->failures += !campaign->current.is_over;
    }
    if (attempt->is_demonstration) mark_solution(app);
    bool is_by_hand = app->has_player && !simulation_is_scripted(&app->sim) &&
                      !attempt->is_demonstration && attempt->shots == 0;
    campaign->current = (AttemptNotes){.is_by_hand = is_by_hand, .ticks_seen = attempt->ticks};
    if (is_by_hand && attempt->ticks == 0) start_writing(app);
}

static void begin_level(App *app) {
    CampaignState *campaign = &app->modes.campaign;
    campaign->current = (AttemptNotes){0};
    campaign->marks.count = campaign->failures = 0;
    match_begin_level(&campaign->match);
    begin_attempt(app);
}

static void note_shot(App *app) {
    const World *world = app->sim.world;
    ShotMarks *shots = &app->modes.campaign.current.shots;
    if (shots->count == world->attempt.shots || world->attempt.is_demonstration) return;
    if (shots->count == 0) shots->first_kind = world->missiles[world->missile_count - 1].kind;
    shots->aims[shots->count++] = world->launcher.aim;
}

static void follow_command(App *app, const AppCommand *command) {
    if (command->kind == APP_COMMAND_LEVEL) {
        begin_level(app);
    } else if (app_command_is(command, COMMAND_RESET) || app_command_is(command, COMMAND_SOLVE) ||
               attempt_of(app)->ticks < app->modes.campaign.current.ticks_seen) {
        begin_attempt(app);
    } else {
        replay_command(app->sim.short_replay, command);
        if (app_command_is(command, COMMAND_FIRE) && app->modes.campaign.current.is_by_hand)
            note_shot(app);
    }
}

static void keep_replay(App *app) {
    Error error;
    if (!app->sim.short_replay || !replay_finish(app->sim.short_replay, NULL, &error)) return;
    replay_video_keep(&app->replay_video, app->sim.short_replay, "Save the last level as a video");
    app->sim.short_replay = NULL;
}

static void save_win(App *app, LevelResult result) {
    CampaignState *campaign = &app->modes.campaign;
    int level = campaign_find(level_of(app)->name);
    if (level < 0) return;
    LevelResult best = campaign->saved_game.best[level];
    campaign->current.is_new_best = best.stars > 0 && level_result_beats(result, best);
    Error error;
    if (!saved_game_add(&campaign->saved_game, level_of(app)->name, result, &error))
        app_warn(app, error.message);
}

/* The last level of a pond has more to watch. */
static int cheering_ticks(const Level *level) {
    int next = campaign_find(level->name) + 1;
    bool is_set_piece =
        next == campaign_count() ||
        (next > 0 && strcmp(campaign_entry(next).pond, campaign_entry(next - 1).pond) != 0);
    return is_set_piece ? SET_PIECE_CHEERING_TICKS : CHEERING_TICKS;
}

/* It has been won, lost or, in a match, given up. */
static void end_attempt(App *app) {
    CampaignState *campaign = &app->modes.campaign;
    const Attempt *attempt = attempt_of(app);
    bool is_won = attempt->state == ATTEMPT_WON;
    LevelResult result = {attempt->stars, is_won ? attempt->shots : 0};
    campaign->current.is_over = true;
    campaign->current.cheering_left = is_won ? cheering_ticks(level_of(app)) : 0;
    set_hurrying(app, false);
    keep_replay(app);
    stop_following(app);
    if (!campaign->current.is_by_hand) return;
    campaign->failures += result.stars < MOST_STARS;
    if (match_is_on(&campaign->match)) match_record(&campaign->match, result);
    if (is_won) save_win(app, result);
}

static void give_up_turn(App *app) {
    app->modes.campaign.current.is_given_up = true;
    end_attempt(app);
}

/* Coming back from the picture begins a fresh attempt, which must not be a second turn. */
static void enter(App *app) {
    const CampaignState *campaign = &app->modes.campaign;
    bool is_spent = has_had_turn(&campaign->match) || has_begun_turn(campaign);
    begin_attempt(app);
    if (!is_spent) return;
    simulation_drop_short_replay(&app->sim);
    give_up_turn(app);
}

static void follow_tick(App *app) {
    AttemptNotes *current = &app->modes.campaign.current;
    /* A replay of the attempt alone has the same outcome, but other rain and so other hashes. */
    replay_step(app->sim.short_replay, NULL);
    current->ticks_seen = attempt_of(app)->ticks;
    if (current->cheering_left > 0) current->cheering_left--;
    if (attempt_of(app)->state != ATTEMPT_PLAYING && !current->is_over) end_attempt(app);
}

static void update(App *app, Nanoseconds elapsed) {
    float *fade = &app->modes.campaign.fade;
    /* The frame that loads a level is a long one. */
    *fade = fmaxf(*fade - fminf(clock_seconds(elapsed), 0.1f) / FADE_SECONDS, 0);
    if (attempt_of(app)->state == ATTEMPT_PLAYING) app->preview_left = 0;
    level_mode_reload_once_saved(app, elapsed);
}

static void leave(App *app) {
    app->modes.campaign.fade = 0;
    if (!app->modes.replay.is_watching) stop_following(app);
}

/* --- What the player asks for */

static void restart(App *app) {
    action_resume(app);
    app_send(app, (Command){.type = COMMAND_RESET});
    const ShotMarks *marks = &app->modes.campaign.marks;
    if (marks->count == 0) return;
    /* Ready for the first shot again. A mouse goes on aiming where it points. */
    app_send(app, (Command){COMMAND_SHOT, .shot = marks->first_kind});
    if (!app->input.mouse.aiming)
        app_send(app, (Command){COMMAND_AIM, .aim = {marks->aims[0].x, marks->aims[0].z}});
}

/* Nobody is handed the aim of the player before. */
static void start_turn(App *app, int player) {
    CampaignState *campaign = &app->modes.campaign;
    campaign->match.turn = player;
    campaign->marks.count = campaign->current.shots.count = 0;
    restart(app);
    app_send(app, (Command){COMMAND_SHOT, .shot = SHOT_ROCKET});
    app_send(app, (Command){.type = COMMAND_AIM_WATER});
}

static void retry(App *app) {
    Match *match = &app->modes.campaign.match;
    if (has_had_turn(match)) {
        match_begin_level(match);
        start_turn(app, match->turn);
    } else if (has_begun_turn(&app->modes.campaign)) {
        action_resume(app);
        give_up_turn(app);
    } else {
        restart(app);
    }
}

static void add_player(App *app) {
    Match *match = &app->modes.campaign.match;
    *match = (Match){.player_count = match->player_count % PLAYER_CAPACITY + 1};
    app->modes.campaign.marks.count = app->modes.campaign.current.shots.count = 0;
    if (app->mode == &campaign_mode) app_send(app, (Command){.type = COMMAND_RESET});
}

static void choose_shot(App *app, ShotKind kind) {
    if (attempt_of(app)->shots_left[kind] > 0) app_send(app, (Command){COMMAND_SHOT, .shot = kind});
}

static void step_shot(App *app, int direction) {
    int kind = (int)app->sim.world->launcher.kind;
    for (int tried = 0; tried < SHOT_KIND_COUNT; tried++) {
        kind = (kind + direction + SHOT_KIND_COUNT) % SHOT_KIND_COUNT;
        if (attempt_of(app)->shots_left[kind] > 0) break;
    }
    choose_shot(app, (ShotKind)kind);
}

void campaign_mode_act(App *app, Action action) {
    if (!app->offer.actions[action]) return;
    switch (action) {
    case ACTION_RETRY: retry(app); break;
    case ACTION_HURRY: set_hurrying(app, app->sim.speed <= 1); break;
    case ACTION_SHOW_ME:
        action_resume(app);
        app_send(app, (Command){.type = COMMAND_SOLVE});
        break;
    case ACTION_NEXT_LEVEL: campaign_mode_start(app, app->offer.level.number); break;
    case ACTION_LEAVE_LEVEL: campaign_mode_leave(app); break;
    case ACTION_NEXT_TURN: start_turn(app, match_next_player(&app->modes.campaign.match)); break;
    case ACTION_MORE_PLAYERS: add_player(app); break;
    case ACTION_NEXT_SHOT: step_shot(app, +1); break;
    case ACTION_PREVIOUS_SHOT: step_shot(app, -1); break;
    case ACTION_ROCKET:
    case ACTION_CLUSTER:
    case ACTION_DEPTH_CHARGE:
    case ACTION_STONE: choose_shot(app, (ShotKind)(action - ACTION_ROCKET)); break;
    default: return;
    }
    mode_make_offer(app); /* a second press may come in the same frame */
}

/* --- Controls */

/* A shot at a tower should hit the place that is pointed at, and not the water behind it. */
static void aim(App *app, const Pick *pick) {
    const World *world = app->sim.world;
    if (world->attempt.is_demonstration) return;
    Pick through = *pick;
    if (pick->is_on_body)
        through.position = at_height(
            flight_aim_through(&world->launcher, &world->terrain, &world->bodies, pick->on_body),
            0);
    play_aim(app, &through);
}

static void fire(App *app, const Pick *pick) {
    if (app->paused || !attempt_can_fire(attempt_of(app))) return;
    set_hurrying(app, false);
    play_fire(app, pick);
    if (match_is_on(&app->modes.campaign.match)) input_reserve(&app->input);
}

static bool press(App *app, Stroke *stroke, const Pick *pick) {
    (void)stroke;
    if (pick->kind == PICK_SKY && !pick->is_on_body) return false;
    aim(app, pick);
    fire(app, pick);
    return true;
}

static void steer(App *app, const PadState *pad, float seconds) {
    play_steer_camera(app, pad, seconds);
    if (!attempt_of(app)->is_demonstration) play_steer_aim(app, pad, seconds);
}

/* --- What is on offer */

static const char *result_title(const App *app) {
    static const char *const praise[MOST_STARS + 1] = {NULL, "Level won", "Well played",
                                                       "Perfect!"};
    const AttemptNotes *current = &app->modes.campaign.current;
    const Attempt *attempt = attempt_of(app);
    if (app->mode == &campaign_mode && current->cheering_left > 0) return NULL;
    if (app->mode == &campaign_mode && current->is_given_up) return "Turn over";
    if (attempt->state == ATTEMPT_PLAYING) return NULL;
    if (attempt->is_demonstration) return "That is one way";
    if (attempt->state == ATTEMPT_WON) return praise[attempt->stars];
    if (attempt->failed == GOAL_NONE) return "Out of shots";
    return attempt->failed == GOAL_PROTECT ? "Oops!" : "No way to win from here";
}

static void offer_shots(const Attempt *attempt, Offer *offer) {
    int kinds = 0;
    offer->actions[ACTION_FIRE] = attempt_can_fire(attempt);
    offer->actions[ACTION_AIM] = attempt_can_fire(attempt) ||
                                 (attempt->is_demonstration && attempt->state == ATTEMPT_PLAYING);
    for (int kind = 0; kind < SHOT_KIND_COUNT; kind++) {
        offer->actions[ACTION_ROCKET + kind] = attempt_can_fire(attempt);
        kinds += attempt->shots_left[kind] > 0;
    }
    offer->actions[ACTION_NEXT_SHOT] = offer->actions[ACTION_PREVIOUS_SHOT] =
        attempt_can_fire(attempt) && kinds > 1;
    offer->captions[ACTION_FIRE] = NULL;
}

/* Retrying, and moving on to the next player or level. */
static void offer_ways_on(const App *app, Offer *offer) {
    const CampaignState *campaign = &app->modes.campaign;
    const Match *match = &campaign->match;
    const Attempt *attempt = attempt_of(app);
    int number = offer->level.number;
    bool is_done = match_is_on(match)
                       ? match_next_player(match) < 0
                       : attempt->state == ATTEMPT_WON && campaign->current.is_by_hand;
    offer->actions[ACTION_NEXT_TURN] = has_had_turn(match) && !is_done;
    offer->actions[ACTION_RETRY] = !offer->actions[ACTION_NEXT_TURN];
    offer->actions[ACTION_NEXT_LEVEL] =
        is_done && number > 0 && saved_game_is_open(&campaign->saved_game, number);
    offer->level.ends_campaign =
        is_done && number == campaign_count() && campaign->saved_game.best[number - 1].stars > 0;
    offer->actions[ACTION_SHOW_ME] = campaign->failures >= FAILURES_BEFORE_HELP &&
                                     level_of(app)->puzzle.solution_count > 0 &&
                                     !attempt->is_demonstration && !match_is_on(match);
    if (attempt->is_demonstration) offer->captions[ACTION_RETRY] = "My turn";
    if (has_had_turn(match) || has_begun_turn(campaign))
        offer->captions[ACTION_RETRY] = is_done ? "Play again" : "Give up";
}

static void offer(const App *app, Offer *offer) {
    static const Action withheld[] = {ACTION_TOUCH,      ACTION_FLATTEN,        ACTION_RESET,
                                      ACTION_NEXT_SCENE, ACTION_NEXT_WEATHER,   ACTION_START_ROUND,
                                      ACTION_START_DEMO, ACTION_PLAY_BEST_ROUND};
    const CampaignState *campaign = &app->modes.campaign;
    const Attempt *attempt = attempt_of(app);
    for (int i = 0; i < ARRAY_COUNT(withheld); i++) offer->actions[withheld[i]] = false;
    play_offer_bodies(offer, false);
    offer->hints = offer->shortcuts = NULL;
    bool is_own = app->mode == &campaign_mode; /* and not a replay's or the demo's */
    bool shows_marks = is_own && !match_is_on(&campaign->match);
    offer->level = (LevelOffer){.is_on = true,
                                .number = campaign_find(level_of(app)->name) + 1,
                                .is_hurrying = app->sim.speed > 1,
                                .is_new_best = is_own && campaign->current.is_new_best,
                                .marks = campaign->marks.aims,
                                .mark_count = shows_marks ? campaign->marks.count : 0};
    offer_shots(attempt, offer);
    offer->result_title = result_title(app);
    offer->fade = campaign->fade;
    offer->setting_notes[SETTING_SCENE] = "Changing the scene gives up this attempt";
    offer->setting_notes[SETTING_POND] = "Changing the pond leaves the level";
    if (attempt->is_demonstration) offer->badge = "One way to win";
    if (!is_own || !app->has_player) return;

    if (!campaign->current.is_by_hand && !offer->badge)
        offer->badge = "Scripted: no stars are kept";
    offer->actions[ACTION_HURRY] = attempt->state == ATTEMPT_PLAYING;
    offer->actions[ACTION_LEAVE_LEVEL] = true;
    offer_ways_on(app, offer);
}

static const Controls controls = {press,
                                  aim,
                                  fire,
                                  steer,
                                  play_pad_pick,
                                  .bindings = BINDINGS_LEVEL,
                                  .press_fires_on_water = true,
                                  .fires_on_lift = true};

const Mode campaign_mode = {
    applies,
    enter,
    leave,
    &controls,
    .update = update,
    .after_tick = follow_tick,
    .command = follow_command,
    .offer = offer,
};

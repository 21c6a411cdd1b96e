#include "ui/seat.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const WindowSize seat_sizes[SEAT_SIZE_COUNT] = {
    {640, 360}, {640, 480},   {1280, 720},  {3840, 2160}, {5120, 1440},
    {360, 640}, {1080, 1920}, {1000, 1000}, {500, 500},
};

int seat_create(void **seat_out) {
    Seat *seat = *seat_out = calloc(1, sizeof *seat);
    Error error;
    if (!seat || !(seat->ui = ui_create(&error))) return -1;
    seat->settings = settings_defaults();
    for (int device = 0; device < SCHEME_COUNT; device++)
        for (int action = ACTION_AIM; action < ACTION_COUNT; action++)
            (void)snprintf(seat->labels.text[device][action], LABEL_SIZE,
                           "Right trigger, Middle click, Left shoulder");
    memset(seat->offer.actions, true, sizeof seat->offer.actions);
    seat->offer.actions[ACTION_LEAVE_REPLAY] = seat->offer.actions[ACTION_CLOSE_FILES] = false;
    seat->offer.actions[ACTION_RETRY] = seat->offer.actions[ACTION_SHOW_ME] = false;
    seat->offer.actions[ACTION_LEAVE_LEVEL] = seat->offer.actions[ACTION_SAVE_REPLAY] = false;
    seat->match.player_count = 1;
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        seat->offer.settings[setting] = setting_is(setting, SETTING_IN_MENU);
    seat_set_round(seat, ROUND_NONE);
    seat->scores.count = SCORE_CAPACITY;
    for (int i = 0; i < SCORE_CAPACITY; i++)
        seat->scores.best[i] = (Score){208000 - 1000 * i, 28, 30, 28, "2028-08-28"};
    seat->state = (UiState){
        .settings = &seat->settings,
        .labels = &seat->labels,
        .world = &seat->world,
        .view = {.forward = {{0, 0, -1}}, .up = {{0, 1, 0}}, .field_of_view = 1},
        .scores = &seat->scores,
        .saved_game = &seat->saved_game,
        .match = &seat->match,
        .offer = &seat->offer,
        .hud = true,
        .speed = 1,
    };
    seat_resize(seat, (WindowSize){1280, 720});
    return 0;
}

int seat_destroy(void **seat) {
    ui_destroy(((Seat *)*seat)->ui);
    free(*seat);
    return 0;
}

const QuadBatch *seat_wait(Seat *seat, float seconds) {
    int frames = 1 + (int)(seconds * 10);
    for (int i = 0; i < frames; i++) ui_update(seat->ui, &seat->state, seconds / (float)frames);
    return ui_paint(seat->ui);
}

bool seat_is_still(Seat *seat) {
    bool changed = false;
    for (int frame = 0; frame < 300; frame++) changed |= ui_update(seat->ui, &seat->state, 0.1f);
    return !changed;
}

void seat_set_round(Seat *seat, RoundPhase phase) {
    static const Action hints[] = {ACTION_AIM,  ACTION_FIRE,       ACTION_TOUCH, ACTION_LOOK,
                                   ACTION_MENU, ACTION_OPEN_FILES, ACTION_NONE};
    seat->world.round.phase = phase;
    seat->offer.hints = phase == ROUND_NONE ? hints : NULL;
    seat->offer.result_title = phase == ROUND_OVER ? "Replay over" : NULL;
    seat->offer.actions[ACTION_START_ROUND] = phase != ROUND_PLAYING;
    seat->offer.actions[ACTION_STOP_ROUND] = phase == ROUND_PLAYING;
}

void seat_resize(Seat *seat, WindowSize size) {
    seat->state.width = size.width;
    seat->state.height = size.height;
    seat_wait(seat, 0);
}

static UiChoice apply(Seat *seat, UiChoice choice) {
    if (choice.kind == UI_SET) seat->settings.value[choice.setting] = choice.value;
    seat_wait(seat, 0);
    return choice;
}

UiChoice seat_act(Seat *seat, Action action) {
    return apply(seat, ui_act(seat->ui, action));
}

UiChoice seat_point(Seat *seat, UiPointing pointing, vec2s position) {
    if (pointing == UI_PRESS && !ui_covers(seat->ui, position)) return (UiChoice){0};
    return apply(seat, ui_point(seat->ui, pointing, position));
}

UiChoice seat_click_at(Seat *seat, vec2s position) {
    position = (vec2s){{roundf(position.x), roundf(position.y)}};
    seat_point(seat, UI_MOVE, position);
    UiChoice pressed = seat_point(seat, UI_PRESS, position);
    UiChoice released = seat_point(seat, UI_RELEASE, position);
    return pressed.kind != UI_NOTHING ? pressed : released;
}

UiChoice seat_click(Seat *seat, const char *name) {
    UiTarget target = {0};
    if (!seat_find(seat, name, &target)) fail_msg("'%s' is not on screen", name);
    assert_between(target.position.x, 0, seat->state.width);
    assert_between(target.position.y, 0, seat->state.height);
    return seat_click_at(seat, target.position);
}

bool seat_find(const Seat *seat, const char *name, UiTarget *target) {
    for (int i = 0; ui_target(seat->ui, i, target); i++)
        if (strcmp(target->name, name) == 0) return true;
    return false;
}

const char *seat_focus(const Seat *seat) {
    UiTarget target;
    for (int i = 0; ui_target(seat->ui, i, &target); i++)
        if (target.has_focus) return target.name;
    return "";
}

static bool is_glyph(const OverlayVertex *quad) {
    return quad[3].texel[0] > 0 && !quad->is_picture;
}

static float overlap(const OverlayVertex *a, const OverlayVertex *b, int axis) {
    return fminf(a[3].position[axis], b[3].position[axis]) -
           fmaxf(a[0].position[axis], b[0].position[axis]);
}

void seat_check_picture(Seat *seat) {
    const QuadBatch *batch = seat_wait(seat, 0.2f);
    int width = seat->state.width, height = seat->state.height;
    assert_between(batch->quad_count, 1, QUAD_CAPACITY - 1);
    for (int i = 0; i < batch->quad_count; i++) {
        const OverlayVertex *quad = batch->quads[i];
        for (int corner = 0; corner < 4; corner++) {
            assert_between(quad[corner].position[0], 0, width);
            assert_between(quad[corner].position[1], 0, height);
        }
        /* Kerning tucks a letter under the one before it, so that one is passed over. */
        for (int j = 0; is_glyph(quad) && j < i - 1; j++)
            if (is_glyph(batch->quads[j]) && overlap(quad, batch->quads[j], 0) > 1 &&
                overlap(quad, batch->quads[j], 1) > 0)
                fail_msg("text collides at %g, %g in %dx%d", (double)quad->position[0],
                         (double)quad->position[1], width, height);
    }
}

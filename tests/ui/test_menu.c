#include "ui/seat.h"

#include "base/array.h"

#include <string.h>

static const struct {
    const char *page, *name;
    Action action;
    bool stays_open;
} commands[] = {
    {"Game", "start-round", ACTION_START_ROUND, false},
    {"Game", "best-replay", ACTION_PLAY_BEST_ROUND, false},
    {"Game", "demo", ACTION_START_DEMO, false},
    {"Game", "screenshot", ACTION_SCREENSHOT, false},
    {"Game", "quit", ACTION_QUIT, false},
    {"Game", "resume", ACTION_NONE, false},
    {"World", "next-camera", ACTION_NEXT_CAMERA, true},
    {"World", "reset", ACTION_RESET, true},
    {"Water", "flatten", ACTION_FLATTEN, true},
    {"Water", "step", ACTION_STEP, true},
};

static void press_until(Seat *seat, Action action, const char *name) {
    for (int i = 0; i < ITEM_CAPACITY && strcmp(seat_focus(seat), name) != 0; i++)
        assert_int_equal(seat_act(seat, action).kind, UI_NOTHING);
    assert_string_equal(seat_focus(seat), name);
}

static void steer_to(Seat *seat, const char *page, const char *name) {
    ui_close(seat->ui);
    seat_act(seat, ACTION_MENU);
    press_until(seat, ACTION_RIGHT, page);
    press_until(seat, ACTION_DOWN, name);
}

static void click_to(Seat *seat, const char *page) {
    ui_close(seat->ui);
    seat_click(seat, "menu");
    seat_click(seat, page);
}

static const char *page_of(Setting setting) {
    return setting_group_labels[setting_table[setting].group];
}

static void buttons_alone_reach_every_value_of_every_setting(void **state) {
    Seat *seat = *state;
    seat_resize(seat, seat_sizes[0]);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (!(setting_table[setting].flags & SETTING_IN_MENU)) continue;
        steer_to(seat, page_of(setting), setting_table[setting].name);
        while (setting_nearest_position(setting, seat->settings.value[setting]) > 0)
            assert_int_equal(seat_act(seat, ACTION_LEFT).kind, UI_SET);
        for (int position = 0; position < setting_position_count(setting); position++) {
            assert_near(seat->settings.value[setting], setting_value_at(setting, position), 0);
            seat_check_picture(seat);
            seat_act(seat, ACTION_RIGHT);
        }
    }
}

static void the_mouse_alone_changes_every_setting_at_every_size(void **state) {
    Seat *seat = *state;
    for (int size = 0; size < SEAT_SIZE_COUNT; size++) {
        seat_resize(seat, seat_sizes[size]);
        seat->settings = settings_defaults();
        for (int setting = 0; setting < SETTING_COUNT; setting++) {
            if (!(setting_table[setting].flags & SETTING_IN_MENU)) continue;
            click_to(seat, page_of(setting));
            UiChoice choice = seat_click(seat, setting_table[setting].name);
            assert_int_equal(choice.kind, UI_SET);
            assert_int_equal(choice.setting, setting);
            assert_true(choice.value != setting_table[setting].standard);
            assert_true(ui_pauses(seat->ui));
        }
    }
}

static void every_command_is_reached_by_buttons_and_by_the_mouse(void **state) {
    Seat *seat = *state;
    for (int size = 0; size < SEAT_SIZE_COUNT; size++) {
        seat_resize(seat, seat_sizes[size]);
        for (int i = 0; i < ARRAY_COUNT(commands); i++) {
            steer_to(seat, commands[i].page, commands[i].name);
            assert_int_equal(seat_act(seat, ACTION_ACCEPT).action, commands[i].action);
            assert_int_equal(ui_is_open(seat->ui), commands[i].stays_open);
            click_to(seat, commands[i].page);
            assert_int_equal(seat_click(seat, commands[i].name).action, commands[i].action);
            assert_int_equal(ui_is_open(seat->ui), commands[i].stays_open);
        }
        click_to(seat, "Game");
        assert_int_equal(seat_click(seat, "defaults").action, ACTION_RESTORE_DEFAULTS);
    }
}

static void every_screen_fits_at_every_size(void **state) {
    Seat *seat = *state;
    for (int size = 0; size < SEAT_SIZE_COUNT; size++) {
        seat_resize(seat, seat_sizes[size]);
        seat->offer.actions[ACTION_CLOSE_FILES] = size % 2;
        for (int page = 0; page < PAGE_COUNT; page++) {
            click_to(seat, page_label(page));
            seat_check_picture(seat);
        }
        seat_click(seat, "show-controls");
        seat_check_picture(seat);
        click_to(seat, "Game");
        seat_click(seat, "best-scores");
        seat_check_picture(seat);
    }
}

static void rows_follow_what_is_on_offer(void **state) {
    Seat *seat = *state;
    UiTarget target;
    seat_set_round(seat, ROUND_PLAYING);
    seat->offer.actions[ACTION_PLAY_BEST_ROUND] = seat->offer.actions[ACTION_NEXT_CAMERA] = false;
    click_to(seat, "Game");
    assert_false(seat_find(seat, "start-round", &target));
    assert_false(seat_find(seat, "best-replay", &target));
    assert_int_equal(seat_click(seat, "leave-round").action, ACTION_STOP_ROUND);
    click_to(seat, "World");
    assert_false(seat_find(seat, "next-camera", &target));
    click_to(seat, "Pictures");
    assert_int_equal(seat_click(seat, "next-picture").action, ACTION_NEXT_PICTURE);
}

static void going_back_returns_to_where_the_player_was(void **state) {
    Seat *seat = *state;
    steer_to(seat, "Controls", "show-controls");
    seat_act(seat, ACTION_ACCEPT);
    assert_string_equal(seat_focus(seat), "back");
    seat_act(seat, ACTION_BACK);
    assert_string_equal(seat_focus(seat), "show-controls");
    seat_act(seat, ACTION_BACK);
    assert_false(ui_is_open(seat->ui));

    seat_act(seat, ACTION_HELP);
    assert_true(ui_pauses(seat->ui));
    seat_act(seat, ACTION_HELP);
    assert_false(ui_is_open(seat->ui));
}

static void a_slider_follows_a_drag_beyond_its_ends(void **state) {
    Seat *seat = *state;
    UiTarget volume;
    click_to(seat, "Sound");
    assert_true(seat_find(seat, "volume", &volume));
    seat_point(seat, UI_PRESS, volume.position);
    assert_near(seat_point(seat, UI_MOVE, (vec2s){{1279, 700}}).value, 100, 0);
    assert_int_equal(seat_point(seat, UI_MOVE, (vec2s){{-50, 0}}).kind, UI_SET);
    seat_point(seat, UI_RELEASE, (vec2s){{-50, 0}});
    seat_point(seat, UI_MOVE, volume.position);
    assert_near(seat->settings.value[SETTING_VOLUME], 0, 0);
    assert_true(ui_is_open(seat->ui));
}

static void a_click_must_end_where_it_began(void **state) {
    Seat *seat = *state;
    UiTarget help, quit;
    click_to(seat, "Game");
    assert_true(seat_find(seat, "help", &help) && seat_find(seat, "quit", &quit));
    seat_point(seat, UI_PRESS, help.position);
    assert_int_equal(seat_point(seat, UI_RELEASE, quit.position).kind, UI_NOTHING);
    assert_int_equal(seat_point(seat, UI_RELEASE, quit.position).kind, UI_NOTHING);
    assert_true(seat_find(seat, "quit", &quit));

    seat_click_at(seat, (vec2s){{1200, 600}});
    assert_false(ui_is_open(seat->ui));
    assert_false(ui_covers(seat->ui, quit.position));
}

static void a_resting_pointer_leaves_the_focus_to_the_keys(void **state) {
    Seat *seat = *state;
    UiTarget help;
    click_to(seat, "Game");
    assert_true(seat_find(seat, "help", &help));
    seat_point(seat, UI_MOVE, help.position);
    assert_string_equal(seat_focus(seat), "help");
    seat_act(seat, ACTION_DOWN);
    seat_point(seat, UI_MOVE, help.position);
    assert_string_equal(seat_focus(seat), "defaults");
    ui_scroll(seat->ui, 1);
    assert_string_equal(seat_focus(seat), "help");
}

static void change_the_game(Seat *seat, Random *random) {
    for (int i = 0; i < 8; i++) seat->offer.actions[random_below(random, ACTION_COUNT)] ^= true;
    seat->offer.settings[SETTING_FULLSCREEN] = random_below(random, 2);
    seat->state.scheme = random_below(random, SCHEME_COUNT);
    seat->scores.count = random_below(random, SCORE_CAPACITY + 1);
    seat_set_round(seat, random_below(random, ROUND_OVER + 1));
    int width = random_below(random, 1 << random_below(random, 14));
    seat_resize(seat, (WindowSize){width, random_below(random, 1 << random_below(random, 14))});
}

static void random_input_never_loses_the_focus(void **state) {
    Seat *seat = *state;
    Random random = random_seeded(5, STREAM_ROUND);
    int choices = 0;
    for (int i = 0; i < 4000; i++) {
        UiTarget target = {0};
        ui_target(seat->ui, random_below(&random, 16), &target);
        int dice = random_below(&random, 40);
        UiChoice choice = {0};
        if (dice == 0)
            change_the_game(seat, &random);
        else if (dice < 4)
            choice = seat_act(seat, random_below(&random, ACTION_COUNT));
        else if (dice < 20)
            choice = seat_act(seat, ACTION_UP + random_below(&random, 5));
        else
            choice = seat_point(seat, dice % 3, target.position);
        choices += choice.kind != UI_NOTHING;
        if (ui_pauses(seat->ui))
            assert_string_not_equal(seat_focus(seat), "");
        else if (dice % 2)
            seat_act(seat, ACTION_MENU);
    }
    assert_true(choices > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SEAT_TEST(buttons_alone_reach_every_value_of_every_setting),
        SEAT_TEST(the_mouse_alone_changes_every_setting_at_every_size),
        SEAT_TEST(every_command_is_reached_by_buttons_and_by_the_mouse),
        SEAT_TEST(every_screen_fits_at_every_size),
        SEAT_TEST(rows_follow_what_is_on_offer),
        SEAT_TEST(going_back_returns_to_where_the_player_was),
        SEAT_TEST(a_slider_follows_a_drag_beyond_its_ends),
        SEAT_TEST(a_click_must_end_where_it_began),
        SEAT_TEST(a_resting_pointer_leaves_the_focus_to_the_keys),
        SEAT_TEST(random_input_never_loses_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "ui/seat.h"

#include <limits.h>
#include <string.h>

static void an_idle_overlay_needs_no_redrawing(void **state) {
    Seat *seat = *state;
    assert_int_equal(seat_wait(seat, 1)->quad_count, 0);
    assert_true(seat_is_still(seat));

    ui_act(seat->ui, ACTION_MENU);
    assert_true(ui_update(seat->ui, &seat->state, 0.05f));
    ui_paint(seat->ui);
    assert_true(ui_update(seat->ui, &seat->state, 0.05f));
    seat_wait(seat, 1);
    assert_true(seat_is_still(seat));
    assert_false(ui_update(seat->ui, &seat->state, 0.1f));

    /* A change stays due until it has been painted. */
    ui_act(seat->ui, ACTION_DOWN);
    assert_true(ui_update(seat->ui, &seat->state, 0));
    assert_true(ui_update(seat->ui, &seat->state, 0));
    ui_paint(seat->ui);
    assert_false(ui_update(seat->ui, &seat->state, 0));
}

static void whatever_fades_ends_with_a_clean_picture(void **state) {
    Seat *seat = *state;
    ui_show_hints(seat->ui);
    ui_show_error(seat->ui, "photo.heic: not a picture");
    ui_react(seat->ui, &(Event){.type = EVENT_CRATE, .position = {{0, 0, -5}}, .amount = 100});
    seat_point(seat, UI_MOVE, (vec2s){{600, 300}});
    assert_true(seat_wait(seat, 1)->quad_count > 50);
    seat_wait(seat, 30);
    assert_true(seat_is_still(seat));
    assert_int_equal(seat_wait(seat, 0)->quad_count, 0);
}

static void hints_go_early_once_they_are_followed(void **state) {
    Seat *seat = *state;
    ui_show_hints(seat->ui);
    seat_act(seat, ACTION_FIRE);
    ui_notice(seat->ui, &(Command){.type = COMMAND_WAKE});
    seat_act(seat, ACTION_MENU);
    seat_wait(seat, 30); /* no time passes for them while the menu is open */
    seat_act(seat, ACTION_BACK);
    seat->state.paused = true;
    seat_wait(seat, 30); /* nor in a pause */
    assert_true(seat_is_still(seat));
    seat->state.paused = false;
    assert_true(seat_wait(seat, 5)->quad_count > 0);
    ui_notice(seat->ui, &(Command){.type = COMMAND_TURN});
    assert_int_equal(seat_wait(seat, 2)->quad_count, 0);
}

static void without_the_hud_the_mouse_still_finds_the_menu(void **state) {
    Seat *seat = *state;
    seat->state.hud = false;
    seat->state.paused = true;
    seat_set_round(seat, ROUND_PLAYING);
    assert_int_equal(seat_wait(seat, 1)->quad_count, 0);
    seat_point(seat, UI_MOVE, (vec2s){{600, 300}});
    assert_true(seat_wait(seat, 1)->quad_count > 0);
    seat_click(seat, "menu");
    assert_true(ui_pauses(seat->ui));
    seat_click(seat, "resume");
    seat_set_round(seat, ROUND_OVER);
    seat_wait(seat, 2);
    assert_int_equal(seat_click(seat, "play-again").action, ACTION_START_ROUND);
}

static void only_a_kiosk_repeats_its_invitation(void **state) {
    Seat *seat = *state;
    seat->offer.invitation = INVITATION_ONCE;
    assert_true(seat_wait(seat, 2)->quad_count > 0);
    for (int kiosk = 0; kiosk < 2; kiosk++) {
        seat_wait(seat, 5);
        seat->offer.invitation = kiosk ? INVITATION_REPEATED : INVITATION_ONCE;
        int seconds_shown = 0;
        for (int second = 0; second < 100; second++)
            seconds_shown += seat_wait(seat, 1)->quad_count > 0;
        assert_between(seconds_shown, kiosk ? 10 : 0, kiosk ? 20 : 0);
    }
}

static void hints_round_and_result_fit_at_every_size(void **state) {
    Seat *seat = *state;
    seat->offer.badge = "Replay";
    seat->state.speed = 0.25f;
    seat->state.frame_seconds = 0.25f;
    for (int size = 0; size < SEAT_SIZE_COUNT; size++) {
        seat_set_round(seat, ROUND_NONE);
        seat->scores.count = size % 4 == 3 ? 0 : SCORE_CAPACITY;
        seat->state.scheme = size % SCHEME_COUNT;
        seat->state.show_frame_times = true;
        seat_resize(seat, seat_sizes[size]);
        ui_show_hints(seat->ui);
        seat_check_picture(seat);

        seat->offer.hints = NULL;
        seat->offer.countdown = 3;
        seat_check_picture(seat);
        seat->offer.countdown = 0;
        ui_ask_to_leave_round(seat->ui);
        seat_check_picture(seat);
        seat_act(seat, ACTION_BACK);

        seat->world.round = (Round){ROUND_PLAYING, 3600, 30, .score = 208000, .streak = 28};
        seat_set_round(seat, ROUND_PLAYING);
        seat_check_picture(seat);

        seat_set_round(seat, ROUND_OVER);
        seat->state.show_frame_times = false;
        seat_wait(seat, 1);
        assert_string_equal(seat_focus(seat), "play-again");
        seat_check_picture(seat);
    }
}

static vec2s middle_of_first_shape(const QuadBatch *batch) {
    const OverlayVertex *quad = batch->quads[0];
    assert_true(batch->quad_count > 0);
    return (vec2s){{(quad[0].position[0] + quad[3].position[0]) / 2,
                    (quad[0].position[1] + quad[3].position[1]) / 2}};
}

static void points_rise_from_the_crate(void **state) {
    Seat *seat = *state;
    ui_react(seat->ui, &(Event){.type = EVENT_CRATE, .position = {{2, -1, -10}}, .amount = 250});
    float pixels_per_metre = 360 / tanf(0.5f) / 10;
    vec2s early = middle_of_first_shape(seat_wait(seat, 0.1f));
    assert_near(early.x, 640 + 2 * pixels_per_metre, 1.5);
    assert_between(360 + pixels_per_metre - early.y, 0, 50);
    assert_true(middle_of_first_shape(seat_wait(seat, 0.8f)).y < early.y - 20);
}

static void a_result_survives_a_last_shot_then_takes_one_press(void **state) {
    Seat *seat = *state;
    seat_set_round(seat, ROUND_OVER);
    seat_wait(seat, 0.3f);
    assert_int_equal(seat_act(seat, ACTION_ACCEPT).kind, UI_NOTHING);
    seat_wait(seat, 1);
    assert_int_equal(seat_click_at(seat, (vec2s){{1200, 600}}).kind, UI_NOTHING);
    assert_true(ui_is_open(seat->ui));
    assert_false(ui_pauses(seat->ui));

    seat_act(seat, ACTION_MENU);
    seat_act(seat, ACTION_BACK);
    seat_wait(seat, 2);
    assert_int_equal(seat_act(seat, ACTION_ACCEPT).action, ACTION_START_ROUND);
    seat_wait(seat, 1);
    assert_false(ui_is_open(seat->ui));

    seat_set_round(seat, ROUND_PLAYING);
    seat_wait(seat, 1);
    seat_set_round(seat, ROUND_OVER);
    seat_wait(seat, 1);
    assert_int_equal(seat_act(seat, ACTION_BACK).action, ACTION_STOP_ROUND);
    assert_false(ui_is_open(seat->ui));
}

static void the_longest_errors_fit_at_every_size(void **state) {
    Seat *seat = *state;
    char text[3000] = {0};
    for (int i = 0; i < MESSAGE_CAPACITY + 1; i++) {
        memset(text, "W%\xff/"[i], sizeof text - 1);
        ui_show_error(seat->ui, text);
    }
    for (int size = 0; size < SEAT_SIZE_COUNT; size++) {
        seat_resize(seat, seat_sizes[size]);
        seat_check_picture(seat);
    }
}

static void remarks_replace_each_other_but_never_an_error(void **state) {
    Ui *ui = ((Seat *)*state)->ui;
    for (int i = 0; i < 2; i++) ui_show_error(ui, "a.png: damaged");
    ui_show_message(ui, "Rain");
    ui_show_message(ui, "Storm");
    assert_int_equal(ui->message_count, 2);
    assert_string_equal(ui->messages[0].text, "a.png: damaged");
    assert_string_equal(ui->messages[1].text, "Storm");
    messages_update(ui, 4);
    assert_int_equal(ui->message_count, 1);
    assert_true(ui->messages[0].is_error);
}

static void a_shortcut_says_what_it_changed(void **state) {
    Seat *seat = *state;
    Ui *ui = seat->ui;
    ui_act(ui, ACTION_NEXT_WEATHER);
    seat_wait(seat, 0);
    assert_int_equal(ui->message_count, 0);
    for (int weather = WEATHER_STORM; weather >= WEATHER_CLEAR; weather--) {
        seat->settings.value[SETTING_WEATHER] = weather;
        seat_wait(seat, 0);
        assert_string_equal(ui->messages[0].text, "Weather: Storm");
    }
    ui_act(ui, ACTION_NEXT_CAMERA);
    seat->state.camera = CAMERA_FREE;
    seat_wait(seat, 0);
    assert_string_equal(ui->messages[0].text, "Camera: Free");
}

static void numbers_are_grouped_in_thousands(void **state) {
    (void)state;
    char text[NUMBER_SIZE];
    assert_string_equal(theme_number(0, text), "0");
    assert_string_equal(theme_number(999, text), "999");
    assert_string_equal(theme_number(1005, text), "1,005");
    assert_string_equal(theme_number(INT_MAX, text), "2,147,483,647");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SEAT_TEST(an_idle_overlay_needs_no_redrawing),
        SEAT_TEST(whatever_fades_ends_with_a_clean_picture),
        SEAT_TEST(hints_go_early_once_they_are_followed),
        SEAT_TEST(without_the_hud_the_mouse_still_finds_the_menu),
        SEAT_TEST(only_a_kiosk_repeats_its_invitation),
        SEAT_TEST(hints_round_and_result_fit_at_every_size),
        SEAT_TEST(points_rise_from_the_crate),
        SEAT_TEST(a_result_survives_a_last_shot_then_takes_one_press),
        SEAT_TEST(the_longest_errors_fit_at_every_size),
        SEAT_TEST(a_shortcut_says_what_it_changed),
        SEAT_TEST(remarks_replace_each_other_but_never_an_error),
        cmocka_unit_test(numbers_are_grouped_in_thousands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

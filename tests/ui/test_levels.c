/* The level list, a level's HUD and cards, and the tally of a match. */
#include "base/integers.h"
#include "ui/seat.h"

#include <string.h>

static void win_every_level(Seat *seat) {
    for (int level = 0; level < campaign_count(); level++)
        seat->saved_game.best[level] = (LevelResult){3, 12};
}

static void open_list(Seat *seat) {
    ui_close(seat->ui);
    seat_act(seat, ACTION_LEVELS);
}

/* With all that a level can have, and the longest title. */
static void enter_crowded_level(Seat *seat) {
    Level *level = &seat->world.terrain.level;
    Attempt *attempt = &seat->world.attempt;
    *attempt = (Attempt){.state = ATTEMPT_PLAYING};
    for (int kind = 0; kind < SHOT_KIND_COUNT; kind++)
        level->puzzle.shots[kind] = attempt->shots_left[kind] = 4;
    for (int kind = GOAL_TOPPLE; kind < GOAL_KIND_COUNT; kind++) attempt->goals[kind] = 12;
    memset(level->title, 'n', sizeof level->title - 1);
    for (size_t i = 0; i + 1 < sizeof level->puzzle.hint; i++)
        level->puzzle.hint[i] = "wave "[i % 5];
    level->puzzle.par = 12;
    level->wind = (vec2s){{2, 1}};
    seat->offer.level = (LevelOffer){.is_on = true, .number = campaign_count()};
    seat->offer.hints = NULL;
    seat->offer.actions[ACTION_RETRY] = seat->offer.actions[ACTION_SHOW_ME] = true;
    memset(&seat->labels, 0, sizeof seat->labels);
}

static void every_level_is_reached_by_buttons_and_by_a_pointer(void **state) {
    Seat *seat = *state;
    win_every_level(seat);
    for (int size = 0; size < SEAT_SIZE_COUNT; size += 5) {
        seat_resize(seat, seat_sizes[size]);
        int columns = theme_is_wide(seat->ui->list) ? 4 : 2;
        for (int level = 0; level < campaign_count(); level++) {
            int page = level / LEVELS_PER_PAGE, place = level % LEVELS_PER_PAGE;
            open_list(seat);
            for (int i = 0; i < page * columns + place % columns; i++) seat_act(seat, ACTION_RIGHT);
            for (int i = 0; i < place / columns; i++) seat_act(seat, ACTION_DOWN);
            UiChoice choice = seat_act(seat, ACTION_ACCEPT);
            assert_true(choice.kind == UI_LEVEL && choice.level == level);

            open_list(seat);
            seat_click(seat, seat->ui->levels.entries[level - place].pond);
            choice = seat_click(seat, seat->ui->levels.entries[level].name);
            assert_true(choice.kind == UI_LEVEL && choice.level == level);
        }
    }
    open_list(seat);
    seat_act(seat, ACTION_UP);
    seat_act(seat, ACTION_UP);
    assert_int_equal(seat_act(seat, ACTION_ACCEPT).action, ACTION_MORE_PLAYERS);
}

static void the_list_opens_on_the_first_level_to_win_and_locks_later_ones(void **state) {
    Seat *seat = *state;
    assert_false(seat_wait(seat, 0)->has_pictures);
    seat->saved_game.best[0].stars = 1;
    open_list(seat);
    assert_true(seat_wait(seat, 1)->has_pictures);
    assert_string_equal(seat_focus(seat), campaign_entry(1 % campaign_count()).name);
    for (int level = 0; level < int_min(campaign_count(), LEVELS_PER_PAGE); level++) {
        open_list(seat);
        assert_int_equal(seat_click(seat, campaign_entry(level).name).kind,
                         level < 4 ? UI_LEVEL : UI_NOTHING);
    }
}

static void assert_big_enough_for_a_thumb(const Layout *layout) {
    assert_true(layout->count > 0);
    for (const Item *item = layout->items; item < layout->items + layout->count; item++) {
        assert_true(fminf(item->rect.width, item->rect.height) >= 52);
        for (const Item *other = layout->items; other < item; other++)
            assert_false(rect_contains(other->rect, rect_centre(item->rect)));
    }
}

static void every_screen_of_a_level_fits_at_every_size(void **state) {
    Seat *seat = *state;
    Ui *ui = seat->ui;
    win_every_level(seat);
    for (int size = 0; size < SEAT_SIZE_COUNT; size++) {
        seat->match.player_count = size % 2 ? 1 : PLAYER_CAPACITY;
        seat->offer.result_title = NULL;
        enter_crowded_level(seat);
        ui_close(ui);
        seat_resize(seat, seat_sizes[size]);
        seat_check_picture(seat);
        assert_int_equal(ui->buttons.count, SHOT_KIND_COUNT + 3);
        assert_big_enough_for_a_thumb(&ui->buttons);
        assert_int_equal(seat_click(seat, "stone").action, ACTION_STONE);

        seat->world.attempt.state = ATTEMPT_WON;
        seat->offer.result_title = "No way to win from here";
        seat->offer.level.ends_campaign = true;
        seat_wait(seat, 2);
        seat_check_picture(seat);
        assert_big_enough_for_a_thumb(&ui->layout);
        seat_click(seat, "finish");
        seat_wait(seat, 3);
        seat_check_picture(seat);

        seat_click(seat, "levels");
        seat_check_picture(seat);
        assert_big_enough_for_a_thumb(&ui->layout);
    }
}

static void a_match_goes_by_stars_then_shots_and_each_level_has_another_first(void **state) {
    (void)state;
    static const LevelResult results[2][3] = {{{2, 3}, {0, 0}, {2, 3}}, {{3, 2}, {3, 1}, {3, 2}}};
    static const int leaders[] = {-1, 2};
    Match match = {.player_count = 3};
    for (int level = 0; level < 2; level++) {
        match_begin_level(&match);
        for (int turn = 0; turn < 3; turn++) {
            match.turn = match_next_player(&match);
            assert_int_equal(match.turn, (level + turn) % 3);
            match_record(&match, results[level][turn]);
            match_record(&match, (LevelResult){3, 1}); /* nobody has two turns */
        }
        assert_int_equal(match_next_player(&match), -1);
        assert_int_equal(match_leader(&match), leaders[level]);
    }
    match_begin_level(&match);
    match_record(&match, (LevelResult){3, 1});
    match_begin_level(&match); /* before the others have had their turns */
    assert_true(match.players[1].total.stars == 3 && match.players[2].total.stars == 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SEAT_TEST(every_level_is_reached_by_buttons_and_by_a_pointer),
        SEAT_TEST(the_list_opens_on_the_first_level_to_win_and_locks_later_ones),
        SEAT_TEST(every_screen_of_a_level_fits_at_every_size),
        cmocka_unit_test(a_match_goes_by_stars_then_shots_and_each_level_has_another_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What is on the card that ends a level, and on the one that ends the campaign. */
#include "base/array.h"
#include "base/random.h"
#include "ui/captions.h"
#include "ui/icons.h"
#include "ui/ui_private.h"

#include <stdio.h>

#define CARD_WIDTH 440.0f
#define TITLE_HEIGHT 58.0f
#define TOTAL_HEIGHT 70.0f
#define ROW_HEIGHT 32.0f
#define STAR_SIZE 42.0f
#define STAR_PITCH (1.2f * STAR_SIZE)
#define STAR_SECONDS 0.25f

enum { MOST_BUTTONS = 3 };

static bool shows_stars(const UiState *state) {
    const Attempt *attempt = &state->world->attempt;
    return attempt->state == ATTEMPT_WON && !attempt->is_demonstration &&
           !match_is_on(state->match);
}

vec2s level_card_size(const UiState *state, Screen screen) {
    int rows = match_is_on(state->match) ? state->match->player_count : 0;
    if (screen == SCREEN_ENDING && rows == 0)
        rows = (campaign_count() + LEVELS_PER_PAGE - 1) / LEVELS_PER_PAGE;
    float total = screen == SCREEN_ENDING ? TOTAL_HEIGHT : 0;
    return (vec2s){{CARD_WIDTH, TITLE_HEIGHT + total + ROW_HEIGHT * (float)rows}};
}

/* --- Buttons: the first few of those on offer, with what a player most likely wants first */

static void add_button(Layout *layout, const Offer *offer, Item item) {
    if (!offer->actions[item.id] || layout->count == MOST_BUTTONS) return;
    if (offer->captions[item.id]) item.label = offer->captions[item.id];
    layout_add(layout, item);
}

void level_card_add_buttons(Layout *layout, const UiState *state, Screen screen) {
    static const Item levels = {ITEM_SCREEN, SCREEN_LEVELS, "levels", .label = "Levels"};
    static const Item leave = {ITEM_ACTION, ACTION_LEAVE_LEVEL, "free-play", .label = "Free play"};
    static const Item ending = {ITEM_SCREEN, SCREEN_ENDING, "finish", .label = "Finish"};
    static const Item next = {ITEM_ACTION, ACTION_NEXT_LEVEL, "next-level", .label = "Next level"};
    static const Item turn = {ITEM_ACTION, ACTION_NEXT_TURN, "next-turn", .label = "Next player"};
    static const Item retry = {ITEM_ACTION, ACTION_RETRY, "retry", .label = "Retry"};
    static const Item show = {ITEM_ACTION, ACTION_SHOW_ME, "show-me", .label = "Show me"};
    static const Item back = {ITEM_ACTION, ACTION_LEAVE_REPLAY, "leave-replay", .label = "Back"};
    const Offer *offer = state->offer;
    const Attempt *attempt = &state->world->attempt;
    bool moves_on =
        (attempt->state == ATTEMPT_WON && !attempt->is_demonstration) || match_is_on(state->match);
    if (screen == SCREEN_RESULT) {
        add_button(layout, offer, back);
        add_button(layout, offer, turn);
        if (offer->level.ends_campaign) layout_add(layout, ending);
        if (moves_on) add_button(layout, offer, next);
        add_button(layout, offer, retry);
        if (!moves_on && !attempt->is_demonstration) add_button(layout, offer, show);
    }
    bool in_campaign = offer->level.number > 0 && offer->actions[ACTION_LEVELS];
    if (layout->count < MOST_BUTTONS && in_campaign) layout_add(layout, levels);
    if (screen == SCREEN_ENDING || !in_campaign) add_button(layout, offer, leave);
    if (layout->count == 0)
        layout_add(layout, (Item){ITEM_SCREEN, SCREEN_MENU, "menu", .label = "Menu"});
}

/* --- Painting */

static void paint_heading(DrawList *list, Rect content, const char *title, const char *line) {
    float middle = rect_centre(content).x;
    TextStyle small =
        text_shrunk_to_fit(list, aligned(TEXT_SMALL, ALIGN_CENTRE), content.width, line);
    text_draw(list, middle, content.y + 10,
              text_shrunk_to_fit(list, aligned(TEXT_TITLE, ALIGN_CENTRE), content.width, title),
              title);
    text_draw(list, middle, content.y + 39, small, line);
}

/* They arrive one by one, each a little too large at first. */
static void paint_stars(DrawList *list, vec2s centre, int stars, float seconds) {
    for (int i = 0; i < MOST_STARS; i++) {
        vec2s at = {{centre.x + STAR_PITCH * (float)(i - 1), centre.y}};
        float share = glm_clamp_zo(seconds / STAR_SECONDS - (float)i);
        if (i >= stars || share < 1) icon_draw_star(list, at, STAR_SIZE, COLOUR_HOVER);
        if (i < stars) icon_draw_star(list, at, STAR_SIZE * glm_ease_back_out(share), COLOUR_GOLD);
    }
}

static void paint_row(DrawList *list, Rect row, Colour colour, const char *name,
                      const char *tally) {
    theme_divider(list, row.x, row.y, row.width);
    text_draw(list, row.x, rect_centre(row).y, coloured(TEXT_BODY, colour), name);
    text_draw(list, row.x + row.width, rect_centre(row).y,
              aligned(coloured(TEXT_BODY, COLOUR_GOLD), ALIGN_RIGHT), tally);
}

static void paint_players(DrawList *list, Rect row, const Match *match) {
    for (int i = 0; i < match->player_count; i++) {
        const Contestant *player = &match->players[i];
        char text[48];
        (void)snprintf(text, sizeof text, "%s%d in all", i == match_leader(match) ? "Leads, " : "",
                       player->total.stars);
        paint_row(list, row, theme_player_colour(i), caption_of_player(i), text);
        vec2s stars = {{row.x + 125, rect_centre(row).y}};
        if (player->has_played) icon_draw_stars(list, stars, 16, player->result.stars);
        int shots = player->result.shots;
        (void)snprintf(text, sizeof text, "%d shot%s", shots, shots == 1 ? "" : "s");
        const char *other = player->has_played ? "" : "To play";
        text_draw(list, stars.x + (player->has_played ? 42.0f : -25.0f), stars.y, TEXT_SMALL,
                  player->result.stars > 0 ? text : other);
        row.y += row.height;
    }
}

static void describe_result(const UiState *state, char *text, size_t size) {
    const Attempt *attempt = &state->world->attempt;
    GoalTally tally = attempt_tally(attempt);
    const char *note = state->offer->level.is_new_best ? "A new best" : state->offer->badge;
    if (attempt->is_demonstration)
        (void)snprintf(text, size, "Its shots stay marked while you try");
    else if (attempt->state == ATTEMPT_WON)
        (void)snprintf(text, size, "%d shot%s  ·  Par %d%s%s", attempt->shots,
                       attempt->shots == 1 ? "" : "s", state->world->terrain.level.puzzle.par,
                       note ? "  ·  " : "", note ? note : "");
    else if (attempt->failed == GOAL_PROTECT)
        (void)snprintf(text, size, "What has a heart over it must be kept safe");
    else
        (void)snprintf(text, size, "%d of %d done", tally.met, tally.needed);
}

/* Each piece has its own place, pace and colour, and falls past the window once. */
void level_card_paint_confetti(DrawList *list, float seconds) {
    enum { PIECES = 220 };
    float opacity = list->opacity;
    Random random = random_seeded(1, STREAM_EFFECTS);
    for (int i = 0; i < PIECES; i++) {
        float x = random_between(&random, 0.05f, 0.95f) * list->width;
        float start = random_between(&random, 0, 5), fall = random_between(&random, 3, 6);
        float spin = random_between(&random, -6, 6) * seconds, share = (seconds - start) / fall;
        if (share <= 0 || share >= 1) continue;
        vec2s at = {{x + 14 * sinf(0.6f * spin), glm_lerp(MARGIN, list->height - MARGIN, share)}};
        vec2s half = {{4 * cosf(spin), 4 * sinf(spin)}};
        list->opacity = theme_fade(seconds - start, fall);
        draw_line(list, glms_vec2_sub(at, half), glms_vec2_add(at, half), 4.5f,
                  theme_player_colour(i % PLAYER_CAPACITY));
    }
    list->opacity = opacity;
}

static void paint_ponds(Ui *ui, Rect row) {
    for (int first = 0; first < ui->levels.count; first += LEVELS_PER_PAGE) {
        char text[TALLY_SIZE];
        level_list_tally(ui, first, LEVELS_PER_PAGE, text);
        paint_row(ui->list, row, COLOUR_TEXT, ui->levels.entries[first].pond, text);
        row.y += row.height;
    }
}

static void paint_ending(Ui *ui, Rect content, Rect row) {
    const UiState *state = &ui->state;
    char tally[TALLY_SIZE];
    bool has_all =
        level_list_tally(ui, 0, ui->levels.count, tally) == MOST_STARS * ui->levels.count;
    int leader = match_is_on(state->match) ? match_leader(state->match) : -1;
    char text[64] = "The ponds are calm again";
    if (leader >= 0) (void)snprintf(text, sizeof text, "%s wins", caption_of_player(leader));
    paint_heading(ui->list, content, text,
                  has_all ? "Every star is yours. Thank you for playing!"
                          : "Thank you for playing! There are stars still to win.");
    TextStyle large = {.size = 44, .colour = COLOUR_GOLD, WEIGHT_BOLD, ALIGN_CENTRE};
    text_draw(ui->list, rect_centre(content).x, row.y + TOTAL_HEIGHT / 2 - 4, large, tally);
    row.y += TOTAL_HEIGHT;
    if (match_is_on(state->match))
        paint_players(ui->list, row, state->match);
    else
        paint_ponds(ui, row);
}

void level_card_paint(Ui *ui, Rect content) {
    const UiState *state = &ui->state;
    Rect row = {content.x, content.y + TITLE_HEIGHT, content.width, ROW_HEIGHT};
    if (ui->screen == SCREEN_ENDING) {
        paint_ending(ui, content, row);
        return;
    }
    char line[128];
    describe_result(state, line, sizeof line);
    bool is_still = settings_on(state->settings, SETTING_REDUCED_MOTION);
    /* The stars are beside the heading, since a low card hides less of the pond. */
    if (shows_stars(state)) {
        float width = MOST_STARS * STAR_PITCH;
        content.width -= width;
        paint_stars(ui->list, (vec2s){{content.x + content.width + width / 2, content.y + 23}},
                    state->world->attempt.stars, is_still ? INFINITY : ui->age - RESULT_DELAY);
    }
    if (state->offer->result_title)
        paint_heading(ui->list, content, state->offer->result_title, line);
    if (match_is_on(state->match)) paint_players(ui->list, row, state->match);
}

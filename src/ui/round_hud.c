#include "ui/round_hud.h"

#include "sim/units.h"
#include "ui/indicators.h"
#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

#define AWARD_SECONDS 1.6f
#define BRIEFING_SECONDS 4.0f
#define BAR_WIDTH 340.0f
#define BAR_HEIGHT 78.0f
#define GAUGE_TOP (MARGIN + 63)

void round_hud_react(RoundHud *hud, const Event *event) {
    if (event->type == EVENT_ROUND_START) *hud = (RoundHud){.briefing_left = BRIEFING_SECONDS};
    if (event->type != EVENT_CRATE) return;
    hud->awards[hud->next_award] = (Award){event->position, (int)event->amount, AWARD_SECONDS};
    hud->next_award = (hud->next_award + 1) % AWARD_CAPACITY;
}

void round_hud_advance(RoundHud *hud, const Round *round, float seconds) {
    hud->briefing_left = fmaxf(hud->briefing_left - seconds, 0);
    for (int i = 0; i < AWARD_CAPACITY; i++)
        hud->awards[i].seconds_left = fmaxf(hud->awards[i].seconds_left - seconds, 0);
    float behind = ((float)round->score - hud->counted) * expf(-10 * seconds) - 100 * seconds;
    hud->counted = (float)round->score - (round_hud_is_animating(hud) ? fmaxf(behind, 0) : 0);
}

bool round_hud_is_animating(const RoundHud *hud) {
    int latest = (hud->next_award + AWARD_CAPACITY - 1) % AWARD_CAPACITY;
    return hud->briefing_left > 0 || hud->awards[latest].seconds_left > 0;
}

static void paint_award(DrawList *list, const Award *award, const UiState *state) {
    vec2s point;
    if (!view_project(&state->view, list->width / list->height, award->position, &point)) return;
    float age = AWARD_SECONDS - award->seconds_left;
    float rise =
        settings_on(state->settings, SETTING_REDUCED_MOTION) ? 0.6f : 1 - expf(-2.5f * age);
    /* A hit that is out of view is shown at the nearest edge. */
    float x = glm_clamp((1 + point.x) / 2 * list->width, 70, list->width - 70);
    float y = glm_clamp((1 - point.y) / 2 * list->height, 200, list->height) - 30 - 64 * rise;

    char number[NUMBER_SIZE], text[NUMBER_SIZE + 1];
    (void)snprintf(text, sizeof text, "+%s", theme_number(award->points, number));
    TextStyle style = {.size = 26, .colour = COLOUR_GOLD, FACE_BOLD, ALIGN_CENTRE};
    float width = text_width(list, style, text) + 24;
    list->opacity = theme_fade(age, AWARD_SECONDS);
    theme_chip(list, (Box){x - width / 2, y - 19, width, 38}, 19);
    text_draw(list, x, y, style, text);
    list->opacity = 1;
}

void round_hud_paint_awards(DrawList *list, const RoundHud *hud, const UiState *state) {
    for (int i = 0; i < AWARD_CAPACITY; i++)
        if (hud->awards[i].seconds_left > 0) paint_award(list, &hud->awards[i], state);
}

static void paint_figure(DrawList *list, float x, const char *caption, const char *figure,
                         Colour colour) {
    TextStyle style = {.size = 26, .colour = colour, FACE_BOLD, ALIGN_CENTRE};
    style.tabular = strchr(figure, ':'); /* a running clock must not jiggle */
    text_draw(list, x, MARGIN + 17, aligned(TEXT_CAPTION, ALIGN_CENTRE), caption);
    text_draw(list, x, MARGIN + 42, style, figure);
}

static void paint_gauge(DrawList *list, float x, float share, Colour colour) {
    Box box = {x - 36, GAUGE_TOP, 72, 3};
    draw_box(list, box, (BoxStyle){.colour = COLOUR_TRACK, .radius = 2});
    box.width *= glm_clamp_zo(share);
    if (share > 0) draw_box(list, box, (BoxStyle){.colour = colour, .radius = 2});
}

/* A light for each step of the multiplier. */
static void paint_streak(DrawList *list, float x, int streak) {
    for (int i = 0; i < ROUND_MAX_MULTIPLIER; i++)
        draw_box(list,
                 (Box){x + 15 * ((float)i - ROUND_MAX_MULTIPLIER / 2.0f) + 2, GAUGE_TOP, 11, 3},
                 (BoxStyle){.colour = i < streak ? COLOUR_GOLD : COLOUR_TRACK, .radius = 2});
}

static void paint_supply(DrawList *list, float x, const char *caption, const char *figure,
                         float share) {
    bool low = share <= 1.0f / 6;
    paint_figure(list, x, caption, figure, low ? COLOUR_ALERT : COLOUR_TEXT);
    paint_gauge(list, x, share, low ? COLOUR_ALERT : COLOUR_ACCENT);
}

float round_hud_paint(DrawList *list, const RoundHud *hud, const Round *round) {
    float middle = list->width / 2, side = 0.34f * BAR_WIDTH;
    int seconds = (round->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char text[64];
    theme_chip(list, (Box){middle - BAR_WIDTH / 2, MARGIN, BAR_WIDTH, BAR_HEIGHT}, 14);
    (void)snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    paint_supply(list, middle - side, "TIME", text, (float)round->ticks_left / ROUND_TICKS);
    paint_figure(list, middle, "SCORE", theme_number((int)lroundf(hud->counted), text),
                 COLOUR_GOLD);
    paint_streak(list, middle, round->streak);
    paint_supply(list, middle + side, "MISSILES", theme_number(round->missiles_left, text),
                 (float)round->missiles_left / ROUND_MISSILES);

    float y = MARGIN + BAR_HEIGHT + 8;
    if (round->streak > 1) {
        (void)snprintf(text, sizeof text, "%d in a row  ·  points ×%d", round->streak,
                       round_multiplier(round));
        return indicator_paint(list, y, COLOUR_GOLD, text);
    }
    if (hud->briefing_left > 0) {
        list->opacity = theme_fade(BRIEFING_SECONDS - hud->briefing_left, BRIEFING_SECONDS);
        y = indicator_paint(list, y, COLOUR_TEXT, "Hit the crates: aim where they will be");
        list->opacity = 1;
    }
    return y;
}

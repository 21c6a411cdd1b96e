/* What is shown during a round: the countdown, the time, score, missiles and streak, and the points
 * that rise from a hit. */
#include "ui/ui_private.h"

#include <stdio.h>
#include <string.h>

#define POPUP_SECONDS 1.6f
#define BRIEFING_SECONDS 4.0f
#define BAR_WIDTH 340.0f
#define BAR_HEIGHT 78.0f
#define GAUGE_TOP (MARGIN + 63)

void ui_react(Ui *ui, const Event *event) {
    RoundHud *hud = &ui->round_hud;
    if (event->type == EVENT_ROUND_START) *hud = (RoundHud){.briefing_left = BRIEFING_SECONDS};
    if (event->type != EVENT_CRATE) return;
    hud->popups[hud->next_popup] = (ScorePopup){event->position, (int)event->amount, POPUP_SECONDS};
    hud->next_popup = (hud->next_popup + 1) % POPUP_CAPACITY;
}

void round_hud_update(RoundHud *hud, const Round *round, float seconds) {
    hud->briefing_left = fmaxf(hud->briefing_left - seconds, 0);
    for (int i = 0; i < POPUP_CAPACITY; i++)
        hud->popups[i].seconds_left = fmaxf(hud->popups[i].seconds_left - seconds, 0);
    float behind = ((float)round->score - hud->counted) * expf(-10 * seconds) - 100 * seconds;
    int latest = (hud->next_popup + POPUP_CAPACITY - 1) % POPUP_CAPACITY;
    bool is_counting = hud->briefing_left > 0 || hud->popups[latest].seconds_left > 0;
    hud->counted = (float)round->score - (is_counting ? fmaxf(behind, 0) : 0);
}

static void paint_popup(DrawList *list, const ScorePopup *popup, const UiState *state) {
    vec2s at;
    if (!hud_locate(list, state, popup->position, &at)) return;
    float age = POPUP_SECONDS - popup->seconds_left;
    float rise =
        settings_on(state->settings, SETTING_REDUCED_MOTION) ? 0.6f : 1 - expf(-2.5f * age);
    /* A hit that is out of view is shown at the nearest edge. */
    float x = glm_clamp(at.x, 70, list->width - 70);
    float y = glm_clamp(at.y, 200, list->height) - 30 - 64 * rise;

    char number[NUMBER_SIZE], text[NUMBER_SIZE + 1];
    (void)snprintf(text, sizeof text, "+%s", theme_number(popup->points, number));
    TextStyle style = {.size = 26, .colour = COLOUR_GOLD, WEIGHT_BOLD, ALIGN_CENTRE};
    float width = text_width(list, style, text) + 24;
    list->opacity = theme_fade(age, POPUP_SECONDS);
    theme_chip(list, (Rect){x - width / 2, y - 19, width, 38}, 19);
    text_draw(list, x, y, style, text);
    list->opacity = 1;
}

static void paint_stat(DrawList *list, float x, const char *caption, const char *figure,
                       Colour colour) {
    TextStyle style = {.size = 26, .colour = colour, WEIGHT_BOLD, ALIGN_CENTRE};
    style.tabular = strchr(figure, ':'); /* a running clock must not jiggle */
    text_draw(list, x, MARGIN + 17, aligned(TEXT_CAPTION, ALIGN_CENTRE), caption);
    text_draw(list, x, MARGIN + 42, style, figure);
}

static void paint_gauge(DrawList *list, float x, float share, Colour colour) {
    Rect rect = {x - 36, GAUGE_TOP, 72, 3};
    draw_rect(list, rect, (ShapeStyle){.colour = COLOUR_TRACK, .radius = 2});
    rect.width *= glm_clamp_zo(share);
    if (share > 0) draw_rect(list, rect, (ShapeStyle){.colour = colour, .radius = 2});
}

/* A light for each step of the multiplier. */
static void paint_streak(DrawList *list, float x, int streak) {
    for (int i = 0; i < ROUND_MAX_MULTIPLIER; i++)
        draw_rect(list,
                  (Rect){x + 15 * ((float)i - ROUND_MAX_MULTIPLIER / 2.0f) + 2, GAUGE_TOP, 11, 3},
                  (ShapeStyle){.colour = i < streak ? COLOUR_GOLD : COLOUR_TRACK, .radius = 2});
}

static void paint_stat_with_gauge(DrawList *list, float x, const char *caption, const char *figure,
                                  float share) {
    bool low = share <= 1.0f / 6;
    paint_stat(list, x, caption, figure, low ? COLOUR_ALERT : COLOUR_TEXT);
    paint_gauge(list, x, share, low ? COLOUR_ALERT : COLOUR_ACCENT);
}

/* Returns the y below it. */
static float paint_round(DrawList *list, const RoundHud *hud, const Round *round) {
    float middle = list->width / 2, side = 0.34f * BAR_WIDTH;
    int seconds = (round->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char text[64];
    theme_chip(list, (Rect){middle - BAR_WIDTH / 2, MARGIN, BAR_WIDTH, BAR_HEIGHT}, 14);
    (void)snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    paint_stat_with_gauge(list, middle - side, "TIME", text,
                          (float)round->ticks_left / ROUND_TICKS);
    paint_stat(list, middle, "SCORE", theme_number((int)lroundf(hud->counted), text), COLOUR_GOLD);
    paint_streak(list, middle, round->streak);
    paint_stat_with_gauge(list, middle + side, "MISSILES", theme_number(round->missiles_left, text),
                          (float)round->missiles_left / ROUND_MISSILES);

    float y = MARGIN + BAR_HEIGHT + 8;
    if (round->streak > 1) {
        (void)snprintf(text, sizeof text, "%d in a row  ·  points ×%d", round->streak,
                       round_multiplier(round));
        return hud_paint_badge(list, y, COLOUR_GOLD, text);
    }
    if (hud->briefing_left > 0) {
        list->opacity = theme_fade(BRIEFING_SECONDS - hud->briefing_left, BRIEFING_SECONDS);
        y = hud_paint_badge(list, y, COLOUR_TEXT, "Hit the crates: aim where they will be");
        list->opacity = 1;
    }
    return y;
}

/* Returns the y below it. */
static float paint_countdown(DrawList *list, float seconds) {
    float middle = list->width / 2;
    TextStyle figure = {.size = 60, .colour = COLOUR_GOLD, WEIGHT_BOLD, ALIGN_CENTRE};
    char text[NUMBER_SIZE];
    Rect rect = {middle - 200, MARGIN, 400, 148};
    theme_chip(list, rect, 14);
    text_draw(list, middle, MARGIN + 44, figure, theme_number((int)ceilf(seconds), text));
    text_draw(list, middle, MARGIN + 96, aligned(TEXT_TITLE, ALIGN_CENTRE),
              "Sink the floating crates");
    text_draw(list, middle, MARGIN + 124, aligned(TEXT_SMALL, ALIGN_CENTRE),
              "The red target scores nothing, and ends a streak");
    return rect.y + rect.height + 8;
}

/* An arrow over each crate until one is hit, and a warning on a target that is aimed at. */
static void paint_marks(DrawList *list, const UiState *state) {
    const World *world = state->world;
    for (const Body *body = world->bodies.list; body < world->bodies.list + world->bodies.count;
         body++) {
        vec2s at;
        if (!hud_locate(list, state,
                        glms_vec3_muladds(GLMS_YUP, 0.7f * body->size, body->pose.centre), &at))
            continue;
        float miss =
            glms_vec2_distance(on_ground(body->pose.centre), on_ground(world->launcher.aim));
        if (body->kind == BODY_CRATE && world->round.hits == 0) {
            vec2s left = {{at.x - 9, at.y - 14}}, tip = {{at.x, at.y - 4}},
                  right = {{at.x + 9, at.y - 14}};
            draw_line(list, left, tip, 8, COLOUR_ON_ACCENT);
            draw_line(list, right, tip, 8, COLOUR_ON_ACCENT);
            draw_line(list, left, tip, 4.5f, COLOUR_GOLD);
            draw_line(list, right, tip, 4.5f, COLOUR_GOLD);
        } else if (body->kind == BODY_TARGET && miss < body->size / 2) {
            TextStyle style = {.size = 14, .colour = COLOUR_ALERT, WEIGHT_BOLD, ALIGN_CENTRE};
            theme_chip(list, (Rect){at.x - 46, at.y - 28, 92, 26}, 13);
            text_draw(list, at.x, at.y - 15, style, "No points");
        }
    }
}

/* --- The whole */

void round_hud_paint_popups(Ui *ui) {
    for (int i = 0; i < POPUP_CAPACITY; i++)
        if (ui->round_hud.popups[i].seconds_left > 0)
            paint_popup(ui->list, &ui->round_hud.popups[i], &ui->state);
}

float round_hud_paint(Ui *ui, float y) {
    const UiState *state = &ui->state;
    bool in_round = state->world->round.phase == ROUND_PLAYING;
    if (in_round || state->offer->countdown > 0) paint_marks(ui->list, state);
    if (in_round) y = paint_round(ui->list, &ui->round_hud, &state->world->round);
    if (state->offer->countdown > 0) y = paint_countdown(ui->list, state->offer->countdown);
    return y;
}

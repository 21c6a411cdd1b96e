#include "ui/hints.h"

#include "base/array.h"
#include "ui/captions.h"
#include "ui/theme.h"

#define ROW_HEIGHT 31.0f
#define KEY_ROOM 190.0f

enum { HINT_CAPACITY = 6 };

static int choose(const UiState *state, Action chosen[HINT_CAPACITY]) {
    static const Action range[] = {ACTION_AIM,  ACTION_FIRE, ACTION_TOUCH,
                                   ACTION_LOOK, ACTION_MENU, ACTION_OPEN_FILES};
    static const Action picture[] = {ACTION_AIM,          ACTION_TOUCH, ACTION_NEXT_WEATHER,
                                     ACTION_NEXT_PICTURE, ACTION_MENU,  ACTION_OPEN_FILES};
    const Action *wanted = state->world->settings.scene == SCENE_RANGE ? range : picture;
    int count = 0;
    /* Only a stick needs explaining as a way to aim. */
    for (int i = state->device == DEVICE_GAMEPAD ? 0 : 1; i < ARRAY_COUNT(range); i++)
        if (caption_of(wanted[i], state)) chosen[count++] = wanted[i];
    return count;
}

void hints_start(Hints *hints) {
    *hints = (Hints){.life = 20};
}

void hints_notice(Hints *hints, const Command *command) {
    switch (command->type) {
    case COMMAND_AIM: hints->tried[ACTION_AIM] = true; break;
    case COMMAND_FIRE: hints->tried[ACTION_FIRE] = true; break;
    case COMMAND_TURN: hints->tried[ACTION_LOOK] = true; break;
    case COMMAND_DROP:
    case COMMAND_WAKE: hints->tried[ACTION_TOUCH] = true; break;
    default: break;
    }
}

bool hints_showing(const Hints *hints) {
    return hints->age < hints->life;
}

void hints_advance(Hints *hints, const UiState *state, float seconds) {
    if (hints->age > 0 && !glms_vec2_eqv(hints->cursor, state->cursor))
        hints->tried[ACTION_AIM] = true;
    hints->cursor = state->cursor;
    hints->age += seconds;
    Action chosen[HINT_CAPACITY];
    int count = choose(state, chosen), tried = 0;
    for (int i = 0; i < count; i++)
        tried += hints->tried[chosen[i]] || chosen[i] == ACTION_OPEN_FILES;
    if (tried == count) hints->life = fminf(hints->life, hints->age + 1.5f);
}

static void paint_tick(DrawList *list, float x, float y) {
    vec2s foot = {{x + 4, y + 4}};
    draw_line(list, (vec2s){{x, y}}, foot, 2, COLOUR_ACCENT);
    draw_line(list, foot, (vec2s){{x + 11, y - 4}}, 2, COLOUR_ACCENT);
}

void hints_paint(DrawList *list, const Hints *hints, const UiState *state, float bottom) {
    Action chosen[HINT_CAPACITY];
    int count = choose(state, chosen);
    if (count == 0) return;
    const char(*keys)[LABEL_SIZE] = state->labels->text[state->device];
    float keys_width = 0, captions_width = 0;
    for (int i = 0; i < count; i++) {
        keys_width = fmaxf(keys_width, theme_keys_width(list, keys[chosen[i]], KEY_ROOM));
        captions_width =
            fmaxf(captions_width, text_width(list, TEXT_BODY, caption_of(chosen[i], state)));
    }
    Box box = {0, 0, captions_width + keys_width + 68, (float)count * ROW_HEIGHT + 18};
    box.x = list->width - MARGIN - box.width;
    box.y = bottom - box.height;

    list->opacity = theme_fade(hints->age, hints->life);
    theme_chip(list, box, 12);
    for (int i = 0; i < count; i++) {
        bool tried = hints->tried[chosen[i]];
        float y = box.y + 9 + ((float)i + 0.5f) * ROW_HEIGHT;
        if (tried)
            paint_tick(list, box.x + 15, y);
        else
            draw_circle(list, (vec2s){{box.x + 20.5f, y}},
                        (BoxStyle){.colour = COLOUR_QUIET, .radius = 4.5f, .stroke = 1.5f});
        text_draw(list, box.x + 37, y, coloured(TEXT_BODY, tried ? COLOUR_QUIET : COLOUR_TEXT),
                  caption_of(chosen[i], state));
        theme_keys(list, box.x + 54 + captions_width, y, ALIGN_LEFT, keys[chosen[i]], KEY_ROOM);
    }
    list->opacity = 1;
}

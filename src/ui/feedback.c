#include "ui/feedback.h"

#include "ui/captions.h"

#include <stdio.h>

#define CAMERA SETTING_COUNT

static double value_of(Setting subject, const UiState *state) {
    return subject == CAMERA ? state->camera : state->settings->value[subject];
}

void feedback_await(Feedback *feedback, Action action, const UiState *state) {
    switch (action) {
    case ACTION_NEXT_CAMERA: feedback->subject = CAMERA; break;
    case ACTION_NEXT_WEATHER: feedback->subject = SETTING_WEATHER; break;
    case ACTION_WATER_MODEL: feedback->subject = SETTING_WATER_MODEL; break;
    case ACTION_WATER_LIGHT: feedback->subject = SETTING_WATER_LIGHT; break;
    default: return;
    }
    feedback->waiting = true;
    feedback->before = value_of(feedback->subject, state);
}

void feedback_update(Feedback *feedback, Messages *messages, const UiState *state) {
    Setting subject = feedback->subject;
    if (!feedback->waiting || value_of(subject, state) == feedback->before) return;
    feedback->waiting = false;

    char value[SETTING_TEXT_CAPACITY], text[2 * SETTING_TEXT_CAPACITY];
    if (subject == CAMERA)
        (void)snprintf(text, sizeof text, "Camera: %s", caption_of_camera(state->camera));
    else
        (void)snprintf(text, sizeof text, "%s: %s", setting_table[subject].label,
                       caption_of_value(subject, value_of(subject, state), value));
    messages_add(messages, text, false);
}

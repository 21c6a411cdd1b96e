#include "ui/condition.h"

bool condition_holds(Condition condition, const UiState *state) {
    bool in_round = state->world->round.phase == ROUND_PLAYING;
    bool on_range = state->world->settings.scene == SCENE_RANGE;
    switch (condition) {
    case NOT_IN_KIOSK: return !state->kiosk;
    case IN_ROUND: return in_round && !state->replaying;
    case IN_REPLAY: return in_round && state->replaying;
    case NOT_IN_ROUND: return !in_round;
    case WITH_REPLAY: return state->has_replay;
    case ON_RANGE: return on_range;
    case WITH_SLIDES: return state->slide_show && !on_range;
    case WITH_OWN_MODEL: return state->own_model && on_range;
    case WITH_OWN_FILES: return (state->own_model || state->own_pictures) && !state->kiosk;
    default: return true;
    }
}

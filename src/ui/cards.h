/* The cards: help, the best scores, a round's result, and a new model. Each has a
 * row of buttons at its foot, which are its only items. */
#pragma once

#include "ui/layout.h"

void help_arrange(Layout *layout, const DrawList *list, const UiState *state);
void help_paint(DrawList *list, const Layout *layout, const UiState *state);

void best_scores_arrange(Layout *layout, const DrawList *list, const UiState *state);
void best_scores_paint(DrawList *list, const Layout *layout, const UiState *state);

void result_arrange(Layout *layout, const DrawList *list, const UiState *state);
void result_paint(DrawList *list, const Layout *layout, const UiState *state);

void new_model_arrange(Layout *layout, const DrawList *list, const UiState *state);
void new_model_paint(DrawList *list, const Layout *layout, const UiState *state);

/* Centres a card with this much room for its content, and spreads the items along its foot. */
void card_place(Layout *layout, const DrawList *list, float width, float height);
Box card_content(const Layout *layout);
/* The panel and its buttons. */
void card_paint(DrawList *list, const Layout *layout);

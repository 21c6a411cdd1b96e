/* What the menu offers: a page for the game, then one for each group of the settings table. */
#pragma once

#include "ui/layout.h"

enum { PAGE_GAME, PAGE_COUNT = 1 + GROUP_RUN };

const char *page_label(int page);
/* Adds the rows that make sense just now, without placing them. */
void page_add_rows(Layout *layout, int page, const UiState *state);

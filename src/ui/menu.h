/* The menu: a panel at the left, so that most of the picture shows what each change does. */
#pragma once

#include "ui/pages.h"

/* The items are a tab for each page, then the page's rows, then the cross that closes it. */
enum { MENU_FIRST_ROW = PAGE_COUNT };

void menu_arrange(Layout *layout, const DrawList *list, const UiState *state, int page);
/* `hovered` is the item under the pointer, or -1. */
void menu_paint(DrawList *list, const Layout *layout, const UiState *state, int page, int hovered);

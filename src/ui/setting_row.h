/* The control at the right of a setting's row: a switch, a choice between arrows, or a slider. */
#pragma once

#include "ui/layout.h"

bool setting_row_is_slider(Setting setting);
/* False over a slider's label, where a click only selects the row. */
bool setting_row_is_control(const Item *row, vec2s point);
/* What a click or a drag at `x` makes of `value`. */
double setting_row_value_at(const Item *row, double value, float x);
/* A place where a click changes `value`. */
vec2s setting_row_target(const Item *row, double value);

void setting_row_paint(DrawList *list, const Item *row, double value, bool has_focus);

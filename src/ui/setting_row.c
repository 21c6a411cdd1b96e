#include "ui/setting_row.h"

#include "ui/captions.h"
#include "ui/theme.h"

#define CHOICE_WIDTH 150.0f
#define TRACK_WIDTH 104.0f

/* The last `width` of the row, inside its padding. */
static Box control_box(const Item *row, float width) {
    return (Box){row->box.x + row->box.width - 14 - width, row->box.y, width, row->box.height};
}

static float slider_fraction(Setting setting, double value) {
    return (float)setting_nearest_position(setting, value) /
           (float)(setting_position_count(setting) - 1);
}

bool setting_row_is_slider(Setting setting) {
    SettingKind kind = setting_table[setting].kind;
    /* Dragging through displays would move the window from under the pointer. */
    return (kind == KIND_INTEGER || kind == KIND_NUMBER) && setting != SETTING_DISPLAY;
}

bool setting_row_is_control(const Item *row, vec2s point) {
    return !setting_row_is_slider(row->id) || point.x > control_box(row, TRACK_WIDTH).x - 12;
}

double setting_row_value_at(const Item *row, double value, float x) {
    if (setting_row_is_slider(row->id)) {
        float fraction = glm_clamp_zo((x - control_box(row, TRACK_WIDTH).x) / TRACK_WIDTH);
        float last = (float)(setting_position_count(row->id) - 1);
        return setting_value_at(row->id, (int)lroundf(fraction * last));
    }
    float left_arrow = control_box(row, CHOICE_WIDTH).x + 4;
    return setting_step(row->id, value, fabsf(x - left_arrow) < 24 ? -1 : 1);
}

vec2s setting_row_target(const Item *row, double value) {
    if (!setting_row_is_slider(row->id)) return box_centre(control_box(row, 8));
    Box track = control_box(row, TRACK_WIDTH);
    float fraction = slider_fraction(row->id, value);
    fraction += fraction < 0.5f ? 0.3f : -0.3f;
    return (vec2s){{track.x + fraction * track.width, box_centre(track).y}};
}

static void paint_switch(DrawList *list, const Item *row, bool on) {
    vec2s centre = box_centre(control_box(row, 36));
    draw_line(list, (vec2s){{centre.x - 8, centre.y}}, (vec2s){{centre.x + 8, centre.y}}, 20,
              on ? COLOUR_ACCENT : COLOUR_TRACK);
    draw_circle(list, (vec2s){{centre.x + (on ? 8.0f : -8.0f), centre.y}},
                (BoxStyle){.colour = on ? COLOUR_ON_ACCENT : COLOUR_QUIET, .radius = 7});
}

static void paint_choice(DrawList *list, const Item *row, const char *text, bool has_focus) {
    Box box = control_box(row, CHOICE_WIDTH);
    vec2s centre = box_centre(box);
    Colour arrows = has_focus ? COLOUR_ACCENT : 0x66767fffu;
    theme_chevron(list, (vec2s){{box.x + 4, centre.y}}, -1, arrows);
    theme_chevron(list, (vec2s){{box.x + box.width - 4, centre.y}}, 1, arrows);
    TextStyle style = coloured(TEXT_BODY, has_focus ? COLOUR_TEXT : COLOUR_QUIET);
    text_draw(list, centre.x, centre.y, aligned(style, ALIGN_CENTRE), text);
}

static void paint_slider(DrawList *list, const Item *row, float fraction, const char *text,
                         bool has_focus) {
    Box box = control_box(row, TRACK_WIDTH);
    float y = box_centre(box).y, knob = box.x + fraction * box.width;
    draw_line(list, (vec2s){{box.x, y}}, (vec2s){{box.x + box.width, y}}, 4, COLOUR_TRACK);
    draw_line(list, (vec2s){{box.x, y}}, (vec2s){{knob, y}}, 4, COLOUR_ACCENT);
    draw_circle(list, (vec2s){{knob, y}},
                (BoxStyle){.colour = COLOUR_TEXT, .radius = has_focus ? 7.5f : 6});
    TextStyle style = coloured(TEXT_BODY, has_focus ? COLOUR_TEXT : COLOUR_QUIET);
    text_draw(list, box.x - 16, y, aligned(style, ALIGN_RIGHT), text);
}

void setting_row_paint(DrawList *list, const Item *row, double value, bool has_focus) {
    char text[SETTING_TEXT_CAPACITY];
    if (setting_table[row->id].kind == KIND_SWITCH)
        paint_switch(list, row, value != 0);
    else if (setting_row_is_slider(row->id))
        paint_slider(list, row, slider_fraction(row->id, value),
                     caption_of_value(row->id, value, text), has_focus);
    else
        paint_choice(list, row, caption_of_value(row->id, value, text), has_focus);
}

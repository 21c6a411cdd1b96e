#include "ui/cards.h"

#include "ui/theme.h"

#define BUTTON_HEIGHT 40.0f
#define BUTTON_WIDTH 200.0f
#define BUTTON_GAP 12.0f
#define FOOT (BUTTON_GAP + BUTTON_HEIGHT)

void card_place(Layout *layout, const DrawList *list, float width, float height) {
    float outer_width = fminf(width + 2 * PADDING, list->width - 2 * MARGIN);
    float outer_height = fminf(height + FOOT + 2 * PADDING, list->height - MARGIN);
    layout->panel = (Box){(list->width - outer_width) / 2, (list->height - outer_height) / 2,
                          outer_width, outer_height};

    Box content = card_content(layout);
    float count = (float)layout->count;
    float pitch = fminf(BUTTON_WIDTH + BUTTON_GAP, (content.width + BUTTON_GAP) / count);
    float left = box_centre(content).x - (pitch * count - BUTTON_GAP) / 2;
    for (int i = 0; i < layout->count; i++)
        layout->items[i].box =
            (Box){left + pitch * (float)i, content.y + content.height + BUTTON_GAP,
                  pitch - BUTTON_GAP, BUTTON_HEIGHT};
}

Box card_content(const Layout *layout) {
    Box content = box_inset(layout->panel, PADDING, PADDING);
    content.height -= FOOT;
    return content;
}

void card_paint(DrawList *list, const Layout *layout) {
    theme_panel(list, layout->panel);
    for (int i = 0; i < layout->count; i++)
        theme_button(list, layout->items[i].box, layout->items[i].label, i == layout->focus);
}

void new_model_arrange(Layout *layout, const DrawList *list, const UiState *state) {
    (void)state;
    layout_add(layout, (Item){ITEM_ACTION, ACTION_TEST_FLIGHT, "test-flight", .label = "Fire it"});
    layout_add(layout,
               (Item){ITEM_ACTION_IN_MENU, ACTION_TURN_MODEL, "turn-model", .label = "Turn it"});
    card_place(layout, list, 340, 16);
    /* At the foot of the window, clear of the launcher. */
    float drop = list->height - MARGIN - layout->panel.height - layout->panel.y;
    layout->panel.y += drop;
    for (int i = 0; i < layout->count; i++) layout->items[i].box.y += drop;
}

void new_model_paint(DrawList *list, const Layout *layout, const UiState *state) {
    (void)state;
    Box content = card_content(layout);
    card_paint(list, layout);
    text_draw(list, box_centre(content).x, content.y + 4, aligned(TEXT_BODY, ALIGN_CENTRE),
              "Is its nose pointing at the sky?");
}

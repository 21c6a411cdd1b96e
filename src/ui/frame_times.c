#include "ui/frame_times.h"

#include "ui/theme.h"

#include <stdio.h>

#define BUDGET (1000.0f / 60)
#define CHART_WIDTH 180.0f
#define CHART_HEIGHT 36.0f

void frame_times_add(FrameTimes *times, float seconds) {
    times->milliseconds[times->next] = 1000 * seconds;
    times->next = (times->next + 1) % FRAME_TIME_CAPACITY;
    if (times->count < FRAME_TIME_CAPACITY) times->count++;
    if (times->next % 15 != 1) return;
    times->mean = times->worst = 0;
    for (int i = 0; i < times->count; i++) {
        times->mean += times->milliseconds[i] / (float)times->count;
        times->worst = fmaxf(times->worst, times->milliseconds[i]);
    }
}

void frame_times_paint(DrawList *list, const FrameTimes *times) {
    Box box = {list->width - MARGIN - CHART_WIDTH - 24, list->height - MARGIN - FRAME_TIMES_HEIGHT,
               CHART_WIDTH + 24, FRAME_TIMES_HEIGHT};
    float left = box.x + 12, foot = box.y + box.height - 12;
    char text[32];
    theme_chip(list, box, 12);
    (void)snprintf(text, sizeof text, "%.1f ms", (double)times->mean);
    text_draw(list, left, box.y + 18, TEXT_BODY, text);
    (void)snprintf(text, sizeof text, "worst %.1f", (double)times->worst);
    text_draw(list, left + CHART_WIDTH, box.y + 19, aligned(TEXT_SMALL, ALIGN_RIGHT), text);

    float tallest = fmaxf(1.25f * BUDGET, times->worst), pitch = CHART_WIDTH / FRAME_TIME_CAPACITY;
    for (int age = 1; age <= times->count; age++) {
        float time =
            times->milliseconds[(times->next + FRAME_TIME_CAPACITY - age) % FRAME_TIME_CAPACITY];
        float height = CHART_HEIGHT * fminf(time / tallest, 1);
        Colour colour = time > 2 * BUDGET ? COLOUR_ALERT : COLOUR_GOLD;
        /* Each bar overlaps the next a little, so that no gap opens between them at any scale. */
        draw_box(
            list,
            (Box){left + CHART_WIDTH - (float)age * pitch, foot - height, pitch + 0.7f, height},
            (BoxStyle){.colour = time > 1.05f * BUDGET ? colour : COLOUR_ACCENT});
    }
    draw_box(list, (Box){left, foot - CHART_HEIGHT * BUDGET / tallest, CHART_WIDTH, 1},
             (BoxStyle){.colour = 0xffffff70});
}

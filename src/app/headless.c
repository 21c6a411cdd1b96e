#include "app/headless.h"

#include "app/report.h"
#include "platform/system.h"
#include "sim/units.h"

static void update_overlay(Show *show, Nanoseconds time) {
    if (!show->stage.ui) return;
    UiState state = show_ui_state(show);
    ui_update(show->stage.ui, &state, clock_seconds(time));
}

bool headless_run(Show *show, Error *error) {
    if (show->game.end_tick == UINT64_MAX)
        report_problem("without --seconds, this runs until Ctrl-C");
    update_overlay(show, 0);
    while (!show_is_over(show) && !interrupt_requested()) {
        Nanoseconds time =
            show->recorder ? recorder_frame_time(show->recorder) : SECOND / TICKS_PER_SECOND;
        show_advance(show, time, false);
        update_overlay(show, time);
        if (show->recorder && !show_record_frame(show, error)) return false;
    }
    return true;
}

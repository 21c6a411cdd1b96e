/* What the renderer draws, judged by properties that hold however its look is tuned.
 *
 *     test_frames [PATTERN]     runs the tests whose names match, where * is anything */
#include "render/easel.h"
#include "render/frame_tests.h"

static int open_as_software(void **state) {
    (void)state;
    easel_open("llvmpipe", NULL);
    return !renderer_is_software(easel.renderer);
}

/* Which gets multisampling. */
static int open_as_hardware(void **state) {
    (void)state;
    easel_open("Graphics card", NULL);
    return renderer_is_software(easel.renderer);
}

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest in_software[] = {
        easel_test(a_slope_shifts_the_bed_as_refraction_does),
        easel_test(a_drop_displaces_the_bed_under_its_ring_and_nowhere_else),
        easel_test(crests_brighten_the_bed_and_troughs_darken_it),
        easel_test(a_ring_throws_a_bright_ring_on_the_bed),
        easel_test(a_ring_on_a_picture_is_round_in_any_window),
        easel_test(the_target_shows_where_a_mirror_would_put_it),
        easel_test(every_weather_hour_ground_and_quality_is_drawn_whole),
        easel_test(a_hit_a_splash_and_a_round_are_drawn_whole),
        easel_test(any_view_in_any_window_is_drawn_whole),
        easel_test(the_wildest_water_is_drawn_whole),
        easel_test(a_frame_owes_nothing_to_those_before_it),
        easel_test(a_crate_is_where_the_view_says_at_every_quality_and_shape),
        easel_test(every_quality_shows_the_same_scene),
        easel_test(nothing_jumps_where_a_shader_s_clock_wraps),
        easel_test(the_sixtieth_day_looks_and_moves_like_the_first),
        easel_test(rapid_fire_flashes_at_most_three_times_a_second),
        easel_test(reduced_motion_shows_no_flash),
    };
    const struct CMUnitTest in_hardware[] = {
        easel_test(multisampling_smooths_an_edge_and_may_be_refused),
        easel_test(a_hit_a_splash_and_a_round_are_drawn_whole),
        easel_test(any_view_in_any_window_is_drawn_whole),
        easel_test(every_quality_shows_the_same_scene),
    };
    int failures = cmocka_run_group_tests(in_software, open_as_software, easel_close);
    return failures + cmocka_run_group_tests(in_hardware, open_as_hardware, easel_close);
}

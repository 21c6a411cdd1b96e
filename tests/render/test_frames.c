/* What the renderer draws, judged by properties that hold however its look is tuned.
 *
 *     test_frames [PATTERN]     runs the tests whose names match, where * is anything */
#include "render/frame_tests.h"
#include "render/harness.h"

static int open_as_software(void **state) {
    (void)state;
    harness_open("llvmpipe", NULL);
    return !renderer_is_software(harness.renderer);
}

/* Which gets multisampling. */
static int open_as_hardware(void **state) {
    (void)state;
    harness_open("Graphics card", NULL);
    return renderer_is_software(harness.renderer);
}

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest in_software[] = {
        harness_test(a_slope_shifts_the_bed_as_snell_s_law_says),
        harness_test(a_slope_shifts_a_picture_as_snell_s_law_says),
        harness_test(a_caustic_is_as_bright_as_the_ratio_of_areas_says),
        harness_test(a_drop_displaces_the_bed_under_its_ring_and_nowhere_else),
        harness_test(crests_brighten_the_bed_and_troughs_darken_it),
        harness_test(a_ring_throws_a_bright_ring_on_the_bed),
        harness_test(a_ring_on_a_picture_is_round_in_any_window),
        harness_test(a_reflection_is_as_far_below_the_water_as_its_source_is_above),
        harness_test(the_target_shows_where_a_mirror_would_put_it),
        harness_test(every_weather_hour_ground_and_quality_is_drawn_whole),
        harness_test(a_hit_a_splash_and_a_round_are_drawn_whole),
        harness_test(any_view_in_any_window_is_drawn_whole),
        harness_test(the_wildest_water_is_drawn_whole),
        harness_test(a_frame_owes_nothing_to_those_before_it),
        harness_test(viewports_share_a_renderer_and_keep_their_own_sizes_and_slides),
        harness_test(a_crate_is_where_the_view_says_at_every_quality_and_shape),
        harness_test(every_quality_shows_the_same_scene),
        harness_test(a_body_s_silhouette_is_its_shape_s),
        harness_test(a_body_is_drawn_between_its_poses),
        harness_test(a_board_shrinks_away_and_a_held_body_is_brighter),
        harness_test(a_sunk_body_is_seen_where_refraction_puts_it),
        harness_test(a_body_shades_the_land_and_the_bed),
        harness_test(a_burst_target_goes_with_its_shadow_and_comes_back),
        harness_test(the_swell_fades_in_without_a_jump),
        harness_test(a_hull_meets_the_water_at_the_swell_s_height),
        harness_test(a_crest_runs_up_the_beach_and_a_trough_does_not),
        harness_test(heights_are_red_above_and_blue_below_in_both_scenes),
        harness_test(the_wireframe_is_lines_that_the_water_moves),
        harness_test(nothing_jumps_where_a_shader_s_clock_wraps),
        harness_test(the_sixtieth_day_looks_and_moves_like_the_first),
        harness_test(rapid_fire_flashes_at_most_three_times_a_second),
        harness_test(reduced_motion_shows_no_flash),
    };
    const struct CMUnitTest in_hardware[] = {
        harness_test(multisampling_smooths_an_edge_and_may_be_refused),
        harness_test(a_hit_a_splash_and_a_round_are_drawn_whole),
        harness_test(any_view_in_any_window_is_drawn_whole),
        harness_test(every_quality_shows_the_same_scene),
    };
    int failures = cmocka_run_group_tests(in_software, open_as_software, harness_close);
    return failures + cmocka_run_group_tests(in_hardware, open_as_hardware, harness_close);
}

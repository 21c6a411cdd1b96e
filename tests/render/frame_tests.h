/* The tests that share a harness. test_frames.c runs them. */
#pragma once

/* optics.c */
void a_slope_shifts_the_bed_as_snell_s_law_says(void **state);
void a_slope_shifts_a_picture_as_snell_s_law_says(void **state);
void a_caustic_is_as_bright_as_the_ratio_of_areas_says(void **state);
void a_drop_displaces_the_bed_under_its_ring_and_nowhere_else(void **state);
void crests_brighten_the_bed_and_troughs_darken_it(void **state);
void a_ring_throws_a_bright_ring_on_the_bed(void **state);
void a_ring_on_a_picture_is_round_in_any_window(void **state);
void a_reflection_is_as_far_below_the_water_as_its_source_is_above(void **state);
void the_target_shows_where_a_mirror_would_put_it(void **state);

/* soundness.c */
void every_weather_hour_ground_and_quality_is_drawn_whole(void **state);
void a_hit_a_splash_and_a_round_are_drawn_whole(void **state);
void any_view_in_any_window_is_drawn_whole(void **state);
void the_wildest_water_is_drawn_whole(void **state);
void a_frame_owes_nothing_to_those_before_it(void **state);
void viewports_share_a_renderer_and_keep_their_own_sizes_and_slides(void **state);

/* quality.c */
void a_crate_is_where_the_view_says_at_every_quality_and_shape(void **state);
void every_quality_shows_the_same_scene(void **state);
void multisampling_smooths_an_edge_and_may_be_refused(void **state);

/* toys.c */
void a_body_s_silhouette_is_its_shape_s(void **state);
void a_body_is_drawn_between_its_poses(void **state);
void a_board_shrinks_away_and_a_held_body_is_brighter(void **state);
void a_sunk_body_is_seen_where_refraction_puts_it(void **state);
void a_body_shades_the_land_and_the_bed(void **state);
void a_burst_target_goes_with_its_shadow_and_comes_back(void **state);

/* swell.c */
void the_swell_fades_in_without_a_jump(void **state);
void a_hull_meets_the_water_at_the_swell_s_height(void **state);
void a_crest_runs_up_the_beach_and_a_trough_does_not(void **state);
void heights_are_red_above_and_blue_below_in_both_scenes(void **state);
void the_wireframe_is_lines_that_the_water_moves(void **state);

/* time.c */
void nothing_jumps_where_a_shader_s_clock_wraps(void **state);
void the_sixtieth_day_looks_and_moves_like_the_first(void **state);
void rapid_fire_flashes_at_most_three_times_a_second(void **state);
void reduced_motion_shows_no_flash(void **state);

/* The tests that share a harness: a table for each file, which ends with an empty one.
 * test_frames.c runs them. */
#pragma once

#include "render/harness.h"

extern const struct CMUnitTest optics_tests[], caustics_tests[], underwater_tests[],
    soundness_tests[], quality_tests[], toys_tests[], swell_tests[], time_tests[], life_tests[],
    structures_tests[], ground_tests[], foliage_tests[], light_tests[], effects_tests[];

/* These run as on a graphics card. */
void multisampling_smooths_an_edge_and_may_be_refused(void **state);
void a_hit_a_splash_and_a_round_are_drawn_whole(void **state);
void any_view_in_any_window_is_drawn_whole(void **state);
void every_quality_shows_the_same_scene(void **state);
void a_render_scale_enlarges_a_smaller_frame(void **state);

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
    static const struct CMUnitTest *const tables[] = {
        optics_tests, caustics_tests, underwater_tests, soundness_tests, quality_tests,
        toys_tests,   swell_tests,    time_tests,       life_tests,      structures_tests,
        ground_tests, foliage_tests,  light_tests,      effects_tests,   NULL};
    static struct CMUnitTest in_software[256];
    size_t count = 0;
    for (int i = 0; tables[i]; i++)
        for (const struct CMUnitTest *test = tables[i]; test->name; test++)
            in_software[count++] = *test;
    const struct CMUnitTest in_hardware[] = {
        harness_test(multisampling_smooths_an_edge_and_may_be_refused),
        harness_test(a_hit_a_splash_and_a_round_are_drawn_whole),
        harness_test(any_view_in_any_window_is_drawn_whole),
        harness_test(every_quality_shows_the_same_scene),
        harness_test(a_render_scale_enlarges_a_smaller_frame),
    };
    int failures =
        _cmocka_run_group_tests("in_software", in_software, count, open_as_software, harness_close);
    return failures + cmocka_run_group_tests(in_hardware, open_as_hardware, harness_close);
}

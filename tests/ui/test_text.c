#include "ui/text.h"

#include "unit.h"

#include <string.h>

#define STYLE ((TextStyle){.size = 20, .colour = 0xffffffff})

static int create(void **state) {
    Error error;
    *state = draw_list_create(&error);
    return *state ? 0 : -1;
}

static int destroy(void **state) {
    draw_list_destroy(*state);
    return 0;
}

static uint32_t picture_of(DrawList *list, const char *text) {
    draw_list_begin(list, 1000, 1000, 1);
    text_draw(list, 0, 50, STYLE, text);
    return draw_list_hash(list);
}

static uint32_t wrapped_picture_of(DrawList *list, float width, int lines, const char *text) {
    draw_list_begin(list, 1000, 1000, 1);
    text_draw_wrapped(list, (Rect){0, 0, width, (float)lines * STYLE.size * TEXT_LEADING}, STYLE,
                      text);
    return draw_list_hash(list);
}

/* In square pixels. */
static double ink_of(DrawList *list, Glyph glyph) {
    double ink = 0;
    for (int y = 0; y < glyph.height; y++)
        for (int x = 0; x < glyph.width; x++)
            ink += font_atlas(list->font)->pixels[glyph.y + y][glyph.x + x] / 255.0;
    return ink;
}

static void a_character_is_one_glyph_however_many_bytes(void **state) {
    DrawList *list = *state;
    picture_of(list, "aéЖ…池🌧");
    assert_int_equal(list->batch.quad_count, 6);
    assert_int_not_equal(picture_of(list, "é"), picture_of(list, "è"));
    picture_of(list, "%s%n%%");
    assert_int_equal(list->batch.quad_count, 6);
}

static void bad_bytes_become_question_marks(void **state) {
    DrawList *list = *state;
    assert_int_equal(picture_of(list, "caf\xe9.png"), picture_of(list, "caf?.png"));
    assert_int_equal(picture_of(list, "\x80\xff"), picture_of(list, "??"));
    assert_int_equal(picture_of(list, "x\xe2\x82"), picture_of(list, "x??"));
    assert_int_equal(picture_of(list, "x\xc0\x80y"), picture_of(list, "x?y"));
    assert_int_equal(picture_of(list, "x\xed\xa0\x80y"), picture_of(list, "x?y"));
    assert_int_equal(picture_of(list, "x\xf4\x90\x80\x80y"), picture_of(list, "x?y"));
    assert_int_equal(picture_of(list, "x\t\x1by"), picture_of(list, "x  y"));
}

static void pairs_are_kerned_and_tabular_digits_are_not(void **state) {
    DrawList *list = *state;
    float apart = text_width(list, STYLE, "A") + text_width(list, STYLE, "V");
    assert_between(text_width(list, STYLE, "AV"), 0.85f * apart, 0.98f * apart);
    TextStyle tabular = STYLE;
    tabular.tabular = true;
    assert_near(text_width(list, tabular, "1:17"), text_width(list, tabular, "0:40"), 1e-3);
}

static void glyphs_are_rasterised_at_the_size_drawn(void **state) {
    DrawList *list = *state;
    int letter = font_find(list->font, WEIGHT_BOLD, '@');
    Glyph small = font_glyph(list->font, WEIGHT_BOLD, letter, 100, 0);
    Glyph large = font_glyph(list->font, WEIGHT_BOLD, letter, 400, 0);
    assert_near(ink_of(list, large) / ink_of(list, small), 16, 0.3);
}

static void every_glyph_that_a_file_name_can_reach_is_drawn(void **state) {
    DrawList *list = *state;
    int with_ink = 0;
    for (uint32_t character = 0; character < 0x2800; character++) {
        font_make_room(list->font);
        int index = font_find(list->font, WEIGHT_REGULAR, character);
        Glyph glyph = font_glyph(list->font, WEIGHT_REGULAR, index, 45, 0);

        with_ink += ink_of(list, glyph) > 0;
    }
    assert_between(with_ink, 0x2800 - 100, 0x2800 - 1); /* all but the many kinds of space */
}

static void a_second_frame_rasterises_nothing(void **state) {
    DrawList *list = *state;
    Atlas *atlas = font_atlas(list->font);
    picture_of(list, "Ripple Range");
    assert_true(atlas->dirty_top < atlas->dirty_bottom);
    atlas->dirty_top = atlas->dirty_bottom;
    picture_of(list, "Ripple Range");
    assert_int_equal(atlas->dirty_top, atlas->dirty_bottom);
}

static void a_long_resize_never_runs_out_of_glyphs(void **state) {
    DrawList *list = *state;
    for (int step = 0; step < 300; step++) {
        draw_list_begin(list, 1000, 1000, 0.5f + 0.02f * (float)step);
        text_draw(list, 0, 0, STYLE, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        assert_int_equal(list->batch.quad_count, 26);
    }
    assert_int_equal(font_atlas(list->font)->pixels[0][0], 255);
}

static void lines_break_at_spaces_slashes_and_in_long_words(void **state) {
    DrawList *list = *state;
    float width = text_width(list, STYLE, "nnnnnnnn") + 1;
    assert_int_equal(wrapped_picture_of(list, width, 9, "nnn nnn   nnn/nnnnnnnnnnn"),
                     wrapped_picture_of(list, 900, 9, "nnn nnn\nnnn/\nnnnnnnnn\nnnn"));
    wrapped_picture_of(list, 0, 9, "abc");
    assert_int_equal(list->batch.quad_count, 3);
}

static void an_overlong_message_keeps_its_start_and_its_cause(void **state) {
    DrawList *list = *state;
    const char *text = "name\nb\nc\nd\ne\ncause";
    assert_int_equal(wrapped_picture_of(list, 900, 4, text),
                     wrapped_picture_of(list, 900, 4, "name\n…\ne\ncause"));
    assert_near(text_measure_wrapped(list, 900, 4, STYLE, text).y, 4 * 20 * TEXT_LEADING, 1e-3);
}

static void a_full_list_drops_what_is_left(void **state) {
    DrawList *list = *state;
    char text[QUAD_CAPACITY + 100] = {0};
    memset(text, 'x', sizeof text - 1);
    picture_of(list, text);
    assert_int_equal(list->batch.quad_count, QUAD_CAPACITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_is_one_glyph_however_many_bytes),
        cmocka_unit_test(bad_bytes_become_question_marks),
        cmocka_unit_test(pairs_are_kerned_and_tabular_digits_are_not),
        cmocka_unit_test(glyphs_are_rasterised_at_the_size_drawn),
        cmocka_unit_test(every_glyph_that_a_file_name_can_reach_is_drawn),
        cmocka_unit_test(a_second_frame_rasterises_nothing),
        cmocka_unit_test(a_long_resize_never_runs_out_of_glyphs),
        cmocka_unit_test(lines_break_at_spaces_slashes_and_in_long_words),
        cmocka_unit_test(an_overlong_message_keeps_its_start_and_its_cause),
        cmocka_unit_test(a_full_list_drops_what_is_left),
    };
    return cmocka_run_group_tests(tests, create, destroy);
}

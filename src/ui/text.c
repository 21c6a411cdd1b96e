#include "ui/text.h"

#include "base/text.h"

/* Walks along a line a glyph at a time. Lengths are in ems. */
typedef struct {
    const Font *font;
    TextStyle style;
    const char *next;
    uint32_t character;
    int glyph;
    float left, right; /* where that glyph is drawn, and where the line now ends */
} TextCursor;

typedef struct {
    const char *start, *end, *rest;
    float width; /* in points */
} Line;

static uint32_t decode_utf8(const char **text) {
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0] < ' ' || bytes[0] == 0x7f ? ' ' : bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) return '?';
    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fu >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return '?';
        character = character << 6 | (bytes[i] & 0x3f);
    }
    *text += more;
    return utf8_character_length(bytes) ? character : '?';
}

static bool is_tabular(const TextCursor *cursor, uint32_t character) {
    return cursor->style.tabular && character >= '0' && character <= '9';
}

static void cursor_advance(TextCursor *cursor) {
    FontWeight weight = cursor->style.weight;
    uint32_t character = decode_utf8(&cursor->next);
    int glyph = font_find(cursor->font, weight, character);
    if (cursor->character) cursor->right += cursor->style.tracking;
    if (cursor->character && !is_tabular(cursor, character) &&
        !is_tabular(cursor, cursor->character))
        cursor->right += font_kerning(cursor->font, weight, cursor->glyph, glyph);

    float advance = font_advance(cursor->font, weight, glyph), cell = advance;
    if (is_tabular(cursor, character))
        cell = font_advance(cursor->font, weight, font_find(cursor->font, weight, '0'));
    cursor->left = cursor->right + (cell - advance) / 2;
    cursor->right += cell;
    cursor->character = character;
    cursor->glyph = glyph;
}

static Line whole_line(const DrawList *list, TextStyle style, const char *text) {
    TextCursor cursor = {.font = list->font, .style = style, .next = text};
    while (*cursor.next) cursor_advance(&cursor);
    return (Line){text, cursor.next, cursor.next, cursor.right * style.size};
}

/* As much as fits, but always at least one character. */
static Line first_line(const DrawList *list, float width, TextStyle style, const char *text) {
    TextCursor cursor = {.font = list->font, .style = style, .next = text};
    Line line = {text, text, text, 0}, at_break = line;
    while (*cursor.next && *cursor.next != '\n') {
        cursor_advance(&cursor);
        line.rest = cursor.next;
        if (cursor.character != ' ') {
            if (cursor.right * style.size > width && line.end > text) {
                line.rest = line.end;
                return at_break.end > text ? at_break : line;
            }
            line.end = cursor.next;
            line.width = cursor.right * style.size;
        }
        if (cursor.character == ' ' || cursor.character == '/' || cursor.character == '\\')
            at_break = line;
    }
    if (*line.rest == '\n') line.rest++;
    return line;
}

static void draw_text_line(DrawList *list, float x, float y, TextStyle style, Line line) {
    float em = style.size * list->scale;
    float left = roundf((x - line.width * alignment_fraction(style.alignment)) * list->scale);
    float baseline =
        roundf(y * list->scale + font_capital_height(list->font, style.weight) * em / 2);
    for (TextCursor cursor = {.font = list->font, .style = style, .next = line.start};
         cursor.next < line.end;) {
        cursor_advance(&cursor);
        float exact = cursor.left * em, whole = floorf(exact);
        Glyph glyph = font_glyph(list->font, style.weight, cursor.glyph, em, exact - whole);
        draw_glyph(list, glyph, left + whole, baseline, style.colour);
    }
}

float text_width(const DrawList *list, TextStyle style, const char *text) {
    return whole_line(list, style, text).width;
}

float text_draw(DrawList *list, float x, float y, TextStyle style, const char *text) {
    Line line = whole_line(list, style, text);
    draw_text_line(list, x, y, style, line);
    return line.width;
}

static int count_lines(const DrawList *list, float width, TextStyle style, const char *text,
                       float *widest) {
    int count = 0;
    for (*widest = 0; *text; count++) {
        Line line = first_line(list, width, style, text);
        *widest = fmaxf(*widest, line.width);
        text = line.rest;
    }
    return count;
}

vec2s text_measure_wrapped(const DrawList *list, float width, int line_limit, TextStyle style,
                           const char *text) {
    float widest;
    int count = count_lines(list, width, style, text, &widest);
    if (count > line_limit) count = line_limit;
    /* The hair's breadth keeps rounding from breaking the widest line when it is drawn. */
    return (vec2s){{widest + 0.01f, (float)count * style.size * TEXT_LEADING}};
}

void text_draw_wrapped(DrawList *list, Rect rect, TextStyle style, const char *text) {
    float leading = style.size * TEXT_LEADING, widest;
    int room = (int)(rect.height / leading + 0.01f);
    int excess = count_lines(list, rect.width, style, text, &widest) - room;
    float x = rect.x + rect.width * alignment_fraction(style.alignment);
    for (int row = 0; row < room && *text; row++) {
        Line line = first_line(list, rect.width, style, text);
        text = line.rest;
        if (row == 1 && room > 2 && excess > 0) {
            for (; excess > 0; excess--) text = first_line(list, rect.width, style, text).rest;
            line = whole_line(list, style, "…");
        }
        draw_text_line(list, x, rect.y + ((float)row + 0.5f) * leading, style, line);
    }
}

TextStyle text_shrunk_to_fit(const DrawList *list, TextStyle style, float width, const char *text) {
    float needed = text_width(list, style, text);
    if (needed > width) style.size *= fmaxf(width, 1) / needed;
    return style;
}

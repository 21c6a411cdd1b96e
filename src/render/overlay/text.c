#include "render/overlay/text.h"

#include "base/text.h"

/* Walks along a line a glyph at a time. Lengths are in ems. */
typedef struct {
    const Font *font;
    TextStyle style;
    const char *next;
    uint32_t character;
    int glyph;
    float left, right; /* where that glyph is drawn, and where the line now ends */
} Pen;

typedef struct {
    const char *start, *end, *rest;
    float width; /* in points */
} Line;

static uint32_t take_character(const char **text) {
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

static bool is_tabular(const Pen *pen, uint32_t character) {
    return pen->style.tabular && character >= '0' && character <= '9';
}

static void pen_advance(Pen *pen) {
    Face face = pen->style.face;
    uint32_t character = take_character(&pen->next);
    int glyph = font_find(pen->font, face, character);
    if (pen->character) pen->right += pen->style.tracking;
    if (pen->character && !is_tabular(pen, character) && !is_tabular(pen, pen->character))
        pen->right += font_kerning(pen->font, face, pen->glyph, glyph);

    float advance = font_advance(pen->font, face, glyph), cell = advance;
    if (is_tabular(pen, character))
        cell = font_advance(pen->font, face, font_find(pen->font, face, '0'));
    pen->left = pen->right + (cell - advance) / 2;
    pen->right += cell;
    pen->character = character;
    pen->glyph = glyph;
}

static Line whole_line(const DrawList *list, TextStyle style, const char *text) {
    Pen pen = {.font = list->font, .style = style, .next = text};
    while (*pen.next) pen_advance(&pen);
    return (Line){text, pen.next, pen.next, pen.right * style.size};
}

/* As much as fits, but always at least one character. */
static Line first_line(const DrawList *list, float width, TextStyle style, const char *text) {
    Pen pen = {.font = list->font, .style = style, .next = text};
    Line line = {text, text, text, 0}, at_break = line;
    while (*pen.next && *pen.next != '\n') {
        pen_advance(&pen);
        line.rest = pen.next;
        if (pen.character != ' ') {
            if (pen.right * style.size > width && line.end > text) {
                line.rest = line.end;
                return at_break.end > text ? at_break : line;
            }
            line.end = pen.next;
            line.width = pen.right * style.size;
        }
        if (pen.character == ' ' || pen.character == '/' || pen.character == '\\') at_break = line;
    }
    if (*line.rest == '\n') line.rest++;
    return line;
}

static void draw_text_line(DrawList *list, float x, float y, TextStyle style, Line line) {
    float em = style.size * list->scale;
    float left = roundf((x - line.width * (float)style.alignment / 2) * list->scale);
    float baseline = roundf(y * list->scale + font_capital_height(list->font, style.face) * em / 2);
    for (Pen pen = {.font = list->font, .style = style, .next = line.start}; pen.next < line.end;) {
        pen_advance(&pen);
        float exact = pen.left * em, whole = floorf(exact);
        Glyph glyph = font_glyph(list->font, style.face, pen.glyph, em, exact - whole);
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

void text_draw_wrapped(DrawList *list, Box box, TextStyle style, const char *text) {
    float leading = style.size * TEXT_LEADING, widest;
    int room = (int)(box.height / leading + 0.01f);
    int excess = count_lines(list, box.width, style, text, &widest) - room;
    float x = box.x + box.width * (float)style.alignment / 2;
    for (int row = 0; row < room && *text; row++) {
        Line line = first_line(list, box.width, style, text);
        if (row == 1 && room > 2 && excess > 0) {
            for (; excess > 0; excess--) line = first_line(list, box.width, style, line.rest);
            text = line.rest;
            line = whole_line(list, style, "…");
        } else {
            text = line.rest;
        }
        draw_text_line(list, x, box.y + ((float)row + 0.5f) * leading, style, line);
    }
}

#include "app/script/json.h"

#include <math.h>

/* The bytes in the well-formed UTF-8 character at `text`, or 0. The second byte's range rules out
 * overlong forms, surrogates, and anything past U+10FFFF. */
static int character_length(const unsigned char *text) {
    if (text[0] < 0x80) return 1;
    if (text[0] < 0xC2 || text[0] > 0xF4) return 0;
    if ((text[0] == 0xE0 && text[1] < 0xA0) || (text[0] == 0xED && text[1] > 0x9F)) return 0;
    if ((text[0] == 0xF0 && text[1] < 0x90) || (text[0] == 0xF4 && text[1] > 0x8F)) return 0;
    int length = 2 + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xC0) != 0x80) return 0;
    return length;
}

void json_write_string(FILE *stream, const char *text) {
    if (!text) {
        (void)fputs("null", stream);
        return;
    }
    (void)fputc('"', stream);
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int length = character_length(at);
        if (length == 0)
            (void)fputs("\\ufffd", stream);
        else if (*at == '"' || *at == '\\')
            (void)fprintf(stream, "\\%c", *at);
        else if (*at < ' ' || *at == 0x7F)
            (void)fprintf(stream, "\\u%04x", *at);
        else
            (void)fwrite(at, 1, (size_t)length, stream);
        at += length ? length : 1;
    }
    (void)fputc('"', stream);
}

void json_write_number(FILE *stream, double number) {
    if (isfinite(number))
        (void)fprintf(stream, "%.9g", number);
    else
        (void)fputs("null", stream);
}

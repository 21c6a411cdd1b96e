#include "app/text/json.h"

#include "base/utf8.h"

#include <math.h>

void json_write_string(FILE *stream, const char *text) {
    if (!text) {
        (void)fputs("null", stream);
        return;
    }
    (void)fputc('"', stream);
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int length = utf8_character_length(at);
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

#pragma once

/* The bytes in the well-formed UTF-8 character at `text`, or 0. The second byte's range rules out
 * overlong forms, surrogates, and anything past U+10FFFF. */
static inline int utf8_character_length(const unsigned char *text) {
    if (text[0] < 0x80) return 1;
    if (text[0] < 0xC2 || text[0] > 0xF4) return 0;
    if ((text[0] == 0xE0 && text[1] < 0xA0) || (text[0] == 0xED && text[1] > 0x9F)) return 0;
    if ((text[0] == 0xF0 && text[1] < 0x90) || (text[0] == 0xF4 && text[1] > 0x8F)) return 0;
    int length = 2 + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xC0) != 0x80) return 0;
    return length;
}

/* A command as the words of a script, and back. One table gives both, so they cannot disagree. */
#pragma once

#include "base/text.h"
#include "settings/settings.h"

/* Ends with NULL. */
extern const char *const camera_mode_names[CAMERA_MODE_COUNT + 1];

/* `arguments` is the rest of the line, with single spaces. It is cut up in reading. */
bool command_parse(const char *verb, char *arguments, Command *command, Error *error);
/* "NAME VALUE", as it follows `set` and `option`. */
bool command_parse_setting(char *arguments, Setting *setting, double *value, Error *error);
/* With no time and no line ending. */
void command_write(const Command *command, TextBuffer *buffer);

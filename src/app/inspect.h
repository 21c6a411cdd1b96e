/* The options that print what is in something, and exit. */
#pragma once

#include "base/error.h"

/* --inspect: a line of JSON for a model's file. */
bool inspect_model(const char *path, Error *error);
/* --list-levels: a line of JSON for each level of the campaign. */
void inspect_campaign(void);

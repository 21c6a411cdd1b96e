/* --inspect: what a model's file holds. */
#pragma once

#include "base/error.h"

/* Prints one line of JSON to standard output. */
bool inspect_model(const char *path, Error *error);
/* --list-levels: a line of JSON for each level of the campaign. */
void inspect_campaign(void);

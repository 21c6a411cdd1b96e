/* Gives a 3DS model its diffuse maps. */
#pragma once

#include "asset/model/3ds/studio.h"

/* Finds and decodes the maps of the materials in use. One that is missing or unreadable leaves its
 * material's colour in place, and a word in the warning. */
void textures_load(Studio *studio, const char *model_path);

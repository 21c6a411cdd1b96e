/* The sky: a hemisphere meshed by latitude and longitude, with its texture of clouds. */
#pragma once

#include "render/range/pass.h"

void sky_build(Mesh *dome, Builder *builder);
void sky_draw(const Mesh *dome, const Pass *pass);

/* Marks laid on the ground and the water: scorches, foam, and the shade round floating crates. */
#pragma once

#include "render/range/pass.h"

void marks_update(Mesh *marks, Builder *builder, const Frame *frame);
void marks_draw(const Mesh *marks, const Pass *pass);

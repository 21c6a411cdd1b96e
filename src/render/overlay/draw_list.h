/* Flat shapes and text, gathered in the order in which they are to be drawn. No OpenGL here. */
#pragma once

#include "base/error.h"

typedef struct DrawList DrawList;

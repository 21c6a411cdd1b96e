#define GLAD_GLES2_IMPLEMENTATION
#include "gl.h"

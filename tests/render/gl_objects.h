#pragma once

#include <gl.h>

/* OpenGL lists nothing, but drivers hand out small names, so each can be asked after. */
static inline int count_gl_objects(void) {
    int count = 0;
    for (GLuint name = 1, latest = 0; name < latest + 4096; name++) {
        int uses = glIsTexture(name) + glIsBuffer(name) + glIsVertexArray(name) +
                   glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsProgram(name) +
                   glIsShader(name);
        if (uses > 0) latest = name;
        count += uses;
    }
    return count;
}

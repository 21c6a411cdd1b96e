#include "app/capture/steady.h"

#include <stdlib.h>
#include <string.h>

void steady_follow(Picture *held, const Picture *frame) {
    size_t size = (size_t)frame->width * frame->height * 4;
    for (size_t at = 0; at < size; at += 4) {
        /* Alpha counts too, which is why the whole of the first frame is taken. */
        bool changed = false;
        for (size_t i = at; i < at + 4; i++)
            changed |= abs(frame->pixels[i] - held->pixels[i]) > STEADY_TOLERANCE;
        if (changed) memcpy(held->pixels + at, frame->pixels + at, 4);
    }
}

/* Decodes one picture at a time, on a thread of its own. */
#pragma once

#include "asset/image/picture.h"

#include <SDL_thread.h>
#include <stdatomic.h>

/* All zeros is idle. Between starting and finishing, the rest belongs to the thread. */
typedef struct {
    bool busy;
    SDL_Thread *thread;
    atomic_bool done;

    char *path;
    PictureDesc desc;
    Picture picture;
    Error error;
} Decoder;

void decoder_start(Decoder *decoder, const char *path, const PictureDesc *desc);
/* Whether finishing would have no need to wait. */
bool decoder_is_done(Decoder *decoder);
/* Waits for the result, and leaves the decoder idle. */
bool decoder_finish(Decoder *decoder, Picture *picture, Error *error);

#include "app/slides/decoder.h"

static int decode(void *context) {
    Decoder *decoder = context;
    picture_load(&decoder->picture, decoder->path, &decoder->desc, &decoder->error);
    atomic_store(&decoder->done, true);
    return 0;
}

void decoder_start(Decoder *decoder, const char *path, const PictureDesc *desc) {
    *decoder = (Decoder){.busy = true, .path = SDL_strdup(path), .desc = *desc};
    if (decoder->path) decoder->thread = SDL_CreateThread(decode, "picture decoder", decoder);
    if (!decoder->thread) error_set(&decoder->error, "%s: cannot start to decode it", path);
}

bool decoder_is_done(Decoder *decoder) {
    return !decoder->thread || atomic_load(&decoder->done);
}

bool decoder_finish(Decoder *decoder, Picture *picture, Error *error) {
    SDL_WaitThread(decoder->thread, NULL);
    *picture = decoder->picture;
    *error = decoder->error;
    SDL_free(decoder->path);
    *decoder = (Decoder){0};
    return picture->pixels;
}

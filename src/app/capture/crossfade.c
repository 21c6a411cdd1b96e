#include "app/capture/crossfade.h"

#include "audio/sound.h"
#include "base/integers.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

bool crossfade_open(Crossfade *crossfade, int frames, int fps, const char *path, const char *name,
                    Error *error) {
    *crossfade = (Crossfade){frames, .name = name,
                             .sound_capacity = (int)((int64_t)frames * SOUND_RATE / fps) + 1};
    crossfade->sound = calloc((size_t)crossfade->sound_capacity, sizeof(float[SOUND_CHANNELS]));
    if (!crossfade->sound) return error_set(error, "%s: out of memory", name);
    SDL_strlcpy(crossfade->path, path, sizeof crossfade->path);
    crossfade->pixels = file_open(path, OPEN_TO_WRITE);
    return crossfade->pixels || file_fail(name, "write", error);
}

void crossfade_close(Crossfade *crossfade) {
    if (crossfade->pixels) (void)fclose(crossfade->pixels);
    free(crossfade->sound);
    *crossfade = (Crossfade){0};
}

static bool is_fading(const Crossfade *crossfade, int frame) {
    return crossfade->fade_start > 0 && frame >= crossfade->fade_start;
}

/* Squares stand for light, whose mixture has no dark dip. */
static void mix_pixels(uint8_t *pixels, const uint8_t *others, size_t size, float share) {
    for (size_t i = 0; i < size; i++) {
        float from = (float)(pixels[i] * pixels[i]), to = (float)(others[i] * others[i]);
        if (from != to) pixels[i] = (uint8_t)(sqrtf(glm_lerp(from, to, share)) + 0.5f);
    }
}

bool crossfade_pass_frame(Crossfade *crossfade, int frame, Picture *picture, Error *error) {
    size_t size = (size_t)picture->width * picture->height * 4;
    if (crossfade_holds_back(crossfade, frame)) {
        (void)fwrite(picture->pixels, 1, size, crossfade->pixels);
        return file_flush(crossfade->pixels, crossfade->name, error);
    }
    if (!is_fading(crossfade, frame)) return true;

    int step = frame - crossfade->fade_start;
    float share = glm_smoothstep(0, 1, (float)(step + 1) / (float)crossfade->frames);
    if (step == 0) {
        (void)fclose(crossfade->pixels);
        crossfade->pixels = file_open(crossfade->path, OPEN_TO_READ);
    }
    bool has_read = crossfade->pixels;
    uint8_t lead_in[1 << 16];
    for (size_t at = 0; has_read && at < size; at += sizeof lead_in) {
        size_t part = SDL_min(size - at, sizeof lead_in);
        has_read = fread(lead_in, 1, part, crossfade->pixels) == part;
        if (has_read) mix_pixels(picture->pixels + at, lead_in, part, share);
    }
    return has_read || file_fail(crossfade->name, "read back its first frames", error);
}

/* Rain is noise, of which two stretches add up by their powers. So the gains are a cosine and a
 * sine, and it stays as loud throughout. */
void crossfade_pass_sound(Crossfade *crossfade, int frame, float *samples, int count) {
    if (crossfade_holds_back(crossfade, frame)) {
        count = int_min(count, crossfade->sound_capacity - crossfade->sound_count);
        memcpy(crossfade->sound + (size_t)crossfade->sound_count * SOUND_CHANNELS, samples,
               sizeof(float[SOUND_CHANNELS]) * (size_t)count);
        crossfade->sound_count += count;
    }
    for (int i = 0; i < count && is_fading(crossfade, frame); i++) {
        int at = int_min(crossfade->sound_faded++, crossfade->sound_count - 1);
        float angle = GLM_PI_2f * (float)(at + 1) / (float)crossfade->sound_count;
        for (int ear = 0; ear < SOUND_CHANNELS; ear++, samples++)
            *samples = glm_clamp(cosf(angle) * *samples +
                                     sinf(angle) * crossfade->sound[at * SOUND_CHANNELS + ear],
                                 -1, 1);
    }
}

#include "platform/audio_device.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* About 20 ms: short enough to feel instant, and long enough to ride out a busy processor. */
enum { BUFFER_SAMPLES = 1024, LONGEST_FADE_MILLISECONDS = 100 };

struct AudioDevice {
    AudioDesc desc;
    SDL_AudioDeviceID id;
    atomic_bool closing, faded;
};

static void fade_out(float *samples, int count) {
    for (int i = 0; i < count; i++) samples[i] *= 1 - (float)(i + 1) / (float)count;
}

static void SDLCALL fill_buffer(void *user, Uint8 *bytes, int size) {
    AudioDevice *device = user;
    if (atomic_load(&device->faded)) {
        SDL_memset(bytes, 0, (size_t)size);
        return;
    }
    float *samples = (void *)bytes;
    int count = size / (int)sizeof(float);
    device->desc.fill(device->desc.user, samples, count / device->desc.channels);
    if (atomic_load(&device->closing)) {
        fade_out(samples, count);
        atomic_store(&device->faded, true);
    }
}

static void ignore_alsa_error(const char *file, int line, const char *function, int code,
                              const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no sound card, ALSA prints a page of complaints. SDL has no way to stop that, so we tell the
 * library itself, and leave it loaded so that it remembers. */
static void silence_alsa_errors(void) {
    typedef void Handler(const char *, int, const char *, int, const char *, ...);
    typedef int SetHandler(Handler *);
    void *alsa = strcmp(SDL_GetPlatform(), "Linux") == 0 ? SDL_LoadObject("libasound.so.2") : NULL;
    if (!alsa) return;
    SetHandler *set_handler = (SetHandler *)SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    if (set_handler) set_handler(ignore_alsa_error);
}

AudioDevice *audio_open(const AudioDesc *desc) {
    silence_alsa_errors();
    AudioDevice *device = calloc(1, sizeof *device);
    if (!device || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        free(device);
        return NULL;
    }
    device->desc = *desc;
    SDL_AudioSpec wanted = {
        .freq = desc->rate,
        .format = AUDIO_F32SYS,
        .channels = (Uint8)desc->channels,
        .samples = BUFFER_SAMPLES,
        .callback = fill_buffer,
        .userdata = device,
    };
    /* With no changes allowed, SDL converts to whatever the device really takes. */
    device->id = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!device->id) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(device);
        return NULL;
    }
    SDL_PauseAudioDevice(device->id, 0);
    return device;
}

void audio_close(AudioDevice *device) {
    if (!device) return;
    atomic_store(&device->closing, true);
    for (int i = 0; i < LONGEST_FADE_MILLISECONDS && !atomic_load(&device->faded); i++)
        SDL_Delay(1);
    SDL_CloseAudioDevice(device->id);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(device);
}

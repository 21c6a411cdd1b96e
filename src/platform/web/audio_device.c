#include "platform/audio_device.h"

#include <emscripten.h>
#include <stdlib.h>

enum { BUFFER_SAMPLES = 1024 };

struct AudioDevice {
    AudioDesc desc;
    float samples[];
};

// clang-format off
EM_JS(void, audio_js_open, (AudioDevice *device, int rate, int channels, int count), {
    Module.audio.open(rate, channels, count, function() {
        var first = _audio_fill(device) >> 2;
        return HEAPF32.subarray(first, first + count * channels);
    });
})
EM_JS(void, audio_js_close, (void), { Module.audio.close(); })
// clang-format on

const float *audio_fill(AudioDevice *device);

EMSCRIPTEN_KEEPALIVE const float *audio_fill(AudioDevice *device) {
    device->desc.fill(device->desc.user, device->samples, BUFFER_SAMPLES);
    return device->samples;
}

AudioDevice *audio_open(const AudioDesc *desc) {
    AudioDevice *device =
        malloc(sizeof *device + sizeof(float) * BUFFER_SAMPLES * (size_t)desc->channels);
    if (!device) return NULL;
    device->desc = *desc;
    audio_js_open(device, desc->rate, desc->channels, BUFFER_SAMPLES);
    return device;
}

void audio_close(AudioDevice *device) {
    if (device) audio_js_close();
    free(device);
}

/* The system's default sound output. */
#pragma once

typedef struct {
    int rate, channels;
    /* Called on another thread, for `count` samples of each channel, interleaved. */
    void (*fill)(void *user, float *samples, int count);
    void *user;
} AudioDesc;

typedef struct AudioDevice AudioDevice;

/* Starts playing. NULL if there is no device. */
AudioDevice *audio_open(const AudioDesc *desc);
/* Fades out first, and `fill` is not called again. NULL is allowed. */
void audio_close(AudioDevice *device);

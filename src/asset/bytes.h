/* Numbers as files store them, whatever the processor's byte order and alignment. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint32_t bytes_little16(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8;
}

static inline uint32_t bytes_little32(const uint8_t *at) {
    return bytes_little16(at) | bytes_little16(at + 2) << 16;
}

static inline uint32_t bytes_big16(const uint8_t *at) {
    return (uint32_t)at[0] << 8 | at[1];
}

static inline uint32_t bytes_big32(const uint8_t *at) {
    return bytes_big16(at) << 16 | bytes_big16(at + 2);
}

static inline float bytes_little_float(const uint8_t *at) {
    uint32_t bits = bytes_little32(at);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

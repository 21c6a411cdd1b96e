/* Takes drawn frames to a recorder. Each is read back while the next is drawn, so that neither the
 * graphics card nor the processor waits for the other. */
#pragma once

#include "app/capture/recorder.h"
#include "render/renderer.h"

/* All zeros is closed. */
typedef struct {
    Readback readbacks[2];
    int next;        /* the one to draw on */
    bool has_unread; /* on the other */
    int64_t unread_timestamp;
} FrameReader;

/* Where to draw the recorder's next frame; NULL on failure. */
Readback *frame_reader_begin(FrameReader *reader, const Recorder *recorder, Error *error);
/* It has been drawn. This passes on the one before. */
bool frame_reader_end(FrameReader *reader, Recorder *recorder, int64_t timestamp, Error *error);
/* Passes on the last. */
bool frame_reader_flush(FrameReader *reader, Recorder *recorder, Error *error);
void frame_reader_close(FrameReader *reader);

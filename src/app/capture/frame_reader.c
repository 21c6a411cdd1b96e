#include "app/capture/frame_reader.h"

Readback *frame_reader_begin(FrameReader *reader, const Recorder *recorder, Error *error) {
    Readback *readback = &reader->readbacks[reader->next];
    bool is_ready = readback->pixel_buffer ||
                    readback_allocate(readback, recorder->width, recorder->height, error);
    return is_ready ? readback : NULL;
}

bool frame_reader_flush(FrameReader *reader, Recorder *recorder, Error *error) {
    if (!reader->has_unread) return true;
    reader->has_unread = false;
    Picture *frame = recorder_begin_frame(recorder, error);
    return frame && readback_finish(&reader->readbacks[!reader->next], frame->pixels, error) &&
           recorder_end_frame(recorder, reader->unread_timestamp, error);
}

bool frame_reader_end(FrameReader *reader, Recorder *recorder, int64_t timestamp, Error *error) {
    readback_start(&reader->readbacks[reader->next]);
    if (!frame_reader_flush(reader, recorder, error)) return false;
    reader->next = !reader->next;
    reader->has_unread = true;
    reader->unread_timestamp = timestamp;
    return true;
}

void frame_reader_close(FrameReader *reader) {
    readback_free(&reader->readbacks[0]);
    readback_free(&reader->readbacks[1]);
    *reader = (FrameReader){0};
}

/* WebP, through libwebp. Of an animation, the first frame is shown on its canvas. */
#include "asset/bytes.h"
#include "asset/image/image_reader.h"

#include <stdlib.h>
#include <webp/decode.h>
#include <webp/demux.h>

static void read_chunk(Metadata *metadata, const WebPDemuxer *file, const char *name,
                       void (*read)(Metadata *, const uint8_t *, size_t)) {
    WebPChunkIterator found;
    if (WebPDemuxGetChunk(file, name, 1, &found))
        read(metadata, found.chunk.bytes, found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
}

static bool decode(ImageReader *reader, const WebPDemuxer *file, const WebPIterator *frame) {
    read_chunk(&reader->metadata, file, "ICCP", metadata_set_icc);
    read_chunk(&reader->metadata, file, "EXIF", metadata_read_exif);
    read_chunk(&reader->metadata, file, "XMP ", metadata_read_xmp);
    if (!image_reader_begin(reader, WebPDemuxGetI(file, WEBP_FF_CANVAS_WIDTH),
                            WebPDemuxGetI(file, WEBP_FF_CANVAS_HEIGHT), (RowFormat){COLOUR_RGB, 8}))
        return false;
    /* libwebp has checked that the frame lies within the canvas. */
    size_t pitch = (size_t)reader->width * 4, size = pitch * (size_t)reader->height;
    size_t corner = (size_t)frame->y_offset * pitch + (size_t)frame->x_offset * 4;
    uint8_t *canvas = calloc(size, 1);
    if (!canvas) return image_reader_out_of_memory(reader);
    bool ok = WebPDecodeRGBAInto(frame->fragment.bytes, frame->fragment.size, canvas + corner,
                                 size - corner, (int)pitch);
    for (size_t at = 0; ok && at < size; at += pitch) image_reader_add_row(reader, canvas + at);
    free(canvas);
    return ok || image_reader_damaged(reader, NULL);
}

bool format_read_webp(ImageReader *reader) {
    if (!image_reader_load_file(reader)) return false;
    /* Only the extended form can be too large, and libwebp would call the largest ones damaged. */
    const uint8_t *bytes = reader->bytes;
    if (reader->size >= 30 && bytes[15] == 'X' &&
        !image_reader_check_size(reader, (bytes_little32(bytes + 23) >> 8) + 1,
                                 (bytes_little32(bytes + 26) >> 8) + 1))
        return false;

    WebPDemuxer *file = WebPDemux(&(WebPData){bytes, (size_t)reader->size});
    WebPIterator frame = {0};
    bool ok = file && WebPDemuxGetFrame(file, 1, &frame) ? decode(reader, file, &frame)
                                                         : image_reader_damaged(reader, NULL);
    WebPDemuxReleaseIterator(&frame);
    WebPDemuxDelete(file);
    return ok;
}

/* JPEG, through libjpeg-turbo. A file is whole once it has given every row in full detail, whatever
 * follows: an end marker, nothing, a second picture or a video.
 *
 * libjpeg's own scaling is not used. It averages the stored values, not the light, so fine black
 * and white detail would come out at 128 in place of 188. */
#include "asset/image/image_reader.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum { EXIF_OR_XMP = JPEG_APP0 + 1, ICC_PROFILE = JPEG_APP0 + 2, LONGEST_SEGMENT = 0xFFFF };

typedef struct {
    struct jpeg_decompress_struct codec;
    struct jpeg_error_mgr errors;
    jmp_buf failed;
    bool file_has_ended, is_cut_off;
} Jpeg;

static void on_error(j_common_ptr codec) {
    longjmp(((Jpeg *)codec->client_data)->failed, 1);
}

/* libjpeg only warns when data runs out, and makes up the rest. It also reads ahead, so the end of
 * the file shows nothing until it finds that it lacks bits. */
static void on_message(j_common_ptr common, int level) {
    (void)level;
    Jpeg *jpeg = common->client_data;
    const struct jpeg_decompress_struct *codec = &jpeg->codec;
    bool in_last_row = codec->input_iMCU_row + 1 >= codec->total_iMCU_rows;
    if (jpeg->errors.msg_code == JWRN_JPEG_EOF) {
        jpeg->file_has_ended = true;
        jpeg->is_cut_off = codec->arith_code && !in_last_row; /* that decoder never complains */
    } else if (jpeg->errors.msg_code == JWRN_HIT_MARKER) {
        /* Decoding picks up again at a restart marker, and some encoders end a few bits short. */
        bool restarts = codec->restart_interval && (codec->unread_marker & ~7) == JPEG_RST0;
        jpeg->is_cut_off = jpeg->file_has_ended || !(restarts || in_last_row);
    }
    if (jpeg->is_cut_off) on_error(common);
}

/* A download that stopped may have left the rest of the file as zeros, which would decode. */
static size_t size_without_padding(const uint8_t *bytes, size_t size) {
    size_t end = size;
    while (end > 0 && bytes[end - 1] == 0) end--;
    return size - end > 1024 ? end + 1 : size;
}

static void read_metadata(Metadata *metadata, struct jpeg_decompress_struct *codec) {
    static const char xmp_mark[] = "http://ns.adobe.com/xap/1.0/";
    for (jpeg_saved_marker_ptr segment = codec->marker_list; segment; segment = segment->next) {
        if (segment->marker != EXIF_OR_XMP) continue;
        size_t size = segment->data_length;
        if (size > sizeof xmp_mark && memcmp(segment->data, xmp_mark, sizeof xmp_mark) == 0)
            metadata_read_xmp(metadata, segment->data, size);
        else
            metadata_read_exif(metadata, segment->data, size);
    }
    unsigned icc_size;
    if (jpeg_read_icc_profile(codec, &metadata->icc, &icc_size)) metadata->icc_size = icc_size;
}

static bool has_every_scan(const struct jpeg_decompress_struct *codec) {
    for (int i = 0; i < codec->num_components; i++) {
        if (!codec->comp_info[i].quant_table) return false; /* set by its first scan */
        for (int k = 0; codec->progressive_mode && k < DCTSIZE2; k++)
            if (codec->coef_bits[i][k] != 0) return false;
    }
    return true;
}

/* Stops after the last scan, where libjpeg would go on to look for the end marker. */
static bool read_scans(Jpeg *jpeg) {
    struct jpeg_decompress_struct *codec = &jpeg->codec;
    int status;
    do status = jpeg_consume_input(codec);
    while (status != JPEG_REACHED_EOI && !(status == JPEG_SCAN_COMPLETED && has_every_scan(codec)));
    if (jpeg->file_has_ended && !has_every_scan(codec)) return false;
    return jpeg_start_output(codec, codec->input_scan_number);
}

static bool decode(ImageReader *reader, Jpeg *jpeg) {
    struct jpeg_decompress_struct *codec = &jpeg->codec;
    jpeg_create_decompress(codec);
    jpeg_mem_src(codec, reader->bytes, size_without_padding(reader->bytes, (size_t)reader->size));
    jpeg_save_markers(codec, EXIF_OR_XMP, LONGEST_SEGMENT);
    jpeg_save_markers(codec, ICC_PROFILE, LONGEST_SEGMENT);
    jpeg_read_header(codec, TRUE);
    read_metadata(&reader->metadata, codec);

    bool is_cmyk = codec->num_components == 4;
    ColourModel model = is_cmyk                      ? COLOUR_CMYK
                        : codec->num_components == 1 ? COLOUR_GREY
                                                     : COLOUR_RGB;
    if (!image_reader_begin(reader, codec->image_width, codec->image_height, (RowFormat){model, 8}))
        return false;
    codec->out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    codec->buffered_image = jpeg_has_multiple_scans(codec);
    jpeg_start_decompress(codec);
    if (codec->buffered_image && !read_scans(jpeg)) return image_reader_damaged(reader, NULL);

    uint8_t *row = reader->row;
    for (int y = 0; y < reader->height; y++) {
        jpeg_read_scanlines(codec, &row, 1);
        if (is_cmyk) { /* stored inverted, after Photoshop's example */
            for (int i = 0; i < reader->width * 4; i++) row[i] ^= 0xFF;
            colour_space_make_rgb(reader->space, row, reader->width);
        }
        image_reader_add_row(reader, row);
    }
    return true;
}

static bool explain(ImageReader *reader, Jpeg *jpeg) {
    struct jpeg_decompress_struct *codec = &jpeg->codec;
    if (!image_reader_check_size(reader, codec->image_width, codec->image_height) &&
        codec->image_width && codec->image_height)
        return false;
    if (jpeg->file_has_ended || jpeg->is_cut_off) return image_reader_damaged(reader, NULL);
    char message[JMSG_LENGTH_MAX];
    jpeg->errors.format_message((j_common_ptr)codec, message);
    switch (jpeg->errors.msg_code) {
    case JERR_OUT_OF_MEMORY: return image_reader_out_of_memory(reader);
    case JERR_BAD_PRECISION:
    case JERR_CONVERSION_NOTIMPL:
    case JERR_IMAGE_TOO_BIG:
    case JERR_SOF_UNSUPPORTED: return image_reader_unsupported(reader, message);
    default: return image_reader_damaged(reader, message);
    }
}

static bool try_decode(ImageReader *reader, Jpeg *jpeg) {
    if (setjmp(jpeg->failed)) return explain(reader, jpeg);
    return decode(reader, jpeg);
}

bool format_read_jpeg(ImageReader *reader) {
    Jpeg jpeg = {0};
    jpeg.codec.client_data = &jpeg;
    jpeg.codec.err = jpeg_std_error(&jpeg.errors);
    jpeg.errors.error_exit = on_error;
    jpeg.errors.emit_message = on_message;
    bool ok = image_reader_load_file(reader) && try_decode(reader, &jpeg);
    jpeg_destroy_decompress(&jpeg.codec);
    return ok;
}

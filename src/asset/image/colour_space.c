#include "asset/image/colour_space.h"

#include "asset/image/picture.h"
#include "base/integers.h"

#include <cglm/struct.h>
#include <lcms2.h>
#include <stdlib.h>

enum { LINEAR_LEVELS = 16384 };

typedef int32_t Int4 __attribute__((vector_size(16)));

/* Added to alpha, so that what is wholly clear keeps its colour for the GPU's own filter. */
static const float least_alpha = 1.0f / 65536;
/* Where HDR puts a white sheet of paper, in candelas a square metre (ITU-R BT.2408). */
static const float reference_white = 203;

/* A profile's look-up table, sampled on a grid, from 8-bit RGB or CMYK to sRGB. lcms2 would
 * interpolate in a table of the same size, but takes several times as long over it.
 *
 * A point holds red, green and blue side by side in one word, in sixteenths of a level and with
 * room above each for a weight, so that one multiplication weighs all three. */
enum { RGB_GRID = 33, CMYK_GRID = 17, FIELD_BITS = 21, FULL_WEIGHT = 256 };

typedef struct {
    uint32_t offset; /* of the point at or below a sample, along one axis */
    uint32_t step;   /* the weight of the next point, above 16 bits that hold the stride to it */
} LutCell;

typedef struct {
    LutCell cells[4][256]; /* for each axis and sample */
    uint64_t points[];
} Lut;

struct ColourSpace {
    RowFormat format;
    int top; /* the highest sample */
    Transfer transfer;
    mat3s to_srgb;
    cmsHTRANSFORM transform; /* for Lab and for CMYK of 16 bits, before scaling */
    Lut *lut;                /* for RGB, after scaling; for CMYK of 8 bits, before it */
    uint8_t from_linear[LINEAR_LEVELS];
    float to_linear[][3];
};

/* The curves of ITU-R BT.2100. HLG's gives the light in the scene, from 0 to 1. */
static float pq_to_linear(float value) {
    float root = powf(value, 1 / 78.84375f);
    float ratio = fmaxf(root - 0.8359375f, 0) / (18.8515625f - 18.6875f * root);
    return powf(ratio, 1 / 0.1593017578125f) * 10000 / reference_white;
}

static float hlg_to_linear(float value) {
    if (value <= 0.5f) return value * value / 3;
    return (expf((value - 0.55991073f) / 0.17883277f) + 0.28466892f) / 12;
}

/* HDR is shown as it was made up to the knee. Brighter light rolls off to white, in its hue. */
static LinearRgba tone_map(LinearRgba colour, Transfer transfer) {
    const float knee = 0.75f;
    if (transfer == TRANSFER_HLG) { /* as on the reference display, of 1,000 candelas */
        float luminance = 0.2126f * colour[0] + 0.7152f * colour[1] + 0.0722f * colour[2];
        colour *= powf(glm_max(luminance, 0), 0.2f) * 1000 / reference_white;
    }
    float peak = glm_max(colour[0], glm_max(colour[1], colour[2]));
    if (peak <= knee) return colour;
    float excess = (peak - knee) / (1 - knee);
    return colour * ((knee + (1 - knee) * excess / (1 + excess)) / peak);
}

/* A profile's matrix from linear RGB to XYZ. */
static bool read_colorants(cmsHPROFILE profile, mat3s *matrix) {
    const cmsTagSignature tags[] = {cmsSigRedColorantTag, cmsSigGreenColorantTag,
                                    cmsSigBlueColorantTag};
    for (int i = 0; i < 3; i++) {
        const cmsCIEXYZ *colorant = cmsReadTag(profile, tags[i]);
        if (!colorant) return false;
        matrix->col[i] = (vec3s){{(float)colorant->X, (float)colorant->Y, (float)colorant->Z}};
    }
    return true;
}

static bool use_matrix(ColourSpace *space, cmsHPROFILE profile, cmsHPROFILE srgb) {
    mat3s to_xyz, srgb_to_xyz;
    if (!read_colorants(profile, &to_xyz) || !read_colorants(srgb, &srgb_to_xyz)) return false;
    mat3s matrix = glms_mat3_mul(glms_mat3_inv(srgb_to_xyz), to_xyz);
    /* In a valid profile, white stays about white. */
    vec3s white = glms_mat3_mulv(matrix, glms_vec3_one());
    bool is_valid = glms_vec3_distance(white, glms_vec3_one()) < 0.6f;
    if (is_valid) space->to_srgb = matrix;
    return is_valid;
}

static bool use_curves_and_matrix(ColourSpace *space, cmsHPROFILE profile, cmsHPROFILE srgb) {
    const cmsToneCurve *curves[] = {cmsReadTag(profile, cmsSigRedTRCTag),
                                    cmsReadTag(profile, cmsSigGreenTRCTag),
                                    cmsReadTag(profile, cmsSigBlueTRCTag)};
    for (int channel = 0; channel < 3; channel++) {
        if (!curves[channel]) return false;
        for (int i = 0; i <= space->top; i++)
            space->to_linear[i][channel] =
                glm_clamp_zo(cmsEvalToneCurveFloat(curves[channel], (float)i / (float)space->top));
        if (space->to_linear[space->top][channel] - space->to_linear[0][channel] < 0.5f)
            return false;
    }
    return use_matrix(space, profile, srgb);
}

static cmsHTRANSFORM transform_to(cmsHPROFILE srgb, int format, cmsHPROFILE from, int from_format) {
    return cmsCreateTransform(from, from_format, srgb, format, INTENT_PERCEPTUAL, 0);
}

/* Whatever its form, a grey profile comes down to one curve. */
static bool use_grey_curve(ColourSpace *space, cmsHPROFILE profile, cmsHPROFILE srgb) {
    cmsHTRANSFORM transform = transform_to(srgb, TYPE_RGB_FLT, profile, TYPE_GRAY_FLT);
    if (!transform) return false;
    for (int i = 0; i <= space->top; i++) {
        float grey = (float)i / (float)space->top, rgb[3], *light = space->to_linear[i];
        cmsDoTransform(transform, &grey, rgb, 1);
        light[0] = light[1] = light[2] = srgb_to_linear(glm_clamp_zo(rgb[1]));
    }
    cmsDeleteTransform(transform);
    return true;
}

/* The first axis runs fastest. NULL if the profile is unusable or memory is short. */
static Lut *lut_create(cmsHPROFILE profile, cmsHPROFILE srgb, int axes) {
    cmsHTRANSFORM transform =
        cmsCreateTransform(profile, axes == 3 ? TYPE_RGB_16 : TYPE_CMYK_16, srgb, TYPE_RGB_16,
                           INTENT_PERCEPTUAL, cmsFLAGS_NOOPTIMIZE);
    if (!transform) return NULL;
    int grid = axes == 3 ? RGB_GRID : CMYK_GRID,
        count = grid * grid * grid * (axes == 3 ? 1 : grid);
    Lut *lut = calloc(1, sizeof *lut + (size_t)count * sizeof *lut->points);
    for (int i = 0; lut && i < count; i++) {
        uint16_t in[4], rgb[3];
        for (int axis = 0, rest = i; axis < axes; axis++, rest /= grid)
            in[axis] = (uint16_t)(rest % grid * UINT16_MAX / (grid - 1));
        cmsDoTransform(transform, in, rgb, 1);
        for (int k = 0; k < 3; k++)
            lut->points[i] |= (uint64_t)((rgb[k] * 16 + 128) / 257) << (k * FIELD_BITS);
    }
    for (int axis = 0, stride = 1; lut && axis < axes; axis++, stride *= grid)
        for (int sample = 0; sample < 256; sample++) {
            int position = (sample * (grid - 1) * FULL_WEIGHT + 127) / 255;
            int below = int_min(position / FULL_WEIGHT, grid - 2);
            lut->cells[axis][sample] =
                (LutCell){below * stride, (position - below * FULL_WEIGHT) << 16 | stride};
        }
    cmsDeleteTransform(transform);
    return lut;
}

/* Tetrahedral interpolation, or its like in four dimensions: walk to the cell's far corner along
 * the axes in order of falling weight, and blend the points on the way. `axes` is a constant
 * wherever this is inlined, so its loops unroll and the sort has no branches. */
static inline __attribute__((always_inline)) void lut_apply(const Lut *lut, int axes,
                                                            uint8_t *pixel, int width) {
    const uint64_t half_levels =
        8 * FULL_WEIGHT * (1 | 1ULL << FIELD_BITS | 1ULL << 2 * FIELD_BITS);
    for (int x = 0; x < width; x++, pixel += 4) {
        const uint64_t *point = lut->points;
        int steps[4];
        for (int axis = 0; axis < axes; axis++) {
            LutCell cell = lut->cells[axis][pixel[axis]];
            point += cell.offset;
            steps[axis] = (int)cell.step;
            for (int i = 0; i < axis; i++) {
                int greater = int_max(steps[i], steps[axis]);
                steps[axis] = int_min(steps[i], steps[axis]);
                steps[i] = greater;
            }
        }
        uint64_t sum = *point * FULL_WEIGHT + half_levels;
        for (int i = 0; i < axes; i++) {
            const uint64_t *next = point + (steps[i] & 0xFFFF);
            sum += (*next - *point) * (uint64_t)(steps[i] >> 16); /* the borrows cancel out */
            point = next;
        }
        for (int k = 0; k < 3; k++)
            pixel[k] = (uint8_t)((sum >> k * FIELD_BITS) / (16 * FULL_WEIGHT));
    }
}

/* True if it has set the curves. A table may be set up either way. */
static bool use_profile(ColourSpace *space, cmsHPROFILE profile, cmsHPROFILE srgb) {
    static const cmsColorSpaceSignature signatures[] = {[COLOUR_RGB] = cmsSigRgbData,
                                                        [COLOUR_GREY] = cmsSigGrayData,
                                                        [COLOUR_CMYK] = cmsSigCmykData,
                                                        [COLOUR_LAB] = cmsSigLabData};
    ColourModel model = space->format.model;
    if (cmsGetColorSpace(profile) != signatures[model]) return false;
    if (model == COLOUR_GREY) return use_grey_curve(space, profile, srgb);
    if (model == COLOUR_RGB && !cmsIsCLUT(profile, INTENT_PERCEPTUAL, LCMS_USED_AS_INPUT))
        return use_curves_and_matrix(space, profile, srgb);

    if (model == COLOUR_RGB)
        space->lut = lut_create(profile, srgb, 3);
    else if (model == COLOUR_LAB)
        space->transform = transform_to(srgb, TYPE_RGBA_16, profile, TYPE_Lab_16 | EXTRA_SH(1));
    else if (space->format.bits == 8)
        space->lut = lut_create(profile, srgb, 4);
    else
        space->transform = transform_to(srgb, TYPE_RGBA_16, profile, TYPE_CMYK_16);
    return false;
}

static void use_transfer(ColourSpace *space, Transfer transfer, float gamma) {
    space->transfer = transfer;
    for (int i = 0; i <= space->top; i++) {
        float value = (float)i / (float)space->top, *light = space->to_linear[i];
        switch (transfer) {
        case TRANSFER_SRGB: light[0] = srgb_to_linear(value); break;
        case TRANSFER_GAMMA: light[0] = powf(value, gamma); break;
        case TRANSFER_PQ: light[0] = pq_to_linear(value); break;
        case TRANSFER_HLG: light[0] = hlg_to_linear(value); break;
        }
        light[1] = light[2] = light[0];
    }
}

static void use_primaries(ColourSpace *space, const Primaries *primaries, cmsHPROFILE srgb) {
    cmsCIExyY points[4];
    for (int i = 0; i < 4; i++)
        points[i] = (cmsCIExyY){primaries->xy[i][0], primaries->xy[i][1], 1};
    if (!(points[3].y > 0)) return;
    cmsHPROFILE profile =
        cmsCreateRGBProfile(&points[3], &(cmsCIExyYTRIPLE){points[0], points[1], points[2]}, NULL);
    if (!profile) return;
    use_matrix(space, profile, srgb);
    cmsCloseProfile(profile);
}

static bool is_rgb_or_grey(RowFormat format) {
    return format.model == COLOUR_RGB || format.model == COLOUR_GREY;
}

bool colour_space_is_srgb8(const Metadata *metadata, RowFormat format) {
    return format.bits == 8 && is_rgb_or_grey(format) && !metadata->icc &&
           metadata->transfer == TRANSFER_SRGB && metadata->primaries.xy[0][0] == 0;
}

ColourSpace *colour_space_create(const Metadata *metadata, RowFormat format) {
    ColourSpace *space = calloc(1, sizeof *space + (sizeof *space->to_linear << format.bits));
    cmsHPROFILE srgb = space ? cmsCreate_sRGBProfile() : NULL;
    if (!srgb) {
        free(space);
        return NULL;
    }
    space->format = format;
    space->top = (1 << format.bits) - 1;
    space->to_srgb = glms_mat3_identity();
    for (int i = 0; i < LINEAR_LEVELS; i++)
        space->from_linear[i] =
            (uint8_t)lroundf(255 * srgb_from_linear((float)i / (LINEAR_LEVELS - 1)));

    cmsHPROFILE profile = NULL;
    if (format.model == COLOUR_LAB)
        profile = cmsCreateLab4Profile(NULL);
    else if (metadata->icc)
        profile = cmsOpenProfileFromMem(metadata->icc, (cmsUInt32Number)metadata->icc_size);
    if (!profile || !use_profile(space, profile, srgb)) {
        bool is_described = !space->lut && is_rgb_or_grey(format);
        use_transfer(space, is_described ? metadata->transfer : TRANSFER_SRGB, metadata->gamma);
        if (is_described) use_primaries(space, &metadata->primaries, srgb);
    }
    if (profile) cmsCloseProfile(profile);
    cmsCloseProfile(srgb);
    return space;
}

void colour_space_destroy(ColourSpace *space) {
    if (!space) return;
    if (space->transform) cmsDeleteTransform(space->transform);
    free(space->lut);
    free(space);
}

/* With no profile, each ink is taken to stop one primary and no other. */
void colour_space_make_rgb(const ColourSpace *space, void *row, int width) {
    if (space->transform) cmsDoTransform(space->transform, row, row, (cmsUInt32Number)width);
    if (space->lut) lut_apply(space->lut, 4, row, width);
    bool has_profile = space->transform || space->lut;
    for (size_t at = 0; at < (size_t)width * 4; at += 4) {
        if (space->format.bits == 8) {
            uint8_t *pixel = (uint8_t *)row + at;
            for (int i = 0; i < 3 && !has_profile; i++)
                pixel[i] = (uint8_t)(((255 - pixel[i]) * (255 - pixel[3]) + 127) / 255);
            pixel[3] = UINT8_MAX;
        } else {
            uint16_t *pixel = (uint16_t *)row + at;
            for (int i = 0; i < 3 && !has_profile; i++)
                pixel[i] = (uint16_t)((65535U - pixel[i]) * (65535U - pixel[3]) / 65535);
            pixel[3] = UINT16_MAX;
        }
    }
}

void colour_space_decode(const ColourSpace *space, LinearRgba *linear, const void *row, int width) {
    const float(*curves)[3] = space->to_linear;
    int top = space->top;
    float step = 1 / (float)top;
    if (space->format.bits == 8) {
        const uint8_t *in = row;
        for (int x = 0; x < width; x++, in += 4)
            linear[x] = (LinearRgba){curves[in[0]][0], curves[in[1]][1], curves[in[2]][2], 1} *
                        ((float)in[3] * step + least_alpha);
    } else {
        const uint16_t *in = row;
        for (int x = 0; x < width; x++, in += 4)
            linear[x] = (LinearRgba){curves[in[0] & top][0], curves[in[1] & top][1],
                                     curves[in[2] & top][2], 1} *
                        ((float)in[3] * step + least_alpha);
    }
}

/* Rounds shares of `top`, kept within 0 to 1. A comparison gives a mask. */
static Int4 quantise(LinearRgba shares, LinearRgba top) {
    Int4 over = shares > 1, within = (shares > 0) & ~over;
    LinearRgba clamped = (LinearRgba)(((Int4)(shares * top) & within) | ((Int4)top & over));
    return __builtin_convertvector(clamped + 0.5f, Int4);
}

void colour_space_encode(const ColourSpace *space, uint8_t *pixels, const LinearRgba *linear,
                         int width) {
    const LinearRgba top = {LINEAR_LEVELS - 1, LINEAR_LEVELS - 1, LINEAR_LEVELS - 1, 255};
    const vec3s *matrix = space->to_srgb.col;
    LinearRgba columns[3];
    for (int i = 0; i < 3; i++) columns[i] = (LinearRgba){matrix[i].x, matrix[i].y, matrix[i].z, 0};
    bool is_hdr = space->transfer == TRANSFER_PQ || space->transfer == TRANSFER_HLG;

    uint8_t *pixel = pixels;
    for (int x = 0; x < width; x++, pixel += 4) {
        LinearRgba light = linear[x];
        LinearRgba colour = columns[0] * light[0] + columns[1] * light[1] + columns[2] * light[2];
        colour /= glm_max(light[3], least_alpha / 2);
        if (is_hdr) colour = tone_map(colour, space->transfer);
        colour[3] = light[3];
        Int4 levels = quantise(colour, top);
        for (int i = 0; i < 3; i++) pixel[i] = space->from_linear[levels[i]];
        pixel[3] = (uint8_t)levels[3];
    }
    if (space->lut && space->format.model == COLOUR_RGB) lut_apply(space->lut, 3, pixels, width);
}

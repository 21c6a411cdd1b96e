#include "asset/image/colour_space.h"

#include "asset/image/picture.h"

#include <cglm/struct.h>
#include <lcms2.h>
#include <stdlib.h>

enum { LINEAR_LEVELS = 16384, GRID = 33 };

typedef int32_t Int4 __attribute__((vector_size(16)));

/* Added to alpha, so that what is wholly clear keeps its colour for the GPU's own filter. */
static const float least_alpha = 1.0f / 65536;
/* Where HDR puts a white sheet of paper, in candelas a square metre (ITU-R BT.2408). */
static const float reference_white = 203;

struct ColourSpace {
    RowFormat format;
    int top; /* the highest sample */
    Transfer transfer;
    mat3s to_srgb;
    cmsHTRANSFORM transform; /* for CMYK and Lab, before scaling */
    LinearRgba
        *table; /* for RGB, after it: GRID points each way, red slowest, in sRGB from 0 to 255 */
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

/* HDR is shown as it was made up to the knee. Brighter light rolls off towards white, in its hue.
 */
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
    /* In a sound profile, white stays about white. */
    vec3s white = glms_mat3_mulv(matrix, glms_vec3_one());
    bool is_sound = glms_vec3_distance(white, glms_vec3_one()) < 0.6f;
    if (is_sound) space->to_srgb = matrix;
    return is_sound;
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

/* lcms2 would interpolate in a table of this size too, but takes several times as long over it. */
static void sample_table(ColourSpace *space, cmsHPROFILE profile, cmsHPROFILE srgb) {
    cmsHTRANSFORM transform = cmsCreateTransform(profile, TYPE_RGB_16, srgb, TYPE_RGB_16,
                                                 INTENT_PERCEPTUAL, cmsFLAGS_NOOPTIMIZE);
    if (!transform) return;
    space->table = calloc(GRID * GRID * GRID, sizeof *space->table);
    for (int i = 0; space->table && i < GRID * GRID * GRID; i++) {
        int point[3] = {i / (GRID * GRID), i / GRID % GRID, i % GRID};
        uint16_t rgb[3];
        for (int k = 0; k < 3; k++) rgb[k] = (uint16_t)(point[k] * UINT16_MAX / (GRID - 1));
        cmsDoTransform(transform, rgb, rgb, 1);
        space->table[i] = (LinearRgba){rgb[0], rgb[1], rgb[2]} / 257;
    }
    cmsDeleteTransform(transform);
}

static LinearRgba lerp(LinearRgba from, LinearRgba to, float share) {
    return from + (to - from) * share;
}

static void look_up(const LinearRgba *table, uint8_t *pixel) {
    /* Just short of the last point, so that there is always one more. */
    LinearRgba place = __builtin_convertvector((Int4){pixel[0], pixel[1], pixel[2]}, LinearRgba) *
                       ((GRID - 1.001f) / 255);
    Int4 cell = __builtin_convertvector(place, Int4);
    LinearRgba share = place - __builtin_convertvector(cell, LinearRgba), faces[2];
    const LinearRgba *corner = table + (cell[0] * GRID + cell[1]) * GRID + cell[2];
    for (int i = 0; i < 2; i++, corner += GRID * GRID)
        faces[i] = lerp(lerp(corner[0], corner[1], share[2]),
                        lerp(corner[GRID], corner[GRID + 1], share[2]), share[1]);
    Int4 colour = __builtin_convertvector(lerp(faces[0], faces[1], share[0]) + 0.5f, Int4);
    for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)colour[i];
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
        sample_table(space, profile, srgb);
    else if (model == COLOUR_LAB)
        space->transform = transform_to(srgb, TYPE_RGBA_16, profile, TYPE_Lab_16 | EXTRA_SH(1));
    else if (space->format.bits == 8)
        space->transform = transform_to(srgb, TYPE_RGBA_8, profile, TYPE_CMYK_8);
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

bool colour_space_is_srgb8(const Metadata *metadata, RowFormat format) {
    return format.bits == 8 && format.model <= COLOUR_GREY && !metadata->icc &&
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
        bool is_described = !space->table && format.model <= COLOUR_GREY;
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
    free(space->table);
    free(space);
}

/* With no profile, each ink is taken to stop one primary and no other. */
void colour_space_make_rgb(const ColourSpace *space, void *row, int width) {
    if (space->transform) cmsDoTransform(space->transform, row, row, (cmsUInt32Number)width);
    for (size_t at = 0; at < (size_t)width * 4; at += 4) {
        if (space->format.bits == 8) {
            uint8_t *pixel = (uint8_t *)row + at;
            for (int i = 0; i < 3 && !space->transform; i++)
                pixel[i] = (uint8_t)(((255 - pixel[i]) * (255 - pixel[3]) + 127) / 255);
            pixel[3] = UINT8_MAX;
        } else {
            uint16_t *pixel = (uint16_t *)row + at;
            for (int i = 0; i < 3 && !space->transform; i++)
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
    for (int x = 0; space->table && x < width; x++) look_up(space->table, pixels + x * 4);
}

#include "ui/font.h"

#include "base/embedded.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* stb_truetype works in this arena, emptied before each glyph, so a new glyph allocates nothing. */
typedef struct {
    size_t used;
    max_align_t blocks[1 << 15];
} Arena;

static void *arena_allocate(Arena *arena, size_t size) {
    size_t blocks = size / sizeof(max_align_t) + 1;
    if ((arena->used + blocks) * sizeof(max_align_t) > sizeof arena->blocks) return NULL;
    arena->used += blocks;
    return &arena->blocks[arena->used - blocks];
}

#define STBTT_malloc(size, arena) arena_allocate(arena, size)
#define STBTT_free(pointer, arena) ((void)(pointer), (void)(arena))
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

enum {
    SLOT_BITS = 13,
    SLOT_COUNT = 1 << SLOT_BITS,
    SIZE_STEPS = 4, /* to a pixel of the em */
    /* Small text is evenly spaced only if its glyphs may start part of the way across a pixel. */
    PEN_STEPS = 4,
    SMALL_EM_PIXELS = 30,
    WHITE_SQUARE = 0x25a1,
};

typedef struct {
    stbtt_fontinfo info;
    float ems_per_unit, capital_height, x_height;
} Typeface;

typedef struct {
    uint64_t key; /* 0 if the slot is free */
    Glyph glyph;
} Slot;

struct Font {
    Typeface faces[WEIGHT_COUNT];
    Slot slots[SLOT_COUNT];
    int glyph_count;
    struct {
        int top, right, bottom;
    } shelf; /* the row of the atlas that is being filled */
    Atlas atlas;
    Arena arena;
};

static float letter_height(const Typeface *face, int letter) {
    int top = 0;
    stbtt_GetCodepointBox(&face->info, letter, NULL, NULL, NULL, &top);
    return (float)top * face->ems_per_unit;
}

static bool open_face(Typeface *face, const char *name, Arena *arena) {
    const unsigned char *bytes = (const unsigned char *)embedded_find(embedded_data, name)->bytes;
    int start = stbtt_GetFontOffsetForIndex(bytes, 0);
    if (start < 0 || !stbtt_InitFont(&face->info, bytes, start)) return false;
    face->info.userdata = arena;
    face->ems_per_unit = stbtt_ScaleForMappingEmToPixels(&face->info, 1);
    face->capital_height = letter_height(face, 'H');
    face->x_height = letter_height(face, 'x');
    return face->x_height > 0;
}

static void clear_glyph_cache(Font *font) {
    memset(font->slots, 0, sizeof font->slots);
    font->glyph_count = 0;
    font->shelf.top = font->shelf.bottom = 1; /* below the full pixel */
    font->shelf.right = 0;
}

Font *font_create(Error *error) {
    Font *font = calloc(1, sizeof *font);
    if (!font) {
        error_set(error, "out of memory for the font");
        return NULL;
    }
    if (!open_face(&font->faces[WEIGHT_REGULAR], "regular.font", &font->arena) ||
        !open_face(&font->faces[WEIGHT_BOLD], "bold.font", &font->arena)) {
        error_set(error,
                  "the font that was built in is not TrueType or OpenType with Latin letters");
        free(font);
        return NULL;
    }
    font->atlas.pixels[0][0] = UINT8_MAX;
    font->atlas.dirty_bottom = 1;
    clear_glyph_cache(font);
    return font;
}

void font_destroy(Font *font) {
    free(font);
}

Atlas *font_atlas(Font *font) {
    return &font->atlas;
}

int font_find(const Font *font, FontWeight weight, uint32_t character) {
    int glyph = stbtt_FindGlyphIndex(&font->faces[weight].info, (int)character);
    return glyph ? glyph : stbtt_FindGlyphIndex(&font->faces[weight].info, WHITE_SQUARE);
}

float font_advance(const Font *font, FontWeight weight, int glyph) {
    int advance;
    stbtt_GetGlyphHMetrics(&font->faces[weight].info, glyph, &advance, NULL);
    return (float)advance * font->faces[weight].ems_per_unit;
}

float font_kerning(const Font *font, FontWeight weight, int glyph, int next_glyph) {
    const Typeface *typeface = &font->faces[weight];
    return (float)stbtt_GetGlyphKernAdvance(&typeface->info, glyph, next_glyph) *
           typeface->ems_per_unit;
}

float font_capital_height(const Font *font, FontWeight weight) {
    return font->faces[weight].capital_height;
}

static bool find_room(Font *font, int width, int height) {
    if (font->shelf.right + width > ATLAS_SIDE) {
        font->shelf.top = font->shelf.bottom;
        font->shelf.right = 0;
    }
    int top = font->shelf.top, bottom = top + height;
    if (width > ATLAS_SIDE || bottom > ATLAS_SIDE) return false;
    if (bottom > font->shelf.bottom) font->shelf.bottom = bottom;

    Atlas *atlas = &font->atlas;
    if (atlas->dirty_top == atlas->dirty_bottom) atlas->dirty_top = atlas->dirty_bottom = top;
    if (top < atlas->dirty_top) atlas->dirty_top = top;
    if (bottom > atlas->dirty_bottom) atlas->dirty_bottom = bottom;
    return true;
}

static Glyph rasterise(Font *font, const Typeface *face, int index, float em_pixels, float shift) {
    /* Small letters end on a pixel's edge, which does most of what hinting would. */
    float x_pixels = face->x_height * em_pixels;
    float across = em_pixels * face->ems_per_unit;
    float down = across * roundf(x_pixels + 0.1f) / x_pixels;

    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(&face->info, index, across, down, shift, 0, &left, &top, &right,
                                    &bottom);
    int width = right - left, height = bottom - top;
    if (width <= 0 || height <= 0 || !find_room(font, width, height)) return (Glyph){0};
    int x = font->shelf.right, y = font->shelf.top;
    font->shelf.right += width;
    font->arena.used = 0;
    uint8_t *corner = (uint8_t *)font->atlas.pixels + (size_t)y * ATLAS_SIDE + x;
    stbtt_MakeGlyphBitmapSubpixel(&face->info, corner, width, height, ATLAS_SIDE, across, down,
                                  shift, 0, index);
    return (Glyph){(int16_t)x,      (int16_t)y,    (int16_t)width,
                   (int16_t)height, (int16_t)left, (int16_t)top};
}

Glyph font_glyph(Font *font, FontWeight weight, int glyph, float em_pixels, float fraction) {
    uint64_t size = (uint64_t)lroundf(em_pixels * SIZE_STEPS);
    uint64_t step = em_pixels < SMALL_EM_PIXELS ? (uint64_t)(fraction * PEN_STEPS) : 0;
    if (size == 0) return (Glyph){0};
    uint64_t key = size << 32 | (uint64_t)glyph << 16 | step << 8 | weight;

    uint64_t at = key * 0x9e3779b97f4a7c15u >> (64 - SLOT_BITS);
    for (; font->slots[at].key; at = (at + 1) % SLOT_COUNT)
        if (font->slots[at].key == key) return font->slots[at].glyph;
    if (font->glyph_count == SLOT_COUNT - 1) return (Glyph){0};
    font->glyph_count++;
    font->slots[at].key = key;
    font->slots[at].glyph = rasterise(font, &font->faces[weight], glyph, (float)size / SIZE_STEPS,
                                      (float)step / PEN_STEPS);
    return font->slots[at].glyph;
}

void font_make_room(Font *font) {
    if (font->shelf.bottom > ATLAS_SIDE / 2 || font->glyph_count > SLOT_COUNT / 2)
        clear_glyph_cache(font);
}

/* Koi, ducks, lilies and insects. */
#pragma once

#include "render/life/insects.h"
#include "render/life/models.h"

typedef enum {
    MODEL_KOI_BODY,
    MODEL_KOI_FINS,
    MODEL_DUCK_BODY, /* one for each DuckKind */
    MODEL_DUCK_FEATHERS = MODEL_DUCK_BODY + DUCK_DUCKLING + 1,
    MODEL_LILY_PAD = MODEL_DUCK_FEATHERS + DUCK_DUCKLING + 1,
    MODEL_LILY_FLOWER,
    MODEL_LILY_STEM,
    MODEL_DRAGONFLY,
    LIFE_MODEL_COUNT,
} LifeModel;

/* Its fields are packed, since a program has only 16 attributes. */
typedef struct {
    vec3s centre, forward;
    vec4s swim;  /* the spine's two bends, the tail's phase, and the effort */
    vec2s open;  /* its mouth, and its fins */
    vec3s looks; /* its length, variety and seed */
} KoiInstance;

typedef struct {
    vec3s centre, root;
    vec2s facing, slope;
    float radius, seed, shut;
} LilyInstance;

typedef struct {
    vec3s centre;
    vec4s bones[BONE_COUNT][3]; /* the rows of each one's matrix */
    DuckPosture posture;
} DuckInstance;

typedef struct {
    Mesh meshes[LIFE_MODEL_COUNT][LOD_COUNT]; /* each is made when it is first seen */
    Mesh firefly_quads;
    Tessellator tessellator;
    GLuint picture_uniforms;

    KoiInstance koi[LEVEL_KOI_LIMIT];
    DuckInstance ducks[LEVEL_DUCK_LIMIT];
    LilyInstance lilies[LILY_CAPACITY]; /* pads, then flowers */
    DragonflyInstance dragonflies[DRAGONFLY_COUNT];
    int pad_count, dragonfly_count, firefly_count;
} LifePass;

extern const Program life_programs[];

void life_pass_update(LifePass *pass, const DrawContext *context);
void life_pass_draw(LifePass *pass, const DrawContext *context);
void life_pass_draw_blended(LifePass *pass, const DrawContext *context);
/* Koi from straight above, with their shadows, as premultiplied sRGB. It needs no update. */
void life_pass_draw_over_picture(LifePass *pass, const DrawContext *context);
void life_pass_free(LifePass *pass);

/* --- From poses.c: each creature at an instant between its last two poses. */

KoiInstance koi_instance(const Koi *koi, float alpha);
/* The simulation knows nothing of the camera, so a koi that would swim through it is drawn aside.
 */
void koi_keep_clear_of(KoiInstance *koi, vec3s eye);
DuckInstance duck_instance(const Duck *duck, float alpha);
LilyInstance lily_instance(const Lily *lily, float alpha);

/* The loaded model that flies, with its materials. */
#pragma once

#include "asset/model/model.h"
#include "render/range/pass.h"

enum { LOD_LEVELS = 3 };

typedef struct {
    ModelMaterial material;
    struct {
        int first, count;
    } lods[LOD_LEVELS]; /* vertices, three a triangle; `first` is 0 if it saves too little */
} MissilePart;

/* All zeros draws nothing. */
typedef struct {
    Mesh mesh;
    MissilePart *parts;
    GLuint *textures;
    int part_count, texture_count;
} MissileModel;

void missile_model_upload(MissileModel *missile, const Model *model);
void missile_model_free(MissileModel *missile);

/* Draws either what is opaque of it or what is see-through, with PROGRAM_MODEL already in use.
 * `white` is the texture of those that have none. */
void missile_model_draw(const MissileModel *missile, const Pass *pass, mat4s pose, GLuint white,
                        bool see_through);
